// The editor: one document, shown as sheets or as YAML. The server turns each into the other, and checks it.

import { button, element } from "./elements.js";
import { morph } from "./morph.js";
import { Desk } from "./sheets/desk.js";
import { sheetsOf } from "./sheets/document.js";
import { Draft, setQuery } from "./sheets/draft.js";
import { History } from "./sheets/history.js";
import { Lookups } from "./sheets/lookups.js";
import { formerNames, marked, namesByMark, namesIn, written } from "./sheets/roster.js";
import { asList, isMapping, Slot } from "./sheets/slots.js";
import { addAgain } from "./sheets/things.js";
import { $, ask, latest, sentence, singly } from "./wire.js";

const PAUSE_MS = 250;
const { kind } = $("editor").dataset;

/**
 * `text` is the YAML as it was last opened or typed. If `onSheets`, the `document` has been changed since, and the text
 * only supplies its comments. Otherwise the document is what the text was last read as.
 */
let work = { text: JSON.parse($("editor").dataset.text), document: null, onSheets: false };
/** What it was last opened or saved as: its `name` if it has one, its `text`, the `work`, and its heroes' `names`. */
let saved = { name: $("editor").dataset.saved || null, text: work.text, work, names: {} };
let page = {};
let whole, pause, wantedView;
/** Settles when any draft has been taken up. Until then the `work` is not what the referee last saw. */
let resuming;
/** Settles when every save that has been asked for is over. */
let saving = Promise.resolve();

const edits = new History();
const draft = new Draft(() => {
  if (work === saved.work) return null;
  const content = { work, saved: saved.name, basedOn: saved.text, names: saved.names, party: chosenParty() };
  return { kind, name: String(nameSlot().value ?? "").slice(0, 100), content };
});
const desk = new Desk($("sheets"), {
  lookups: new Lookups(draft),
  view: () => (isDrawable() ? sheetsOf(new Slot(desk, whole), { kind, sides: sides(), find: page.find }) : []),
  change: (document, edit) => change({ text: work.text, document, onSheets: true }, edit),
  choices({ parent, step, steps: [side, place] }, words) {
    const about = { document: written(work.document), side, place: typeof place === "number" ? place : 0 };
    return ask(`/api/sheets/${desk.rules}/choices`, { ...about, section: parent.shape.section, key: step, words });
  },
});

/** Not until the server has read the YAML and given the shapes of its rules, which Undo does not wait for. */
const isDrawable = () => whole && desk.document;

const chosenParty = () => $("saved-party")?.value ?? "";

const sides = () => (kind === "party" ? ["party"] : chosenParty() ? ["enemies"] : ["enemies", "party"]);

function nameSlot() {
  const top = new Slot(desk, whole ?? {});
  return (kind === "creature" ? top.key("enemies").item(0) : top).key("name");
}

// Checking

/** For a request's path: the saved party that takes the place of the document's own, if one does. */
export const withParty = () => `?${new URLSearchParams({ party: chosenParty() })}`;

/** What the server makes of the work as it is this instant, which is given back with the answer. */
async function check() {
  await resuming;
  const [asked, party] = [work, chosenParty()];
  const checked = await ask(`/api/sheets/${kind}/check${withParty()}`, { text: asked.text, document: asked.onSheets ? written(asked.document) : null });
  const shapes = checked.rules !== desk.rules && (await ask(`/api/sheets/${checked.rules}`));
  if (shapes && asked === work) {
    whole = shapes.whole;
    Object.assign(desk, { rules: checked.rules, sections: shapes.sections, sceneKeys: shapes.scene_keys });
    $("editor").dataset.rules = checked.rules;
  }
  if (!asked.onSheets) asked.document = marked(withABlankSheet(checked.document), asked.document);
  if (asked === saved.work) saved.names = namesByMark(asked.document);
  return { ...checked, work: asked, party };
}

const isOvertaken = (checked) => checked.work !== work || checked.party !== chosenParty();

