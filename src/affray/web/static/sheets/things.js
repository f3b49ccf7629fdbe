// Weapons, spells and the like: a line each that says what it does, which unfolds into its boxes.

import { button, element } from "../elements.js";
import { box, choiceBox, isScalar, stray, words } from "./boxes.js";
import { pick, picker } from "./picker.js";
import { asList, isMapping, keyword, spliced } from "./slots.js";
import { keysSaid, sentenceOf, templateOf } from "./templates.js";

const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** The section that a key holds, through any lists. */
const sectionIn = (shape) => (shape.item ? sectionIn(shape.item) : shape.section);

/** Whether it is drawn as one box, beside others. */
export function isBox(slot) {
  const { kind } = slot.shape;
  return !["list", "section", "settings"].includes(kind) && isScalar(slot.value) && slot.step in slot.parent.section.fields;
}

// The keys of a mapping

/** In the schema's order: those that are written, that have a mistake in them, or that have been asked for. What it is `like` is told by its name. */
export function keysToShow(slot, apart = []) {
  const mistaken = slot.remarks.map(({ path }) => path[slot.steps.length]).filter((key) => typeof key === "string");
  for (const key of mistaken) if (key in slot.section.fields) slot.desk.shown.add(slot.key(key).path);
  const { keys } = slot;
  const wanted = (key) => (keys.includes(key) && key !== "like") || slot.desk.shown.has(slot.key(key).path);
  return [...new Set([...Object.keys(slot.section.fields), ...keys])].filter((key) => wanted(key) && !apart.includes(key));
}

/** The boxes side by side, and then whatever needs a line of its own. */
export function fields(slot, keys, { explained = false } = {}) {
  const slots = keys.map((key) => slot.key(key));
  const boxes = slots.filter(isBox);
  const row = element("div.boxes", { class: explained ? "explained" : undefined }, boxes.map((each) => box(each, { explained })));
  return [boxes.length > 0 && row, slot.desk.tell(boxes), slots.filter((each) => !isBox(each)).map((each) => line(each))];
}

/** The creature whose sheet it is on, if it is on one. */
const sheetOf = (slot) => (slot.steps.length > 2 ? sheetOf(slot.parent) : slot);

/** Lists the keys that are not showing. A typed word also finds those that are and, failing that, the creature's own. */
export function more(slot, showing, placeholder) {
  const { desk, section } = slot;
  const spare = Object.entries(section.fields).filter(([key]) => !showing.includes(key));
  const among = (owner, keys, typed) => {
    const has = (text) => `_${keyword(text)}`.includes(`_${keyword(typed)}`);
    const byLabel = keys.filter(([key, { label }]) => has(label) || has(key));
    const found = new Set([...byLabel, ...keys.filter(([, { help }]) => has(help))]);
    return [...found].map(([key, { label, help }]) => ({ owner, key, name: label, says: help, exact: keyword(label) === keyword(typed) }));
  };
  const find = (typed) => {
    const shown = typed.trim() ? Object.entries(section.fields).filter(([key]) => showing.includes(key)) : [];
    const sheet = sheetOf(slot);
    const nearestFirst = [among(slot, [...spare, ...shown], typed), among(sheet, Object.entries(sheet.section?.fields ?? {}), typed)];
    return nearestFirst.find((found) => found.length) ?? [{ name: `Nothing here is called “${typed}”` }];
  };
  const take = ({ owner, key }) => {
    const chosen = owner.key(key);
    desk.shown.add(chosen.path);
    if (chosen.shape.kind === "flag" && chosen.shape.default === "false") chosen.set("true", { what: `adding ${chosen.shape.label}` });
    if (chosen.shape.kind === "list" && owner.section.layout.scores?.includes(key)) chosen.set(chosen.list, { what: `adding ${chosen.shape.label}` });
    desk.draw(chosen.path);
  };
  const help = "Anything else that the rules can say of it. Type a word, or look through the list.";
  const chosen = (choice) => choice.key && take(choice);
  return spare.length > 0 && picker(desk, `${slot.path}/+`, { label: "More", placeholder, help, find, take: chosen, keep() {} });
}

