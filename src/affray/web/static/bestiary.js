// The bestiary's page. What is being looked at is always in the address, so Back and reload keep it.

import { whenImported } from "./bestiary-import.js";
import { button, element } from "./elements.js";
import { setQuery } from "./sheets/draft.js";
import { $, ask, clearing, latest, onClick, sentence, showingTrouble, singly, singlyForEach } from "./wire.js";

const PAUSE_MS = 150;
const { rules } = $("bestiary").dataset;

const show = latest((html, error) => {
  if (error) $("trouble").textContent = sentence(error.message);
  else $("blocks").innerHTML = html;
});

const redraw = () => show(ask(`/bestiary/blocks${location.search}`)).then(clearing($("trouble")));

/** Say what has just been done, with whatever may be done about it. */
function notify(text, ...controls) {
  const dismiss = button("×", "Dismiss", () => $("notice").replaceChildren());
  $("notice").replaceChildren(element("p", { className: "grow" }, text), ...controls, dismiss);
}

const linkTo = (href, text) => element("a", { className: "button", href }, text);

// Searching

let pause;

function search() {
  const wanted = new URLSearchParams([...new FormData($("filters"))].filter(([, value]) => value));
  const draft = new URLSearchParams(location.search).get("draft");
  history.replaceState(null, "", `?${wanted}`);
  setQuery({ draft });
  for (const key of ["tier", "type"]) wanted.delete(key); // each rule set has its own
  for (const tab of document.querySelectorAll("[data-rule-set]")) {
    wanted.set("rules", tab.dataset.ruleSet);
    tab.search = wanted;
  }
  redraw();
}

$("filters")?.addEventListener("submit", (event) => (event.preventDefault(), search()));
$("filters")?.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(search, PAUSE_MS);
});

// Back may bring the page as it was, though a creature has been edited since.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") redraw();
});

// Removing, and putting back

const putBack = singlyForEach(showingTrouble(async (control) => {
  const { name, link } = await ask("/api/bestiary/restore", { id: control.dataset.putBack });
  await redraw();
  notify(`${name} is back.`, linkTo(link, "Read it"));
}));

function consequences({ name, uncovered, needed_by: encounters }) {
  if (uncovered) return `Affray’s own ${name} takes its place.`;
  if (!encounters.length) return "";
  return `${new Intl.ListFormat("en-GB").format(encounters.map((each) => `“${each}”`))} cannot be fought without it.`;
}

onClick("[data-remove]", singlyForEach(showingTrouble(async (control) => {
  const removal = await ask("/api/bestiary/remove", { rules, name: control.closest("[data-name]").dataset.name });
  await redraw();
  const undo = element("button", { type: "button", "data-put-back": removal.id }, "Undo");
  notify(`Removed ${removal.name}. ${consequences(removal)}`, undo);
  undo.focus({ preventScroll: true });
})));

onClick("[data-put-back]", putBack);

// Importing

whenImported(rules, async (text, { rules: under = rules, replace } = {}) => {
  await redraw();
  const theirs = linkTo(`/bestiary?${new URLSearchParams({ rules: under, whose: "own" })}`, "See yours");
  notify(text, ...(replace ? [button("Replace", "Replace", singly(showingTrouble(replace)), "")] : []), theirs);
});