/** For whatever acts on the answer. If there is an edit while it is awaited, the server is asked again. */
async function checkUpToDate() {
  const checked = await check();
  return isOvertaken(checked) ? checkUpToDate() : checked;
}

/** Somewhere to start typing. It is not in the file until something has been. */
function withABlankSheet(document) {
  const side = kind === "creature" ? "enemies" : "party";
  return asList(document[side]).length ? document : { ...document, [side]: [{}] };
}

const announce = latest((checked, error) => {
  if (checked && isOvertaken(checked)) return;
  const untouched = "blank" in $("editor").dataset; // a blank sheet is nobody's mistake
  if (checked) {
    Object.assign(desk, { document: work.document, annotations: checked.annotations, remarks: untouched ? [] : checked.remarks });
    if (document.activeElement !== $("yaml") || work.onSheets) $("yaml").value = checked.text;
    desk.draw();
  }
  if (error?.status === 400 && !work.onSheets) reveal("yaml"); // there is nothing to draw
  const mistake = error?.message ?? mistakeIn(checked);
  const state = work === saved.work && saved.name ? "Saved." : "";
  say(untouched && !error ? "" : [state, sentence(mistake)].filter(Boolean).join(" ") || "All in order.", { mistaken: Boolean(mistake) });
  page.follow?.(mistake ? null : checked.text);
});

/** With its line for the YAML, and with its creature and its box for the sheets. */
function mistakeIn({ mistake, remarks }) {
  if (!mistake || !$("yaml").hidden) return mistake;
  return remarks[0].message + (remarks.length > 1 ? ` (and ${remarks.length - 1} more)` : "");
}

/** The line at the foot, and any buttons that go with it. */
function say(text, { mistaken = false, offers = [] } = {}) {
  $("verdict").textContent = text;
  $("verdict").classList.toggle("mistaken", mistaken);
  const goThere = mistaken && !offers.length && $("yaml").hidden && desk.remarks.length > 0 && button("Show me", undefined, () => desk.goToMistake());
  morph($("offers"), [goThere, offers]);
}

async function refresh() {
  clearTimeout(pause);
  const storing = resuming.then(() => draft.store()).catch((error) => error);
  await announce(check());
  const failure = await storing;
  if (failure) say(`This draft is not being kept: ${failure.message}`, { mistaken: true });
}

/** A handler whose refusal is told at the foot, where its button is. The box that is to blame comes into sight. */
function telling(handler) {
  return async (...details) => {
    try {
      await handler(...details);
    } catch (error) {
      clearTimeout(pause);
      say(sentence(error.message), { mistaken: true, offers: error.offers });
      if (error.isOnSheets) desk.goToMistake();
    }
  };
}

/** As `telling`, for a handler that must not be at work twice at once. */
export const refusing = (handler) => singly(telling(handler));

/** Throws if it cannot be fought or, if it is `forSaving`, saved. */
async function checkedWork({ forSaving = false } = {}) {
  await desk.picking;
  delete $("editor").dataset.blank;
  const checked = await checkUpToDate();
  clearTimeout(pause);
  await Promise.all([announce(checked), draft.store().catch(() => {})]);
  if (!(forSaving ? checked.obstacle : checked.mistake)) return checked;
  const isOnSheets = $("yaml").hidden && checked.remarks.some(({ path }) => path.length);
  const plainly = forSaving && $("yaml").hidden ? checked.obstacle.replace(/^the encounter, line \d+: /, "") : checked.obstacle;
  throw Object.assign(new Error(isOnSheets || !forSaving ? mistakeIn(checked) : plainly), { isOnSheets });
}

/** The text as it is this instant, with the draft safely stored. It throws if there is a mistake in it. */
export async function checkedText() {
  await saving;
  return (await checkedWork()).text;
}

// Changing

function change(next, edit) {
  edits.record(work, edit);
  become(next, edit.typing ? PAUSE_MS : 0);
  if (!edit.typing) desk.draw();
}