/** A labelled line for a list, a thing, or a group of settings. `known` are words to suggest. */
export function line(slot, known) {
  const content = contentOf(slot, known);
  if (!content) return [stray(slot), slot.desk.tell([slot])];
  return element("div.line", { key: slot.step, class: slot.list.length ? undefined : "bare" }, element("span.label", {}, slot.shape.label), element("div", {}, content, slot.desk.tell([slot])));
}

function contentOf(slot, known) {
  const { kind, options } = slot.shape;
  if (kind === "settings") return slot.canOpen || typeof slot.value === "string" ? settings(slot) : null;
  if (kind === "section") return slot.value === undefined ? adder(slot) : element("ul.things", {}, thing(slot));
  if (kind !== "list") return null;
  if (options && isScalar(slot.value)) return choiceOrRows(slot);
  return sectionIn(slot.shape) ? [things(slot), adder(slot)] : words(slot, known);
}

function settings(slot) {
  if (!slot.canOpen) return stray(slot);
  const all = Object.keys(slot.section.fields);
  const keys = all.length > 4 ? keysToShow(slot) : all;
  return [fields(slot, keys), more(slot, keys, "Add a tactic")];
}

function choiceOrRows(slot) {
  const begin = () => {
    unfold(slot.item(0));
    slot.set([slot.shape.templates[0].keys], { what: `the change to ${slot.shape.label}` });
  };
  return element("div.row", {}, choiceBox(slot, slot.shape.options), button("Write your own table", undefined, begin));
}

// Lists of things

function things(slot, { folded = false } = {}) {
  const inRoutines = slot.shape.item.kind === "list";
  const rows = slot.list.flatMap((_, place) => {
    const item = slot.item(place);
    return inRoutines ? item.list.map((_, turn) => thing(item.item(turn), joiner(slot, place, turn))) : thing(item, null, folded);
  });
  return rows.length > 0 && element("ul.things", {}, rows);
}

/** Between two attacks: whether it makes both in one turn, or chooses. */
function joiner(slot, place, turn) {
  if (!place && !turn) return null;
  const onchange = () => {
    const routines = slot.list.map(asList);
    const routine = routines[place];
    const changed = turn
      ? spliced(routines, place, 1, routine.slice(0, turn), routine.slice(turn))
      : spliced(routines, place - 1, 2, [...routines[place - 1], ...routine]);
    slot.desk.forget(slot.path);
    slot.set(changed.map((each) => (each.length > 1 ? each : each[0])), { what: "the change to its attacks" });
  };
  const title = "With “and” it makes both attacks in one turn. With “or” it uses whichever will do most.";
  const attributes = { "aria-label": "And, or or", title, value: turn ? "and" : "or", onchange };
  return element("select.joiner", attributes, ["or", "and"].map((word) => element("option", { value: word }, word)));
}

function nameOf(slot) {
  const { value, mapping } = slot;
  const name = isScalar(value) ? value : (mapping.name ?? mapping.like ?? mapping.kind);
  const isAFigure = /^(true|yes|[\dd+ -]+)$/i.test(name) && slot.annotation.says;
  return typeof name === "string" && !isAFigure ? capitalised(name.replaceAll("_", " ")) : "";
}

/** For what the server has no sentence for. */
function inBrief(slot) {
  if (!isMapping(slot.value) || slot.remarks.length) return "";
  const keys = Object.keys(slot.mapping).filter((key) => !["name", "like"].includes(key) && asList(slot.mapping[key]).every(isScalar));
  return keys.map((key) => `${slot.key(key).shape.label}: ${asList(slot.mapping[key]).join(", ")}.`).join(" ");
}

function thing(slot, before, folded) {
  const { desk, path } = slot;
  if (slot.remarks.some((remark) => remark.path.length > slot.steps.length)) desk.shown.add(`${path}/`);
  const isOpen = slot.canOpen && desk.shown.has(`${path}/`);
  const name = nameOf(slot);
  const called = name || slot.shape.label;
  const toggle = () => (desk.shown[isOpen ? "delete" : "add"](`${path}/`), desk.draw());
  const remove = () => {
    desk.forget(listOf(slot).path);
    slot.clear({ what: `removing ${called}` });
  };
  const text = element("p", {}, before, name && element("b", {}, `${name}. `), slot.annotation.says || inBrief(slot));
  const change = slot.canOpen && button(isOpen ? "Done" : "Change", `Change ${called}`, toggle, "quiet", { key: "change", "aria-expanded": String(isOpen) });
  const couldLead = listOf(slot).step === "weapons" && placeInList(slot) > 0;
  const raise = couldLead && button("↑", `Put ${called} first, and so in hand`, () => putFirst(slot, called));
  const onHit = !isOpen && !folded && slot.canOpen && "on_hit" in slot.section.fields && things(slot.key("on_hit"), { folded: true });
  const inside = isOpen ? details(slot) : onHit;
  const remarks = desk.tell([slot]);
  return element(
    "li",
    { "data-path": path, class: remarks.length ? "mistaken" : undefined },
    element("div.summary", {}, text, raise, change, button("×", `Remove ${called}`, remove)),
    inside,
    remarks,
    remarks.length > 0 && !slot.canOpen && adopter(slot),
  );
}

