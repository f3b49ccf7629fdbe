// Forms for a document, built from the shape that the server gives for it.
//
// A control is given a `slot`, which gets and sets its part of the document and knows the `path` to it. Every scalar
// is text, as in a file, and setting undefined leaves a key out.

import { ask, sentence, showingTrouble } from "./wire.js";

const BOXED = /^(Weapons|Skills)$/;

/** The server names each section, since one may hold others of its own kind. Here each is given what it names. */
export async function shapeOf(rules) {
  const { whole, sections } = await ask(`/api/forms/${rules}`);
  const link = (shape) => (shape.item ? link(shape.item) : shape.section && Object.assign(shape, sections[shape.section], { rules }));
  for (const section of Object.values(sections)) Object.values(section.fields).forEach(link);
  return link(whole);
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(text, label, onclick, className = "quiet") {
  return element("button", { type: "button", className, ariaLabel: label, title: label, onclick }, text);
}

export function title(key, shape) {
  return shape?.abbreviated ? key.toUpperCase() : sentence(spoken(key));
}

const spoken = (word) => ({ true: "yes", false: "no" })[word] ?? word.replaceAll("_", " ");

const isMapping = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export const asList = (value) => (value === undefined || value === null ? [] : [value].flat());

/** A key of a mapping, which is made if need be. */
export function inside(slot, key) {
  return {
    path: `${slot.path}/${key}`,
    get: () => slot.get()?.[key] ?? undefined,
    beside: (other) => slot.get()?.[other],
    set(value, redraw) {
      slot.set({ ...slot.get(), [key]: value }, redraw);
    },
  };
}

/** An item of a list, which a file may write bare if it is the only one. */
export function itemOf(slot, place) {
  return {
    path: `${slot.path}/${place}`,
    get: () => asList(slot.get())[place],
    set: (value, redraw) => slot.set(asList(slot.get()).toSpliced(place, 1, value ?? ""), redraw),
    remove() {
      const rest = asList(slot.get()).toSpliced(place, 1);
      slot.set(rest.length ? rest : undefined, true);
    },
  };
}

export function append(slot, value) {
  slot.set([...asList(slot.get()), value], true);
}

const isEmpty = (value) => (isMapping(value) ? Object.values(value).every((each) => each === undefined) : !value);

/** Without the boxes and the creatures that were added to lists and left empty. */
export function tidied(value) {
  if (isMapping(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, tidied(each)]));
  if (!Array.isArray(value)) return value;
  const items = value.map(tidied).filter((item) => !isEmpty(item));
  return items.length || !value.length ? items : undefined;
}

/** The keys that are `shown` or stated, with lists last, and a menu of the rest. */
export function fields(shape, slot, shown = []) {
  const stated = Object.keys(slot.get() ?? {});
  const isList = (key) => shape.fields?.[key]?.kind === "list";
  const keys = [...new Set([...shown, ...stated])].sort((one, other) => isList(one) - isList(other));
  const made = element("div", { className: "fields" });
  for (const key of keys) made.append(field(key, shape.fields?.[key] ?? { kind: "text" }, inside(slot, key)));
  const others = Object.keys(shape.fields ?? {}).filter((key) => !keys.includes(key));
  if (others.length) {
    const options = menu(shape.fields, others);
    const onchange = ({ target }) => inside(slot, target.value).set(blank(shape.fields[target.value]), true);
    made.append(element("select", { className: "more", ariaLabel: "More", onchange }, new Option("More…", ""), ...options));
  }
  return made;
}

/** The keys that have no heading, and then the rest under theirs. */
function menu(shapes, keys) {
  const under = (heading) => keys.filter((key) => shapes[key].heading === heading).map((key) => new Option(title(key, shapes[key]), key));
  const headings = new Set(keys.map((key) => shapes[key].heading).filter(Boolean));
  return [...under(undefined), ...[...headings].map((label) => element("optgroup", { label }, ...under(label)))];
}

const blank = (shape) => (shape.kind === "list" ? [""] : undefined);

export function field(key, shape, slot) {
  const label = title(key, shape);
  const made = element("div", { className: "field" }, element("span", {}, label), control(label, shape, slot));
  made.classList.toggle("abbreviated", Boolean(shape.abbreviated));
  made.dataset.key = key;
  return made;
}

