// The editor: one document, shown as forms or as YAML. The server turns each into the other, and checks it.

import { append, inside, shapeOf, tidied } from "./forms.js";
import { seats, sheets } from "./sheets.js";
import { $, ask, latest, sentence, showingTrouble } from "./wire.js";

const PAUSE_MS = 250;
const { kind } = $("editor").dataset;
let savedAs = $("editor").dataset.saved || null;
let content, shape, pause;
let page = {};
let formsAreNewer = false;
let unsaved = false;

const whole = {
  path: "",
  get: () => content,
  set(value, redraw) {
    content = value;
    formsAreNewer = true;
    if (redraw) draw();
    changed();
  },
};

// Checking

/** For a request's path: the saved party that takes the place of the document's own, if one does. */
export const withParty = () => `?${new URLSearchParams({ party: $("saved-party")?.value ?? "" })}`;

/** What the forms hold. Seats go when the last hero does. */
function fromForms() {
  const written = tidied(content);
  return written.party ? written : { ...written, seats: undefined };
}

const check = () => ask(`/api/papers/${kind}/check${withParty()}`, formsAreNewer ? { document: fromForms() } : { text: $("yaml").value });

/** The forms have no lines. */
const inView = (mistake) => ($("yaml").hidden ? mistake.replace(/^the encounter, line \d+: /, "") : mistake);

const announce = latest((checked, error) => {
  const mistake = error?.message ?? checked.mistake;
  const blank = "blank" in $("editor").dataset; // a blank sheet is nobody's mistake
  const remarks = [savedAs && !unsaved && "Saved.", sentence(inView(mistake))].filter(Boolean);
  $("verdict").textContent = blank ? "" : remarks.join(" ") || "All in order.";
  $("verdict").classList.toggle("mistaken", Boolean(mistake));
  page.follow?.(mistake ? null : checked.text);
});

function changed() {
  delete $("editor").dataset.blank;
  unsaved = true;
  clearTimeout(pause);
  pause = setTimeout(() => announce(check()), PAUSE_MS);
}

/** The text as it is this instant. It throws if there is a mistake in it. */
export async function checkedText() {
  const { text, mistake } = await check();
  if (mistake) throw new Error(inView(mistake));
  return text;
}

// Showing

function draw() {
  const sides = kind === "party" ? ["party"] : $("saved-party")?.value ? ["enemies"] : ["enemies", "party"];
  const controls = () => [...$("forms").querySelectorAll("input, select, button")];
  const focused = controls().indexOf(document.activeElement);
  $("forms").replaceChildren(...sheets(shape, whole, sides, page.find));
  controls()[focused]?.focus({ preventScroll: true });
}

export async function show(view = $("yaml").hidden ? "forms" : "yaml") {
  const checked = await check();
  if (formsAreNewer) $("yaml").value = checked.text;
  formsAreNewer = false;
  content = checked.document;
  shape = await shapeOf(checked.rules);
  $("editor").dataset.rules = checked.rules;
  draw();
  for (const each of ["forms", "yaml"]) {
    $(each).hidden = each !== view;
    $(`show-${each}`).ariaPressed = each === view;
  }
  await announce(checked);
}

// Changing and saving

/** Set some keys at the top of the file. */
export async function amend(keys) {
  whole.set({ ...(await check()).document, ...keys });
  await show();
}

export const addEnemy = (creature) => append(inside(whole, "enemies"), creature);

let saving = Promise.resolve();

/** Gives the name that it was saved under. Each waits for the one before, so that it replaces what that one made. */
export const save = () => (saving = saving.then(saveNow, saveNow));

async function saveNow() {
  const { text, obstacle } = await check();
  if (obstacle) throw new Error(inView(obstacle));
  savedAs = (await ask(`/api/papers/${kind}`, { text, replaces: savedAs })).name;
  markKept();
  const party = $("saved-party")?.value;
  history.replaceState(null, "", `?${new URLSearchParams({ saved: savedAs, ...(party && { party }) })}`);
  clearTimeout(pause);
  await announce(check());
  return savedAs;
}

/** For when the document has gone somewhere that keeps it. */
export function markKept() {
  unsaved = false;
}

/** `follow` is given the text now and after each edit, or null while there is a mistake in it. `find` finds enemies. */
export function begin(hooks = {}) {
  page = hooks;
  showingTrouble(show)("forms");
}

$("show-forms").onclick = showingTrouble(() => show("forms"));
$("show-yaml").onclick = showingTrouble(() => show("yaml"));
$("save").onclick = showingTrouble(save);
$("yaml").oninput = changed;
$("forms").addEventListener("input", () => $("seats")?.replaceWith(seats(whole))); // a hero may have been renamed
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