function become(next, delay) {
  if (work === saved.work && !$("verdict").classList.contains("mistaken")) say(""); // it is no longer as it was saved
  work = next;
  desk.take(work.document);
  delete $("editor").dataset.blank;
  $("trouble").textContent = "";
  draft.begin();
  offerUndo();
  clearTimeout(pause);
  pause = setTimeout(refresh, delay);
}

function offerUndo() {
  Object.assign($("undo"), { hidden: !(edits.undoes || edits.redoes), disabled: !edits.undoes, title: `Undo ${edits.undoes ?? ""}` });
  Object.assign($("redo"), { hidden: !edits.redoes, title: `Redo ${edits.redoes ?? ""}` });
}

async function travel(direction) {
  await desk.picking;
  become(edits[direction](work), 0);
  if (!work.onSheets) $("yaml").value = work.text;
  desk.draw();
}

/** Set some keys at the top of the file, as one step for Undo. `what` is what that did. */
export async function amend(keys, what = "that change") {
  await checkUpToDate();
  const document = marked({ ...work.document, ...asText(keys) }, work.document);
  const gone = namesIn(work.document).filter((name) => !namesIn(document).includes(name));
  desk.change(document, { what: `“${what}”` });
  await refresh();
  if (gone.length) say(`That took the place of ${new Intl.ListFormat("en-GB").format(gone)}. Undo takes it back.`);
}

/** Enemies come in the order that they were picked, however slowly the server answers. */
export function addEnemy(creature) {
  const added = desk.picking.then(checkUpToDate).then(() => {
    const others = asList(work.document.enemies).filter((each) => !isMapping(each) || Object.keys(each).length);
    desk.change({ ...work.document, enemies: [...others, asText(creature)] }, { what: `adding ${creature.name}` });
  });
  desk.picking = added.catch(() => {}); // the finder shows the failure
  return added;
}

/** With every scalar as text, as it would be if read from a file. */
const asText = (value) => JSON.parse(JSON.stringify(value), (_, each) => (typeof each === "object" ? each : String(each)));

// Showing

async function show(view) {
  wantedView = view;
  await desk.picking;
  const checked = await checkUpToDate();
  if (view !== wantedView) return;
  reveal(view);
  await announce(checked);
}

function reveal(view) {
  for (const each of ["sheets", "yaml"]) {
    $(each).hidden = each !== view;
    $(`show-${each}`).setAttribute("aria-pressed", each === view);
    $(`show-${each}`).disabled = false;
  }
}

/** Each box explains itself at the foot of the page while it has the focus. */
function explain(box) {
  const label = box?.title && box.matches("input, select") && !box.closest(".explained") && box.getAttribute("aria-label");
  morph($("hint"), label ? [element("b", {}, `${label}. `), box.title] : []);
}

// Saving

/** Each waits for the one before, since it replaces what that one stored. */
export function save(how) {
  const name = saving.then(() => saveNow(how));
  saving = name.catch(() => {}); // whoever asked for it tells of the failure
  return name;
}

/** Gives the name that it was saved under. Unless it is to `overwrite`, changes made in another tab stop it. */
async function saveNow({ overwrite = false, copy = false } = {}) {
  const { text, work: sent } = await checkedWork({ forSaving: true });
  const replacing = saved.name && !copy ? { replaces: saved.name, based_on: overwrite ? null : saved.text } : {};
  const were = kind === "party" && replacing.replaces && !overwrite ? { were: formerNames(sent.document, saved.names) } : {};
  const path = kind === "creature" ? "/api/sheets/creature/save" : `/api/papers/${kind}`;
  const { name, text: stored } = await ask(path, { text, ...replacing, ...were }).catch(offerWaysOut);
  sent.document = marked(sent.document);
  saved = { name, text: stored, work: sent, names: namesByMark(sent.document) };
  $("save-copy").hidden = false;
  setQuery({ saved: name, example: null, copy: null, party: chosenParty(), rules: kind === "creature" && desk.rules });
  await draft.store().catch(() => {}); // so that there is no draft left by the time that it says "Saved."
  await refresh();
  page.saved?.(name);
  return name;
}

