// A box that offers choices as it is typed in. Enter takes the one that is lit, and leaving the box takes what was typed.

import { element } from "../elements.js";

const RETRY_MS = 1000;

/** Only the one with the focus is ever open. */
let open = null;

/**
 * `find(words)` gives the choices, each with a `name` and perhaps what it `says`. `take(choice)` is given one, or else
 * `keep(words)` is given words that were left in the box and are no choice's exactly. If it is the server that finds
 * them, `steps` lead to the box's slot.
 */
export function picker(desk, id, { label, placeholder, help, find, take, keep, steps }) {
  const mine = () => (open?.id === id ? open : null);

  async function offer(words) {
    const asked = (open = { id, words, choices: mine()?.choices ?? [], lit: 0, chosen: false });
    const choices = await Promise.resolve(find(words)).catch(() => null);
    if (open !== asked) return;
    Object.assign(asked, { choices: choices ?? [], lit: words ? 0 : -1, found: Boolean(choices) });
    desk.draw();
    document.getElementById("choices")?.scrollIntoView({ block: "nearest" });
  }

  /** The box is emptied at once, so that the next name can be typed while this one is looked up. */
  function settle(box, how) {
    const entry = { words: box.value.trim(), known: mine()?.found ? mine().choices : null, ...how };
    [open, box.value] = [null, ""];
    pick(desk, { find, take, keep, steps }, entry);
  }

  function onkeydown(event) {
    const { key, target } = event;
    if (key === "Enter" && !event.isComposing && (target.value.trim() || mine()?.chosen)) {
      settle(target, { chosen: mine()?.chosen && mine().choices[mine().lit], entered: true });
    } else if (key === "ArrowDown" || key === "ArrowUp") {
      event.preventDefault();
      if (!mine()) return offer(target.value);
      const last = open.choices.length - 1;
      Object.assign(open, { chosen: true, lit: Math.max(0, Math.min(last, open.lit + (key === "ArrowUp" ? -1 : 1))) });
      desk.draw();
      document.getElementById("lit-choice")?.scrollIntoView({ block: "nearest" });
    } else if (key === "Escape") {
      [open, target.value] = [null, ""];
      desk.draw();
    }
  }

  function onblur({ target }) {
    if (document.activeElement === target) return; // it is the window that has been left
    if (target.value.trim() || mine()) settle(target, {});
  }

  const choices = mine()?.choices ?? [];
  const option = (choice, place) => {
    const lit = place === open.lit;
    const onclick = ({ currentTarget }) => settle(currentTarget.closest(".picker").firstChild, { chosen: choice });
    const attributes = { role: "option", id: lit ? "lit-choice" : undefined, "aria-selected": String(lit), onclick };
    return element("li", attributes, element("b", {}, choice.name), choice.says && element("small", {}, choice.says));
  };
  const box = element("input", {
    role: "combobox",
    "aria-label": label,
    "aria-autocomplete": "list",
    "aria-expanded": String(choices.length > 0),
    "aria-controls": choices.length ? "choices" : undefined,
    "aria-activedescendant": choices[mine()?.lit] ? "lit-choice" : undefined,
    "data-path": id,
    title: help,
    placeholder,
    autocomplete: "off",
    autocapitalize: "off",
    enterkeyhint: "done",
    oninput: ({ target }) => offer(target.value),
    onclick: ({ target }) => mine() || offer(target.value),
    onkeydown,
    onblur,
  });
  const list = { role: "listbox", id: "choices", "aria-label": label, tabindex: "-1", onmousedown: (event) => event.preventDefault() };
  return element("div.picker", { key: id }, box, choices.length > 0 && element("ul", list, choices.map(option)));
}

/** Put on the sheet the choice that was `chosen`, or the first if the words were `entered`, or else one that is exact. */
export function pick(desk, { find, take, keep, steps }, { words, known, chosen, entered }) {
  const done = steps && (words || chosen) ? desk.lookups.begin({ steps, words, chosen, entered }) : () => {};
  desk.picking = desk.picking.then(async () => {
    const choices = chosen ? [] : (known ?? (await lookUp(find, words)));
    const choice = chosen || (entered ? choices[0] : choices.find((each) => each.exact));
    if (choice) take(choice);
    else if (words) keep(words);
    desk.draw();
  }).catch(console.error).then(done);
}

/** Leaving the page cuts a request off just as a failure does. Only a page that has stayed gets as far as trying again. */
async function lookUp(find, words) {
  try {
    return await find(words);
  } catch (error) {
    if (error.status !== 0) return [];
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return find(words).catch(() => []);
  }
}
