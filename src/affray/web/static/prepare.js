// Asking about the encounter. Whichever question is open is asked again after every edit.

import { addEnemy, amend, begin, markKept, show, checkedText, withParty } from "./editor.js";
import { openFinder, whenChosen } from "./finder.js";
import { button, element } from "./forms.js";
import { $, ask, latest, sentence, showingTrouble, singly, startFight } from "./wire.js";

const PAUSE_MS = 350;
const COMPILING_MS = 2000;
const USUAL_CHANCE = { win: "90%", down: "25%", death: "5%" };

let encounter, title, standIns, pause, compiling;
let question = "odds";
let underWay = new AbortController();

// Working

function bodyFor(asked) {
  const form = Object.fromEntries(new FormData($(asked)));
  if (asked === "day") return { plan: [...$("stops").children].map(({ stop }) => (stop === "this" ? encounter : stop)) };
  if (asked === "compare") form.variants = form.variants.split("\n").filter((line) => line.trim());
  return { encounter, ...form };
}

async function* linesOf(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let part, rest = ""; !(part = await reader.read()).done; ) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

/** The answer, or null if it was cancelled or overtaken. The server stops when the request does. */
async function work(asked, body) {
  underWay.abort();
  const { signal } = (underWay = new AbortController());
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal };
  showProgress(0);
  try {
    const reply = await fetch(`/api/prepare/${asked}${withParty()}`, request);
    for await (const line of reply.ok ? linesOf(reply) : [await reply.json()]) {
      if (line.detail) throw new Error(line.detail);
      if ("html" in line) return line;
      showProgress(line.progress);
    }
    throw new TypeError();
  } catch (error) {
    if (signal.aborted) return null;
    throw error instanceof TypeError ? new Error("Affray is not answering") : error;
  } finally {
    if (!signal.aborted) showProgress(null);
  }
}

function showProgress(share) {
  $("working").classList.toggle("idle", share === null);
  $("working").firstElementChild.value = share ?? 0;
}

/** What is shown no longer answers the question, for this reason. */
function stop(why) {
  clearTimeout(pause);
  underWay.abort();
  showProgress(null);
  $("answer").classList.add("stale");
  $("refusal").textContent = sentence(why);
}

async function refresh() {
  stop("");
  $("waiting").hidden = Boolean(encounter);
  if (!encounter) return;
  const answer = await work(question, bodyFor(question)).catch((error) => stop(error.message));
  if (!answer) return;
  const adopt = ([name, keys]) => button(`Use ${name}`, `Use ${name}`, showingTrouble(() => amend(keys)), "");
  const offers = element("div", { className: "row offers" }, ...Object.entries(answer.offers ?? {}).map(adopt));
  $("answer").innerHTML = answer.html;
  if (answer.offers) $("answer").querySelector(".plot, .finding").after(offers);
  $("answer").classList.remove("stale");
}

// The questions

/** Says whether what was chosen is still on offer. */
function offer(select, names, ...first) {
  const chosen = select.value;
  select.replaceChildren(...first, ...names.map((name) => new Option(name, name)));
  if (names.includes(chosen)) select.value = chosen;
  return names.includes(chosen);
}

const showSubjects = latest((subjects, error) => {
  if (error) return stop(error.message);
  encounter = subjects?.text;
  if (subjects) {
    const { vary, by } = $("balance").elements;
    title = subjects.name;
    standIns = subjects.stand_ins;
    for (const select of $("attacks").elements) offer(select, subjects.creatures, new Option("Everyone", ""));
    const canStillVary = offer(vary, subjects.entries);
    const canStillVaryBy = offer(by, Object.keys(subjects.variables));
    for (const option of by.options) option.text = subjects.variables[option.value];
    if (!canStillVary || !canStillVaryBy) [vary.value, by.value] = [subjects.vary, subjects.by];
  }
  refresh();
  awaitCompiler();
});

/** On a first run the answers are rough, and are asked for again when the simulator is ready. */
async function awaitCompiler(wasRough = false) {
  clearTimeout(compiling);
  const ready = await ask(`/api/prepare/compiled/${$("editor").dataset.rules}`).catch(() => null);
  if (ready === false) compiling = setTimeout(awaitCompiler, COMPILING_MS, true);
  else if (ready && wasRough) refresh();
}

function addStop(stop, name) {
  const item = element("li", { stop }, name);
  item.append(button("×", `Remove ${name}`, () => (item.remove(), refresh())));
  $("stops").append(item);
}

for (const tab of $("questions").children) {
  tab.onclick = () => {
    question = tab.value;
    for (const each of $("questions").children) [each.ariaPressed, $(each.value).hidden] = [each === tab, each !== tab];
    $("answer").replaceChildren();
    refresh();
  };
  $(tab.value).onsubmit = (event) => (event.preventDefault(), refresh());
  $(tab.value).oninput = ({ target }) => {
    if (target.name === "goal") target.form.elements.chance.value = USUAL_CHANCE[target.value];
    stop("");
    pause = setTimeout(refresh, PAUSE_MS);
  };
}

$("next-stop").onchange = ({ target }) => {
  addStop(target.value, target.selectedOptions[0].text);
  target.value = "";
};

$("what-if").onchange = ({ target }) => {
  const { variants } = target.form.elements;
  const variant = target.value.replace(/HERO|ENEMY/, (word) => standIns?.[word] ?? word);
  variants.value = `${variants.value.trim()}\n${variant}`.trim();
  target.value = "";
};

$("cancel").onclick = () => stop("Cancelled");

$("report").onclick = showingTrouble(async () => {
  const answer = await work("report", { ...bodyFor("balance"), encounter: await checkedText() });
  if (!answer) return;
  const href = URL.createObjectURL(new Blob([answer.html], { type: "text/html" }));
  element("a", { href, download: `${title}.html` }).click();
  if ($("answer").classList.contains("stale")) refresh();
});

$("fight").onclick = singly(showingTrouble(async () => {
  const text = await checkedText();
  markKept();
  await startFight(text, $("saved-party")?.value);
}));

for (const stop of ["this", "short rest", "this"]) addStop(stop, stop === "this" ? "This encounter" : sentence(stop));

function showSavedParty() {
  for (const each of document.querySelectorAll("[data-saved-party]")) each.hidden = each.dataset.savedParty !== $("saved-party").value;
}

$("saved-party")?.addEventListener("change", showingTrouble(() => (showSavedParty(), show())));
showSavedParty();
whenChosen(addEnemy);
begin({
  find: () => openFinder($("editor").dataset.rules),
  follow: (text) => showSubjects(text && ask(`/api/prepare/cast${withParty()}`, { encounter: text }).then((subjects) => ({ ...subjects, text }))),
});
