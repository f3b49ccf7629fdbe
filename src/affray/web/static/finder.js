// The dialog that finds enemies: in the bestiary, or in pasted stat blocks.

import { $, ask, latest, onClick, sentence, showingTrouble } from "./wire.js";

const PAUSE_MS = 150;
const SAMPLES = {
  osr: "From any old-school game, one or several:\nBog hound: AC 7 [12], HD 2, Att 1 × bite (1d6), ML 8",
  osrplus: "OSR+ NPC cards, one or several:\nBog hound\nM: 3, D: 3, S: 1\nHP: 6, DEF: +3\nAttacks:\n- Bite +5: 4",
};

const show = latest((html, error) => {
  $("found").innerHTML = html ?? "";
  $("found-status").textContent = error ? sentence(error.message) : "";
});

function look() {
  const { rules } = $("finder").dataset;
  const text = $("paste").value;
  $("direction").hidden = !text.trim();
  if (text.trim()) return show(ask("/api/imports/stat-blocks", { text, rules, ac: $("ac").value || null }));
  return show(ask(`/bestiary?${new URLSearchParams({ rules, words: $("search").value })}`));
}

export function openFinder(rules) {
  $("finder").dataset.rules = rules;
  $("paste").placeholder = SAMPLES[rules] ?? "";
  $("finder").showModal();
  look();
}

/** `add` is given the chosen creature, as an item of `enemies`. */
export function whenChosen(add) {
  let pause;
  $("finder").addEventListener("input", ({ target }) => {
    if (target.closest("#found")) return;
    if (target === $("search")) $("paste").value = "";
    clearTimeout(pause);
    pause = setTimeout(look, PAUSE_MS);
  });

  onClick("[data-add]", showingTrouble(async (button) => {
    const row = button.closest("[data-creature]");
    const creature = JSON.parse(row.dataset.creature);
    const count = row.querySelector(".count").value;
    await add(Object.assign({ name: creature.name, count }, creature, { count }));
    $("found-status").textContent = `Added ${count} × ${creature.name}.`;
    button.textContent = "Added";
    if ($("found").querySelectorAll(".conversion").length < 2) $("finder").close();
  }));

  onClick("[data-keep]", showingTrouble(async (button) => {
    const row = button.closest("[data-creature]");
    const original = row.querySelector("pre").textContent;
    await ask("/api/bestiary", { rules: row.dataset.rules, creature: JSON.parse(row.dataset.creature), original });
    Object.assign(button, { textContent: "Kept", disabled: true });
  }));
}
