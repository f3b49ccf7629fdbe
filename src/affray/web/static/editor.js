// The editor: one document, shown as forms or as YAML. The server turns each into the other, and checks it.

import { openFinder, whenChosen } from "./finder.js";
import { append, asList, button, element, field, fields, inside, itemOf, title } from "./forms.js";
import { $, ask, latest, sentence, showingTrouble, startFight } from "./wire.js";

const PAUSE_MS = 250;
const { kind } = $("editor").dataset;
let savedAs = $("editor").dataset.saved || null;
let content, shape, pause;
let formsAreNewer = false;
let unsaved = false;

const whole = {
  get: () => content,
  set(value, redraw) {
    content = value;
    formsAreNewer = true;
    if (redraw) draw();
    changed();
  },
};

// Checking

const check = () => ask(`/api/papers/${kind}/check`, formsAreNewer ? { document: content } : { text: $("yaml").value });

const showVerdict = latest((checked, error) => {
  const mistake = error?.message ?? checked.mistake;
  const shown = $("yaml").hidden ? mistake.replace(/^the encounter, line \d+: /, "") : mistake;
  $("verdict").textContent = sentence(shown) || (unsaved || !savedAs ? "All in order." : "Saved.");
  $("verdict").classList.toggle("mistaken", Boolean(mistake));
});

function changed() {
  unsaved = true;
  clearTimeout(pause);
  pause = setTimeout(() => showVerdict(check()), PAUSE_MS);
}

// The forms

function section(heading, ...children) {
  return element("section", {}, element("h2", {}, heading), ...children);
}

function creatures(key) {
  const slot = inside(whole, key);
  const one = key === "party" ? "a hero" : "an enemy";
  const rows = asList(slot.get()).map((written, place) => {
    const item = itemOf(slot, place);
    const form = typeof written === "string" ? field("from the bestiary", { kind: "text" }, item) : fields(shape.fields[key].item, item);
    return element("div", { className: "item" }, form, button("×", `Remove ${written.name ?? one}`, item.remove));
  });
  // A new one has the same boxes as the last, but empty.
  const another = () => {
    const last = asList(slot.get()).findLast((each) => typeof each !== "string") ?? {};
    const keys = ["name", ...Object.keys(last).filter((each) => each in shape.fields[key].item.fields)];
    append(slot, Object.fromEntries(keys.map((each) => [each, each === "weapons" ? [""] : undefined])));
  };
  const adders = [button(`Add ${one}`, `Add ${one}`, another, "")];
  if (key === "enemies") adders.push(button("Bestiary or stat block", "Bestiary or stat block", openFinder, ""));
  return section(title(key), element("div", { className: "creatures" }, ...rows), element("div", { className: "row" }, ...adders));
}

function seats() {
  const slot = inside(whole, "seats");
  const heroes = asList(content.party).filter((hero) => hero.name && !hero.employer);
  const everyone = [...heroes.map((hero) => hero.name), "referee"];
  const order = [...new Set([...asList(slot.get()), ...everyone])];
  const chairs = order.map((name, place) => {
    const earlier = () => slot.set(order.toSpliced(place, 1).toSpliced(place ? place - 1 : order.length, 0, name), true);
    return button(`‹ ${sentence(name)}`, `Seat ${name} earlier`, earlier, "");
  });
  const reset = slot.get() ? [button("As listed", "Seat everyone as listed", () => slot.set(undefined, true))] : [];
  return section("Seats, clockwise", element("div", { className: "row", id: "seats" }, ...chairs, ...reset));
}

function switches(key) {
  return section(title(key), fields(shape.fields[key], inside(whole, key), Object.keys(shape.fields[key].fields)));
}

function draw() {
  const sides = kind === "party" ? ["party"] : ["party", "enemies"];
  const apart = ["rules", "party", "enemies", "seats"];
  const rest = kind === "party" ? ["name", "notes"] : Object.keys(shape.fields).filter((key) => !apart.includes(key));
  const isSection = (key) => shape.fields[key].kind === "section";
  const plain = rest.filter((key) => !isSection(key)).map((key) => field(key, shape.fields[key], inside(whole, key)));
  const focused = [...$("forms").querySelectorAll("input, select, button")].indexOf(document.activeElement);
  $("forms").replaceChildren(
    element("div", { className: "fields" }, ...plain),
    ...sides.map(creatures),
    ...("seats" in shape.fields ? [seats()] : []),
    ...rest.filter(isSection).map(switches),
  );
  $("forms").querySelectorAll("input, select, button")[focused]?.focus();
}

// Switching, saving and fighting

async function showAs(view) {
  const checked = await check();
  if (formsAreNewer) $("yaml").value = checked.text;
  formsAreNewer = false;
  content = checked.document;
  shape = await ask(`/api/forms/${checked.rules}`);
  $("finder").dataset.rules = checked.rules;
  draw();
  for (const each of ["forms", "yaml"]) {
    $(each).hidden = each !== view;
    $(`show-${each}`).ariaPressed = each === view;
  }
  showVerdict(checked);
}

async function checkedText() {
  const checked = await check();
  await showVerdict(checked);
  return checked.mistake ? null : checked.text;
}

$("show-forms").onclick = showingTrouble(() => showAs("forms"));
$("show-yaml").onclick = showingTrouble(() => showAs("yaml"));
$("yaml").oninput = changed;
$("forms").onchange = () => $("seats")?.replaceWith(seats().lastChild); // a hero may have been renamed

async function save() {
  const text = await checkedText();
  if (!text) return false;
  savedAs = (await ask(`/api/papers/${kind}`, { text, replaces: savedAs })).name;
  unsaved = false;
  history.replaceState(null, "", `?${new URLSearchParams({ saved: savedAs })}`);
  showVerdict({ mistake: "" });
  return true;
}

$("save").onclick = showingTrouble(save);

$("prepare")?.addEventListener("click", showingTrouble(async () => {
  if (await save()) location.assign(`/prepare?${new URLSearchParams({ saved: savedAs })}`);
}));

$("fight")?.addEventListener("click", showingTrouble(async () => {
  const text = await checkedText();
  if (!text) return;
  unsaved = false;
  await startFight(text);
}));

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
whenChosen((creature) => append(inside(whole, "enemies"), creature));
showingTrouble(showAs)("forms");