const listOf = (slot) => (typeof slot.step === "number" ? listOf(slot.parent) : slot);

/** Of a weapon that is one of several in a turn, the place of them all. */
const placeInList = (slot) => slot.steps[listOf(slot).steps.length] ?? 0;

/** The first weapon is the one in hand as a fight begins. */
function putFirst(slot, called) {
  const [list, place] = [listOf(slot), placeInList(slot)];
  slot.desk.forget(list.path);
  list.set([list.list[place], ...spliced(list.list, place, 1)], { what: `putting ${called} first` });
}

/** A name that no catalogue has can be made the referee's own. */
function adopter(slot) {
  const [template] = slot.shape.templates ?? [];
  if (!template || typeof slot.value !== "string") return null;
  const { name: _, ...keys } = template.keys;
  const adopt = () => {
    unfold(slot, template);
    slot.set("name" in slot.section.fields ? { name: slot.value, ...keys } : keys, { what: `making ${nameOf(slot)} your own` });
  };
  return button(`Make “${slot.value}” your own`, undefined, adopt, "");
}

function unfold(slot, template) {
  slot.desk.shown.add(`${slot.path}/`);
  slot.desk.templates.set(slot.path, template);
}

function details(slot) {
  const { boxes = [], lists = [], scores = [], heading = [] } = slot.section.layout;
  const template = templateOf(slot);
  const said = template ? keysSaid(template, slot) : [];
  const unnamed = template && slot.steps.filter((step) => typeof step === "string").length > 2 && !slot.mapping.name;
  const isCreature = scores.length > 0;
  const usual = [...(isCreature ? ["name", ...heading] : []), ...scores, ...boxes, ...lists].filter((key) => !(unnamed && key === "name"));
  const implied = slot.steps.includes("on_hit") && slot.mapping.when === undefined ? ["when"] : [];
  const keys = [...new Set([...usual, ...keysToShow(slot, [...said, ...implied])])].filter((key) => !said.includes(key));
  return element("div.details", {}, template && sentenceOf(template, slot), fields(slot, keys), more(slot, [...keys, ...said, ...implied], "More…"));
}

/** The box in which one more is picked. Words that are left in it go on the sheet as they are, to be marked there. */
function adder(slot) {
  const { label, help, adds } = slot.shape;
  return picker(slot.desk, slot.path, { label, help, placeholder: `Add ${adds}`, ...addingTo(slot) });
}

/** Finish a lookup that was cut off. `top` is the slot of the whole document. */
export function addAgain(top, { steps, ...entry }) {
  const slot = steps.reduce((outer, step) => (typeof step === "number" ? outer.item(step) : outer.key(step)), top);
  pick(top.desk, addingTo(slot), entry);
}

function addingTo(slot) {
  const { desk, parent, shape, steps } = slot;
  const add = (adds, name) => {
    const edit = { what: `adding ${name}`, typing: Symbol(name) }; // one Undo takes it all back
    for (const [key, items] of Object.entries(adds)) {
      const target = parent.key(key);
      desk.shown.add(target.path);
      target.set(target.shape.kind === "list" ? [...target.list, ...items] : items[0], edit);
    }
  };
  const take = ({ adds, name, template }) => {
    if (template === null) return add(adds, name);
    add(adds, adds[slot.step][0].name ?? name);
    let added = slot;
    while (added.shape.kind === "list") added = added.item(added.list.length - 1);
    unfold(added, shape.templates[template]);
  };
  const find = (typed) => desk.choices(slot, typed);
  return { find, take, keep: (typed) => add({ [slot.step]: [typed] }, typed), steps };
}
