// A players' page: it shows what the server sends, and sends one answer at a time.

import { moveBy, putDown } from "./strip.js";
import { $, ask, reopen, sentence, showingTrouble, watch } from "./wire.js";

const { key } = $("players").dataset;
const LOST = "Out of touch with the table; trying again.";

/** What a player is in the middle of answering outlasts what the others do meanwhile. */
function show(html) {
  const fresh = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const focused = document.activeElement;
  for (const form of fresh.querySelectorAll("[data-ask]")) {
    const old = [...document.forms].find((each) => each.outerHTML === form.outerHTML);
    if (old) form.replaceWith(old);
  }
  putDown();
  $("view").replaceChildren(fresh);
  reopen();
  focused?.focus({ preventScroll: true });
}

watch(() => `/p/${key}/events`, { scene: show }, (connected, why) => {
  if (why) show("");
  if (!connected) $("trouble").textContent = why ? sentence(why) : LOST;
  else if ($("trouble").textContent === LOST) $("trouble").textContent = "";
});

document.addEventListener("submit", showingTrouble((event) => {
  event.preventDefault();
  const words = event.submitter?.name ? [event.submitter.value] : new FormData(event.target).getAll("word");
  if (!words.length) throw new Error("choose at least one");
  return ask(`/api/players/${key}`, { key: event.target.dataset.ask, words });
}));

moveBy({
  movesOf: (piece) => piece.matches(".marked") && JSON.parse(piece.closest(".strip").dataset.moves),
  go: showingTrouble((place) => ask(`/api/players/${key}`, { key: document.querySelector("[data-turn]").dataset.ask, words: [place] })),
  say(text) {
    $("whither").usual ??= $("whither").textContent;
    $("whither").textContent = sentence(text) || $("whither").usual;
  },
});
