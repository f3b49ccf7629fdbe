// The referee's screen. The server draws it; this sends lines, and puts what comes back in its place.

import { askAdvice, dropAdvice } from "./advice.js";
import { arrange, openCard, showChances, showGathered } from "./cards.js";
import { element } from "./elements.js";
import { openFinder, whenChosen } from "./finder.js";
import { focusStrip, markEdges, moveBy, putDown } from "./strip.js";
import { $, ask, clearing, latest, leave, onClick, reopen, sentence, showingTrouble, singly, watch } from "./wire.js";

const here = `/fights/${$("screen").dataset.fight}`;
const line = $("line");
const hasKeyboard = matchMedia("(hover: hover)").matches;
const CARD = /^\s*card\b(.*)$/i;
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
  const { card, ...parts } = scene.parts;
  for (const [part, html] of Object.entries(parts)) {
    if (drawn[part] !== html) $(part).innerHTML = drawn[part] = html;
  }
  arrange(card);
  markEdges();
  markOdds();
  if (line.value) preview(); // it may now mean something else
  settle();
}

const showLatest = () => ($("log").scrollTop = $("log").scrollHeight);

new ResizeObserver(showLatest).observe($("log")); // as it gives way to a longer card

function settle() {
  showLatest();
  if (hasKeyboard && !document.querySelector("dialog[open]")) line.focus({ preventScroll: true });
}

function showOdds(latestOdds) {
  odds = latestOdds;
  $("odds").innerHTML = odds.html;
  reopen();
  $("headline").replaceChildren(...(odds.wins ? ["Party wins ", element("strong", {}, odds.wins)] : []));
  markOdds();
}

function markOdds() {
  const fresh = odds.revision === revision && $("odds-box").open;
  for (const id of ["odds", "headline"]) $(id).classList.toggle("stale", !fresh);
  $("headline").classList.toggle("withheld", !$("odds-box").open);
  showChances(fresh ? odds.chances : {});
}

function report(state, unsure = false) {
  $("saved").textContent = state;
  $("saved").classList.toggle("unsure", unsure);
}

// Entering. Lines wait their turn, so nobody has to stop typing for a reply.

const waiting = [];
let allSent = Promise.resolve();
let lost = null; // the line that nothing answered, and then those that were to follow it

function enter(entry, typed) {
  if (waiting.push(entry) === 1) allSent = send(typed);
}

async function send(typed) {
  const clear = clearing($("trouble"));
  report("Saving…");
  try {
    for (; waiting.length; waiting.shift()) show(await ask(`${here}/lines`, { ...waiting[0], revision }));
    clear();
    lost = null;
    report("Saved");
  } catch (error) {
    refuse(error, waiting.splice(0).map((each) => each.line), typed);
  }
}

const notEntered = (lines) => (lines.length ? `. Not entered after it: ${lines.join(" ⏎ ")}` : "");

/** The line is handed back to be put right. Whatever was typed after it assumed that it would be taken. */
function refuse(error, lines, typed) {
  const [atFault, unanswered] = [error.status === 400, error.status === 0];
  const [text, ...later] = unanswered && lost ? [...lost, ...lines.slice(lines[0] === lost[0] ? 1 : 0)] : lines;
  const unsent = [...later, line.value].filter(Boolean);
  const dropped = notEntered(unsent);
  if (typed) line.value = text;
  if (typed && unanswered) line.select(); // or the next entry would be typed on to its end
  showPreview({ text: atFault ? error.message + dropped : "", ok: false });
  $("trouble").textContent = atFault ? "" : sentence(error.message) + dropped;
  lost = unanswered ? [text, ...unsent] : null;
  report(atFault ? "Saved" : "Not saved", !atFault);
}

let completions = [];

const showPreview = latest((reading) => {
  completions = reading?.completions ?? [];
  const others = element("small", {}, `Tab: ${completions.join(", ")}`);
  $("preview").replaceChildren(reading?.text ?? "", completions.length ? others : "");
  $("preview").classList.toggle("refused", !reading?.ok);
});

