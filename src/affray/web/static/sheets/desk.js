// What the sheets are drawn from: the document, what the server has said of it, and what the referee has opened.

import { element } from "../elements.js";
import { morph } from "../morph.js";
import { asList } from "./slots.js";

const LONGEST_PRESS_MS = 700;

export class Desk {
  document = {};
  /** Of its rule set: the name, the shape of each section, and the keys that place a creature in one encounter. */
  rules = null;
  sections = {};
  sceneKeys = [];
  annotations = {};
  remarks = [];
  /** The paths of what is unfolded, and of boxes that show although they are empty. */
  shown = new Set();
  /** By path: the sentence that an ability is being edited as, and what became of keeping a monster. */
  templates = new Map();
  kept = new Map();
  /** Settles when all that has been picked is in the document. */
  picking = Promise.resolve();

  #told = new Set();
  #pressed = 0;
  #waiting = false;
  #focus = null;

  /** `change` is given each new document, and `choices` asks the server what typed words may mean. `lookups` has those that it has yet to answer. */
  constructor(element, { view, change, choices, lookups }) {
    Object.assign(this, { element, view, change, choices, lookups });
    // Nothing may move between a press and its click.
    addEventListener("pointerdown", () => this.#hold(), true);
    for (const type of ["click", "pointercancel", "input"]) addEventListener(type, () => setTimeout(() => this.#release()), true);
    // A button has done its work by now, and the next press could come before any timer.
    addEventListener("click", ({ target }) => element.contains(target) && target.closest("button") && this.#release());
  }

  #hold() {
    clearTimeout(this.#pressed);
    this.#pressed = setTimeout(() => this.#release(), LONGEST_PRESS_MS);
  }

  #release() {
    clearTimeout(this.#pressed);
    this.#pressed = 0;
    if (this.#waiting) this.draw();
  }

  /** `focus` is the path of a box, or of something whose first box is to have the focus. */
  draw(focus = this.#focus) {
    [this.#waiting, this.#focus] = [Boolean(this.#pressed), focus];
    if (this.#waiting) return;
    this.#told.clear();
    morph(this.element, this.view());
    this.#focus = null;
    const target = focus && this.element.querySelector(`[data-path="${CSS.escape(focus)}"]`);
    const box = target && (target.matches("input, select") ? target : target.querySelector("input, select, button"));
    box?.focus();
    box?.select?.();
  }

  /** Each mistake is told once, by the innermost part of the page that asks for it. */
  tell(slots) {
    const fresh = slots.flatMap((slot) => slot.remarks).filter((remark) => !this.#told.has(remark) && this.#told.add(remark));
    const told = (remark) => element("p.remark", { key: this.idOf(remark), id: this.idOf(remark) }, remark.message.replace(/^./, (first) => first.toUpperCase()));
    return fresh.map(told);
  }

  idOf(remark) {
    return `remark-${this.remarks.indexOf(remark)}`;
  }

  /** For when the items of a list have changed places. */
  forget(path) {
    for (const known of [this.shown, this.templates, this.kept]) {
      for (const each of known.keys()) if (each.startsWith(`${path}/`)) known.delete(each);
    }
  }

  /** Take up a document. What is known of each creature goes with it to its new place, until the server has its say. */
  take(document) {
    for (const side of ["party", "enemies"]) {
      const [before, after] = [asList(this.document?.[side]), asList(document?.[side])];
      const isRearranged = before.length !== after.length || after.some((each, place) => each !== before[place] && before.includes(each));
      if (isRearranged) this.#move(side, before.map((each) => after.indexOf(each)));
    }
    this.document = document;
  }

  /** `places` has the new place of each creature, or -1 if it is gone. */
  #move(side, places) {
    const rekeyed = (entries) => entries.flatMap(([path, value]) => {
      const [first, place, ...rest] = path.split("/");
      if (first !== side || !/^\d+$/.test(place)) return [[path, value]];
      return places[place] >= 0 ? [[[side, places[place], ...rest].join("/"), value]] : [];
    });
    this.annotations = Object.fromEntries(rekeyed(Object.entries(this.annotations)));
    this.shown = new Set(rekeyed([...this.shown.entries()]).map(([path]) => path));
    [this.templates, this.kept] = [new Map(rekeyed([...this.templates])), new Map(rekeyed([...this.kept]))];
    this.remarks = this.remarks.filter(({ path }) => path[0] !== side);
  }

  /** Bring the first mistake into sight, with its box ready to be typed in. */
  goToMistake() {
    const remark = this.element.querySelector(".remark");
    const box = remark && this.element.querySelector(`[aria-describedby="${remark.id}"]`);
    remark?.scrollIntoView({ block: "center" });
    box?.focus({ preventScroll: true });
  }
}
