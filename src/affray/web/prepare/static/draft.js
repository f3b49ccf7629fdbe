// The encounter being prepared, as forms or as YAML.

import { field, fields, inside } from "/static/forms.js";
import { $, ask, latest, sentence, showingTrouble } from "/static/wire.js";

const PAUSE_MS = 250;
const FIRST = ["name", "enemies", "party"];
const UNSHOWN = ["rules", ...FIRST];

let savedAs = $("editor").dataset.saved || null;
let content, shape, pause, listener;
let formsAreNewer = false;
let unsaved = false;

const whole = {
  get: () => content,
  set(value, redraw) {
    [content, formsAreNewer] = [value, true];
    if (redraw) draw();
    edited();
  },
};

function draw() {
  const others = Object.entries(shape.fields).filter(([key]) => !UNSHOWN.includes(key));
  const rest = { get: () => Object.fromEntries(Object.entries(content).filter(([key]) => !UNSHOWN.includes(key))) };
  rest.set = (value, redraw) => whole.set({ ...content, ...value }, redraw);
  const first = FIRST.map((key) => field(key, shape.fields[key], inside(whole, key)));
  $("forms").replaceChildren(...first, fields({ fields: Object.fromEntries(others) }, rest, ["house_rules", "tactics"]));
}

const check = () => ask("/api/papers/encounter/check", formsAreNewer ? { document: content } : { text: $("yaml").value });

const announce = latest((checked, error) => {
  const mistake = error?.message ?? checked.mistake;
  $("verdict").textContent = sentence($("yaml").hidden ? mistake.replace(/^the encounter, line \d+: /, "") : mistake);
  $("verdict").classList.toggle("mistaken", Boolean(mistake));
  listener(mistake ? null : checked.text);
});

function edited() {
  unsaved = true;
  clearTimeout(pause);
  pause = setTimeout(() => announce(check()), PAUSE_MS);
}

async function show(view) {
  const checked = await check();
  if (formsAreNewer) $("yaml").value = checked.text;
  [content, formsAreNewer, shape] = [checked.document, false, await ask(`/api/forms/${checked.rules}`)];
  draw();
  for (const each of ["forms", "yaml"]) [$(each).hidden, $(`show-${each}`).ariaPressed] = [each !== view, each === view];
  await announce(checked);
}

/** The text as it is this instant. It throws if there is a mistake in it. */
export async function soundText() {
  const { text, mistake } = await check();
  if (mistake) throw new Error(mistake);
  return text;
}

/** Set some keys at the top of the file. */
export async function amend(keys) {
  content = { ...(await check()).document, ...keys };
  formsAreNewer = unsaved = true;
  await show($("yaml").hidden ? "forms" : "yaml");
}

/** For when the encounter goes somewhere that keeps it. */
export function letGo() {
  unsaved = false;
}

/** `handler` is given the encounter's text now and after each edit, or null while there is a mistake in it. */
export function follow(handler) {
  listener = handler;
  showingTrouble(show)("forms");
}

$("show-forms").onclick = showingTrouble(() => show("forms"));
$("show-yaml").onclick = showingTrouble(() => show("yaml"));
$("yaml").oninput = edited;
$("open").onchange = ({ target }) => location.assign(`?${target.value}`);
$("save").onclick = showingTrouble(async () => {
  savedAs = (await ask("/api/papers/encounter", { text: await soundText(), replaces: savedAs })).name;
  letGo();
  history.replaceState(null, "", `?${new URLSearchParams({ saved: savedAs })}`);
  $("verdict").textContent = "Saved.";
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
