// The referee's screen. The server draws it; this sends lines, and puts what comes back in its place.

import { askAdvice, dropAdvice } from "./advice.js";
import { openFinder, whenChosen } from "./finder.js";
import { focusStrip, moveBy, putDown } from "./strip.js";
import { $, ask, latest, leave, onClick, reopen, sentence, showingTrouble, singly, wasOpened, watch } from "./wire.js";

const here = `/fights/${$("screen").dataset.fight}`;
const line = $("line");
const hasKeyboard = matchMedia("(hover: hover)").matches;
const drawn = {};
let revision = Number($("screen").dataset.revision);
let odds = { revision: null };

// Showing

function show(scene) {
  if (scene.revision <= revision) return;
  revision = scene.revision;
  $("screen").dataset.revision = revision;
  putDown();
  dropAdvice();
  for (const [part, html] of Object.entries(scene.parts)) {
    if (drawn[part] !== html) $(part).innerHTML = drawn[part] = html;
  }
  reopen();
  makeRoom();
  markOdds();
  if (line.value) preview(); // it may now mean something else
  settle();
}

/** Every enemy stays in sight: sentences that nobody asked for are shut, from the last up, and the actor's last of all. */
function makeRoom() {
  const side = $("enemies").parentElement;
  const unasked = [...side.querySelectorAll("[data-about][open]")].filter((about) => !wasOpened(about));
  unasked.sort((one, other) => Boolean(other.closest(".acting")) - Boolean(one.closest(".acting")));
  while (unasked.length && side.scrollHeight > side.clientHeight) unasked.pop().open = false;
}

function settle() {
  $("log").scrollTop = $("log").scrollHeight;
  if (hasKeyboard && !document.querySelector("dialog[open]")) line.focus({ preventScroll: true });
}

function showOdds(latestOdds) {
  odds = latestOdds;
  $("odds").innerHTML = odds.html;
  markOdds();
}

function markOdds() {
  const fresh = odds.revision === revision && $("odds-box").open;
  $("odds").classList.toggle("stale", !fresh);
  for (const place of document.querySelectorAll("[data-chance]")) {
    place.textContent = (fresh && odds.chances[place.dataset.chance]) || "";
  }
}

function report(state, unsure = false) {
  $("saved").textContent = state;
  $("saved").classList.toggle("unsure", unsure);
}

// Entering. Lines wait their turn, so nobody has to stop typing for a reply.

const waiting = [];
let allSent = Promise.resolve();

function enter(entry, typed) {
  if (waiting.push(entry) === 1) allSent = send(typed);
}

async function send(typed) {
  report("Saving…");
  try {
    for (; waiting.length; waiting.shift()) show(await ask(`${here}/lines`, { ...waiting[0], revision }));
    $("trouble").textContent = "";
    report("Saved");
  } catch (error) {
    refuse(error, waiting.splice(0).map((each) => each.line), typed);
  }
}

/** The line is handed back to be put right. Whatever was typed after it assumed that it would be taken. */
function refuse(error, [text, ...later], typed) {
  const unsent = [...later, line.value].filter(Boolean);
  const dropped = unsent.length ? `. Not entered after it: ${unsent.join(" ⏎ ")}` : "";
  const atFault = error.status === 400;
  if (typed) line.value = text;
  showPreview({ text: atFault ? error.message + dropped : "", ok: false });
  $("trouble").textContent = atFault ? "" : sentence(error.message) + dropped;
  report(atFault ? "Saved" : "Not saved", !atFault);
}

let completions = [];

const showPreview = latest((reading) => {
  completions = reading?.completions ?? [];
  const others = Object.assign(document.createElement("small"), { textContent: `Tab: ${completions.join(", ")}` });
  $("preview").replaceChildren(reading?.text ?? "", completions.length ? others : "");
  $("preview").classList.toggle("refused", !reading?.ok);
});

const preview = () => showPreview(line.value.trim() ? ask(`${here}/preview`, { line: line.value }) : null);

function write(text) {
  line.value = text;
  preview();
}

$("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = line.value;
  write("");
  if (text.trim() === "help") $("help").showModal();
  else if (text.trim().toLowerCase() === "advice") advise();
  else enter({ line: text }, true);
});

line.addEventListener("input", () => {
  if (line.value !== "?") return preview();
  write("");
  $("help").showModal();
});

line.addEventListener("keydown", (event) => {
  if (event.key === "Escape") write("");
  if (event.key === "ArrowUp" && !line.value) focusStrip();
  if (event.key === "Tab" && !event.shiftKey && completions.length) {
    event.preventDefault();
    write(`${line.value.replace(/\S*$/, "")}${completions[0]} `);
    completions = [];
  }
});

// Typing anywhere goes to the line.
document.addEventListener("keydown", (event) => {
  const isLetter = event.key.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
  if (isLetter && !document.querySelector("dialog[open]")) line.focus();
});

onClick("[data-line]", (button) => {
  button.closest("[popover]")?.hidePopover();
  write("");
  enter({ line: button.dataset.line, amends: button.dataset.amends }, false);
  settle();
});
onClick("[data-key]", ({ dataset }) => (write(line.value + dataset.key), settle()));
onClick("[data-gather]", ({ dataset }) => {
  const chosen = new Set(line.value.split(",").filter(Boolean));
  if (!chosen.delete(dataset.gather)) chosen.add(dataset.gather);
  write([...chosen].join(","));
  settle();
});

// Advice and the strip

/** Advice is for the fight as it will be once what has been typed is in. */
const advise = () => allSent.then(() => askAdvice(`${here}/advice`));

onClick("[data-advice]", () => (advise(), settle()));
onClick("[data-write]", ({ dataset }) => (write(`${dataset.write} `), settle()));

moveBy({
  movesOf: (piece) => ask(`${here}/moves/${piece.dataset.piece}`).catch(() => null),
  go: (_, move) => enter({ line: move.line }, false),
  say: (text) => (text ? showPreview({ text: sentence(text), ok: true }) : preview()),
  done: settle,
});

// Dialogs

onClick("[data-opens]", ({ dataset }) => (dataset.opens === "finder" ? openFinder($("screen").dataset.rules) : $(dataset.opens).showModal()));
document.addEventListener("close", settle, true);
whenChosen((creature) => ask(`/api${here}/enemies`, { creature }));

$("keep-party")?.addEventListener("submit", singly(showingTrouble(async (event) => {
  event.preventDefault();
  const { name } = await ask(`/api${here}/party`, { name: event.target.party.value });
  await leave(`/?${new URLSearchParams({ party: name })}`);
})));

// Watching. Odds that are hidden are not worked out.

function backInTouch() {
  report("Saved");
  if ($("trouble").textContent) $("trouble").textContent = "Affray is back. If the log lacks your last entry, make it again.";
}

$("odds-box").open = localStorage.odds !== "hidden";
const watchAfresh = watch(() => `${here}/events?odds=${$("odds-box").open}`, { scene: show, odds: showOdds }, (on) => {
  if (!on) report("Not connected", true);
  else if ($("saved").textContent === "Not connected") backInTouch();
});
$("odds-box").querySelector("summary").addEventListener("click", (event) => {
  event.preventDefault();
  localStorage.odds = $("odds-box").toggleAttribute("open") ? "shown" : "hidden";
  watchAfresh();
  markOdds();
  settle();
});
makeRoom();
settle();