function preview() {
  const word = line.value.match(/\S*$/)[0].toLowerCase();
  completions = completions.filter((each) => word && each.toLowerCase().startsWith(word)); // until the reply brings its own
  showGathered(gathered());
  if (CARD.test(line.value)) showPreview({ text: "show a whole card", ok: true });
  else showPreview(line.value.trim() ? ask(`${here}/preview`, { line: line.value }) : null);
}

const gathered = () => line.value.split(",").filter(Boolean);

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
  else if (CARD.test(text)) showCard(text.match(CARD)[1], text);
  else enter({ line: text }, true);
});

line.addEventListener("input", () => {
  for (const word of document.querySelectorAll("[data-word]")) word.setAttribute("aria-pressed", false);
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

/** A button that is pressed again before its reply has come would answer for the next creature. Dice and modifiers do come in pairs. */
function press(button, entry) {
  const adds = button.closest("[data-adds]"); // as modifiers do, to whatever is being typed
  button.closest("dialog")?.close();
  if (!adds) write("");
  if (adds || button.closest(".pad") || !waiting.some((each) => each.line === entry.line)) enter(entry, false);
  settle();
}

onClick("[data-line]", (button) => press(button, { line: button.dataset.line, amends: button.dataset.amends }));
onClick(".pad [value]", (button) => press(button, { line: button.value }));
onClick("[data-key]", ({ dataset }) => (write(line.value + dataset.key), settle()));
onClick("[data-erase]", () => (write(line.value.slice(0, -1)), settle()));
onClick("[data-gather]", ({ dataset }) => {
  const [chosen, tapped] = [gathered(), dataset.gather.split(",")];
  const others = chosen.filter((label) => !tapped.includes(label));
  write([...others, ...(tapped.every((label) => chosen.includes(label)) ? [] : tapped)].join(","));
  settle();
});

/** A phrase has one word from each part. Whatever was typed stands for the first part, until one of that is tapped. */
onClick("[data-word]", (button) => {
  const part = button.closest("[data-part]");
  const chosen = () => [...document.querySelectorAll("[data-word][aria-pressed=true]")].map((each) => each.dataset.word).join(" ");
  const [before, text] = [chosen(), line.value.trim()];
  const typed = text.endsWith(before) ? text.slice(0, text.length - before.length) : "";
  for (const each of part.children) each.setAttribute("aria-pressed", each === button && each.getAttribute("aria-pressed") !== "true");
  write(`${part === document.querySelector("[data-part]") ? "" : typed.trim()} ${chosen()}`.trim());
  settle();
});

// Cards

/** A name that fits nobody is handed back, like any other line that is refused. */
async function showCard(called, typed) {
  await allSent;
  dropAdvice();
  await openCard(called).catch((error) => {
    if (typed) line.value ||= typed;
    showPreview({ text: error.message, ok: false });
  });
}

onClick("[data-card]", ({ dataset }) => (showCard(dataset.card), settle()));
document.addEventListener("contextmenu", (event) => {
  const card = event.target.closest(".card");
  if (!card) return;
  event.preventDefault();
  showCard(card.dataset.label);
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

onClick("[data-opens]", (button) => {
  button.closest("dialog")?.close();
  if (button.dataset.opens === "finder") openFinder($("screen").dataset.rules);
  else $(button.dataset.opens).showModal();
});
onClick(".menu", (menu, { target }) => target === menu && menu.close()); // its backdrop
document.addEventListener("close", settle, true);
whenChosen((creature) => ask(`/api${here}/enemies`, { creature }));

$("keep-party")?.addEventListener("submit", singly(showingTrouble(async (event) => {
  event.preventDefault();
  const { name } = await ask(`/api${here}/party`, { name: event.target.party.value });
  await leave(`/?${new URLSearchParams({ party: name })}`);
})));

// Watching. Odds that are hidden are not worked out.

function backInTouch() {
  report(waiting.length ? "Saving…" : "Saved");
  if (lost === null) return;
  $("trouble").textContent = "";
  showPreview({ text: `Affray is back. If the log lacks your last entry, make it again${notEntered(lost.slice(1))}`, ok: true });
  lost = null;
}

document.addEventListener("answering", backInTouch);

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
arrange();
markEdges();
settle();
