// A party's page: each hero's numbers, and healing and hurting by an amount.

import { say, send } from "./campaign.js";
import { $, onClick, sentence } from "./wire.js";

/** A refusal is shown on the hero's own card. */
async function change(control, verb, keys) {
  const card = control.closest("[data-hero]");
  const { party, hero } = card.dataset;
  try {
    await send([[`/api/parties/${verb}`, { party, hero, ...keys() }]]);
    say($("care").lastElementChild?.textContent, [["/api/parties/undo", { party }]]);
  } catch (error) {
    card.querySelector(".trouble").textContent = sentence(error.message);
    if (control.name) control.value = control.defaultValue;
  }
}

function wholeNumberIn(box) {
  if (!/^-?\d+$/.test(box.value)) throw new Error("give a whole number");
  box.value = Number(box.value);
  return box.valueAsNumber;
}

document.addEventListener("change", ({ target }) => {
  if (target.matches(".resource input")) change(target, "set", () => ({ numbers: { [target.name]: wholeNumberIn(target) } }));
});

onClick("[data-care]", (button) => change(button, button.dataset.care, () => JSON.parse(button.dataset.keys)));

onClick("[data-health]", (button) => {
  const amount = button.parentElement.querySelector("[data-amount]").value;
  change(button, button.dataset.health, () => ({ amount }));
});
