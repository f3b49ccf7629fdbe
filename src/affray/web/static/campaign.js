// Buttons that send one request, after which the page shows what came of it, with a way to take it back.

import { choose } from "./dialogs.js";
import { element } from "./elements.js";
import { morph } from "./morph.js";
import { $, ask, clearing, leave, onClick, showingTrouble, singly, singlyForEach } from "./wire.js";

let refreshes = 0;
let queue = Promise.resolve();

/** Bring the part of the page that is `#live` up to date. A page without one is loaded afresh. */
export async function refresh() {
  if (!$("live")) return leave();
  const mine = ++refreshes;
  const page = new DOMParser().parseFromString(await ask(location.href), "text/html");
  if (mine === refreshes) morph($("live"), [...page.getElementById("live").childNodes]);
}

/** `undo` is a list of requests, each a path and a body. With no words, the last notice just goes. */
export function say(words, undo) {
  const undoButton = undo && element("button", { onclick: singly(showingTrouble(() => send(undo, "Undone."))) }, "Undo");
  const closer = element("button", { className: "quiet", onclick: () => say() }, "Dismiss");
  $("notice")?.replaceChildren(...(words ? [element("span", { className: "grow" }, words), undoButton ?? "", closer] : []));
}

/** Changes are made in the order that they were asked for, so Undo takes back the last of them. */
function inTurn(change) {
  const made = queue.then(change);
  queue = made.catch(() => {});
  return made;
}

export function send(requests, words, undo) {
  const clear = clearing(...document.querySelectorAll("#live [role=alert]"));
  return inTurn(() => sendNow(requests, words, undo)).then(clear);
}

async function sendNow(requests, words, undo) {
  try {
    for (const [path, body] of requests) await ask(path, body);
  } catch (error) {
    if (error.status && $("live")) await refresh(); // the page may have been out of date
    throw error;
  }
  await refresh();
  say(words, undo);
}

onClick("[data-post]", singlyForEach(showingTrouble(async ({ dataset, textContent }) => {
  if (dataset.confirm && !(await choose(dataset.confirm, "", { yes: textContent.trim() }))) return;
  const request = [dataset.post, JSON.parse(dataset.body)];
  const notice = [dataset.says, dataset.undo && JSON.parse(dataset.undo)];
  if (!dataset.then) return send([request], ...notice);
  await inTurn(() => ask(...request));
  sessionStorage.notice = JSON.stringify(notice);
  await leave(dataset.then);
})));

// The notice of a button that led here from another page.
say(...JSON.parse(sessionStorage.notice ?? "[]"));
sessionStorage.removeItem("notice");

/** Call `open` with each file that is chosen. */
export function onFile(id, open) {
  const take = showingTrouble((input) => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again once it is mended
    return file && open(file);
  });
  document.addEventListener("change", ({ target }) => target.id === id && take(target));
}

// A page that has been out of sight may be behind a fight in another tab.
document.addEventListener("visibilitychange", () => !document.hidden && $("live") && refresh().catch(() => {}));