function offerWaysOut(error) {
  if (error.status !== 409) throw error;
  const offer = (text, handler) => button(text, undefined, refusing(handler), "");
  throw Object.assign(error, { offers: [offer("Save mine as a copy", saveCopy), offer("Save mine over it", () => save({ overwrite: true }))] });
}

/** The original stays as it was last saved, and the editor goes on with the copy. */
async function saveCopy() {
  await saving;
  await checkedWork({ forSaving: true });
  const name = await ask(`/api/sheets/${kind}/free-name`, { rules: desk.rules, name: nameSlot().value ?? `New ${kind}` });
  if (name !== nameSlot().value) nameSlot().set(name, { what: "the copy's name" });
  await save({ copy: true });
  say(`Saved as a copy, “${name}”.`);
}

// Opening

/** Drafts of the same thing that were left in other tabs, or at other times. */
async function offerDrafts() {
  const isAnother = (each) => each.kind === kind && each.saved === saved.name && each.id !== draft.id;
  const offer = ({ id, name, age, address }) => {
    const discard = refusing(async () => (await ask(`/api/drafts/${id}/discard`, {}), offerDrafts()));
    const words = [saved.name ? "Unsaved changes to " : "An unsaved draft, ", element("b", {}, name || "with no name"), `, ${age}. `];
    const sure = () => confirm(`Discard the draft of ${name || "this"}? That cannot be undone.`) && discard();
    return element("li", { key: id }, words, element("a", { href: address }, "Go on with it"), button("Discard", `Discard the draft of ${name}`, sure));
  };
  const others = "blank" in $("editor").dataset || saved.name ? (await ask("/api/drafts")).filter(isAnother) : [];
  morph($("drafts"), others.slice(0, 3).map(offer));
}

function resume(kept) {
  saved = { name: kept.saved, text: kept.basedOn, work: null, names: kept.names };
  work = kept.work;
  edits.takeUp(draft.id);
  offerUndo();
  delete $("editor").dataset.blank;
  $("save-copy").hidden = !kept.saved;
  page.choose?.(kept.party);
}

async function open() {
  resuming = draft.read().then((kept) => kept && resume(kept));
  await resuming;
  $("yaml").value = work.text;
  await announce(check().finally(() => reveal("sheets")));
  if (isDrawable()) for (const lookup of desk.lookups.takeCutOff()) addAgain(new Slot(desk, whole), lookup);
  await offerDrafts();
}

/**
 * `follow` is given the text now and after each edit, or null while there is a mistake in it. `find` finds enemies,
 * `choose` is given the party that a draft was for, and `saved` is given the name after each save.
 */
export function begin(hooks = {}) {
  page = hooks;
  refusing(open)();
}

/** For when another party has been chosen. */
export function partyChanged() {
  setQuery({ party: chosenParty() });
  return refresh();
}

$("show-sheets").onclick = telling(() => show("sheets"));
$("show-yaml").onclick = telling(() => show("yaml"));
$("save").onclick = telling(() => save());
$("save-copy").onclick = refusing(saveCopy);
$("undo").onclick = () => travel("undo");
$("redo").onclick = () => travel("redo");
$("yaml").oninput = () => change({ text: $("yaml").value, document: work.document, onSheets: false }, { what: "the typing in the YAML", typing: "yaml" });
$("sheets").addEventListener("focusin", ({ target }) => explain(target));
$("sheets").addEventListener("focusout", () => explain(null));
addEventListener("pagehide", () => work !== saved.work && edits.stow(draft.id));
document.addEventListener("answering", () => resuming.then(refresh, refusing(open)));
document.addEventListener("keydown", (event) => {
  const inABox = event.target.matches("input:not([type=checkbox]), textarea");
  if (event.key.toLowerCase() !== "z" || !(event.ctrlKey || event.metaKey) || inABox || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  if (event.shiftKey ? edits.redoes : edits.undoes) travel(event.shiftKey ? "redo" : "undo");
});
