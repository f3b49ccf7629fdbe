// Buttons that start a fight, or that send one request and show the page again.

import { $, ask, leave, onClick, showingTrouble, singly, startFight } from "./wire.js";

onClick("[data-start]", singly(showingTrouble((button) => startFight(button.dataset.start, $("party")?.value))));

onClick("[data-post]", singly(showingTrouble(async ({ dataset }) => {
  if (dataset.confirm && !confirm(dataset.confirm)) return;
  await ask(dataset.post, JSON.parse(dataset.body));
  await leave();
})));

$("party")?.addEventListener("change", ({ target }) => location.replace(`?${new URLSearchParams({ party: target.value })}`));

for (const choice of document.querySelectorAll("[data-rest]")) {
  choice.onchange = showingTrouble(async () => {
    await ask("/api/papers/party/rest", { name: choice.dataset.rest, rest: choice.value });
    location.reload();
  });
}

function onFile(id, open) {
  $(id)?.addEventListener("change", showingTrouble(({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again once it is mended
    return open(file);
  }));
}

onFile("encounter-file", async (file) => {
  const text = await new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: () => reject(reader.error) });
    reader.readAsText(file); // unlike file.text(), it heeds a byte order mark
  });
  if (text.includes("\uFFFD")) throw new Error("this is not a text file in UTF-8; save it as UTF-8");
  await startFight(text, $("party")?.value);
});

onFile("fight-file", async (file) => location.assign(`/fights/${(await ask("/api/imports/fight", file)).id}`));