function control(label, shape, slot) {
  const value = slot.get();
  if (shape.kind === "list" && shape.words && !Array.isArray(value)) return choiceOrList(label, shape, slot);
  if (shape.kind === "list" || Array.isArray(value)) return list(label, shape.item ?? shape, slot);
  if (isMapping(value)) return folded(shape, slot);
  if (shape.kind === "section") return shorthand(label, shape, slot);
  return shape.kind === "choice" ? choice(label, shape, slot) : input(label, shape, slot);
}

const unfolded = new Set();

/** A mapping within a creature, such as a weapon: a few words until it is opened. */
function folded(shape, slot) {
  const summary = element("summary");
  const made = element("details", { className: "folded", open: unfolded.has(slot.path) }, summary, fields(shape, slot, boxesOf(shape, slot.get())));
  made.ontoggle = () => unfolded[made.open ? "add" : "delete"](slot.path);
  made.oninput = () => (summary.textContent = inBrief(slot.get()) || "…");
  made.oninput();
  return made;
}

/** An empty box shows its default, which would mislead where a catalogue or the bestiary supplies the value. */
export const boxesOf = (shape, mapping) => (mapping.like ? [] : (shape.boxes ?? []));

function inBrief(value) {
  if (Array.isArray(value)) return value.map(inBrief).join(", ");
  if (!isMapping(value)) return String(value ?? "");
  const told = ([key, each]) => {
    if (/^(name|like|kind|damage)$/.test(key)) return inBrief(each);
    if (/^(true|yes)$/.test(each)) return spoken(key);
    return typeof each === "object" ? `${spoken(key)} (${inBrief(each)})` : `${spoken(key)} ${each}`;
  };
  return Object.entries(value).filter(([, each]) => inBrief(each)).map(told).join(", ");
}

function choiceOrList(label, shape, slot) {
  const begin = () => (unfolded.add(itemOf(slot, 0).path), slot.set([{}], true));
  return element("div", { className: "item" }, choice(label, shape, slot), button("…", `Your own ${label}`, begin));
}

/** An empty list still has one box to type in, if that is how it is usually filled. */
function list(label, shape, slot) {
  const values = asList(slot.get());
  const items = (values.length || !BOXED.test(label) ? values : [undefined]).map((value, place) => {
    const item = itemOf(slot, place);
    const itemShape = shape.kind === "list" && !Array.isArray(value) ? shape.item : shape;
    const remove = button("×", `Remove ${label} ${place + 1}`, item.remove);
    return element("div", { className: "item" }, control(`${label} ${place + 1}`, itemShape, item), remove);
  });
  return element("div", { className: "items" }, ...items, button("+", `Add to ${label}`, () => append(slot, ""), ""));
}

/** One word, such as `sword`, which can be opened up into all its keys. */
function shorthand(label, shape, slot) {
  const spellOut = showingTrouble(async () => {
    const meaning = await ask(`/api/forms/${shape.rules}/shorthand`, { section: shape.section, word: String(slot.get() ?? "") });
    const needed = Object.keys(shape.fields).filter((key) => shape.fields[key].required && !meaning.like);
    unfolded.add(slot.path);
    slot.set({ ...Object.fromEntries(needed.map((key) => [key, undefined])), ...meaning }, true);
  });
  return element("div", { className: "item" }, input(label, shape, slot), button("…", `Details of ${label}`, spellOut));
}

function choice(label, shape, slot) {
  const words = [...new Set([...shape.words, slot.get()])].filter(Boolean);
  const otherwise = (slot.beside?.("style") === "sharp" && shape.default_if_sharp) || shape.default;
  const usual = new Option(otherwise ? `(${spoken(otherwise)})` : "", "");
  const onchange = ({ target }) => slot.set(target.value || undefined, slot.path.endsWith("/style")); // a style changes other defaults
  const options = words.map((word) => new Option(spoken(word), word));
  return Object.assign(element("select", { ariaLabel: label, onchange }, usual, ...options), { value: slot.get() ?? "" });
}

function input(label, shape, slot) {
  const made = element("input", { ariaLabel: label, value: slot.get() ?? "", placeholder: shape.default ?? "" });
  made.classList.toggle("short", shape.kind === "number");
  made.oninput = () => slot.set(made.value || undefined);
  if (shape.words?.length) made.setAttribute("list", suggestions(shape.words).id);
  return made;
}

const lists = new WeakMap();
let listsMade = 0;

function suggestions(words) {
  if (!lists.has(words)) {
    lists.set(words, element("datalist", { id: `words-${++listsMade}` }, ...words.map((word) => new Option(word))));
    document.body.append(lists.get(words));
  }
  return lists.get(words);
}
