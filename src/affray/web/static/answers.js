// Asking about the encounter. Whichever question is open is asked again after every edit.

import { offerVariables } from "./balance.js";
import { say } from "./campaign.js";
import { offerStops, plan } from "./day.js";
import { amend, checkedText, withParty } from "./editor.js";
import { button, element } from "./elements.js";
import { offerWhatIfs, variants } from "./what-if.js";
import { $, ask, latest, sentence, showingTrouble, singly } from "./wire.js";
import { patiently } from "./work.js";

const PAUSE_MS = 350;
const COMPILING_MS = 2000;
const USUAL_CHANCE = { win: "90%", down: "25%", death: "5%" };

const work = patiently($("progress"), (text) => ($("estimate").textContent = text));
let subjects; // what the questions can be about, with the encounter's text; null while there is a mistake in it
let pause, compiling;
let question = "odds";

// Working

function bodyFor(asked) {
  const encounter = subjects?.text;
  if (asked === "odds") return { encounter };
  if (asked === "day") return { encounter, plan: plan() };
  if (asked === "compare") return { encounter, variants: variants() };
  return { encounter, ...Object.fromEntries(new FormData($(asked))) };
}

/** What is shown no longer answers the question, for this reason. */
function stop(why) {
  clearTimeout(pause);
  work();
  $("answer").classList.add("stale");
  $("refusal").textContent = sentence(why);
}

async function refresh() {
  stop("");
  $("waiting").hidden = Boolean(subjects);
  if (!subjects) return;
  const answer = await work(`/api/prepare/${question}${withParty()}`, bodyFor(question)).catch((error) => stop(error.message));
  if (!answer) return;
  $("answer").innerHTML = answer.html;
  $("answer").classList.remove("stale");
  if (answer.offers) showOffers(answer.offers);
  if (answer.glance) $("glance-odds").textContent = answer.glance;
}

async function use(name, keys) {
  await amend(keys, `Use ${name}`);
  showEncounter();
}

function showOffers(offers) {
  const adopt = ([name, keys]) => button(`Use ${name}`, `Use ${name}`, showingTrouble(() => use(name, keys)), "");
  const row = element("div", { className: "row offers" }, ...Object.entries(offers).map(adopt));
  const plot = $("answer").querySelector(".curve");
  if (plot) plot.before(row);
  else $("answer").querySelector(".finding").after(row);
}

// The questions

function offerChoices() {
  if (!subjects) return;
  for (const select of $("attacks").elements) {
    const chosen = select.value;
    select.replaceChildren(new Option("Everyone", ""), ...subjects.creatures.map((name) => new Option(name, name)));
    if (subjects.creatures.includes(chosen)) select.value = chosen;
  }
  offerVariables(subjects.variables, subjects.vary);
  if (question === "compare") offerWhatIfs(subjects.text, subjects.topics);
  if (question === "day") offerStops($("editor").dataset.rules);
}

const showSubjects = latest((found, error) => {
  subjects = found;
  $("glance-odds").textContent = "The odds";
  if (error) return stop(error.message);
  offerChoices();
  refresh();
  clearTimeout(compiling);
  if (found?.compiled === false) awaitCompiler();
});

const isCompiled = () => ask(`/api/prepare/compiled/${$("editor").dataset.rules}`).catch(() => null);

/** Whether the simulator is compiled is learnt before any question is asked, or a rough answer could pass for final. */
async function subjectsOf(text) {
  const [cast, compiled] = await Promise.all([ask(`/api/prepare/cast${withParty()}`, { encounter: text }), isCompiled()]);
  return { ...cast, text, compiled };
}

/** Give it the encounter's text after each change, or null while there is a mistake in it. */
export function follow(text) {
  showSubjects(text && subjectsOf(text));
}

/** On a first run the answers are rough, and are asked for again when the simulator is ready. */
function awaitCompiler() {
  clearTimeout(compiling);
  compiling = setTimeout(async () => {
    const ready = await isCompiled();
    if (ready === false) awaitCompiler();
    else if (ready) refresh();
  }, COMPILING_MS);
}

function open(wanted) {
  question = wanted;
  for (const tab of $("questions").children) {
    tab.setAttribute("aria-pressed", tab.value === question);
    $(tab.value).hidden = tab.value !== question;
  }
  $("answer").replaceChildren();
  offerChoices();
  refresh();
}

function refreshSoon({ target }) {
  if (target.name === "goal") target.form.elements.chance.value = USUAL_CHANCE[target.value];
  stop("");
  pause = setTimeout(refresh, PAUSE_MS);
}

for (const tab of $("questions").children) {
  tab.onclick = () => open(tab.value);
  $(tab.value).addEventListener("asked", refresh);
}

for (const form of $("answers").querySelectorAll(":scope > form")) {
  form.onsubmit = (event) => (event.preventDefault(), refresh());
  form.oninput = refreshSoon;
}

$("cancel").onclick = () => stop("Cancelled");

// The report is written apart from the questions, so that neither stops the other.

$("report").onclick = singly(showingTrouble(async () => {
  const [encounter, caption] = [await checkedText(), $("report").textContent];
  $("report").textContent = "Writing…";
  try {
    const { html } = await patiently(element("progress"))(`/api/prepare/report${withParty()}`, { ...bodyFor("balance"), encounter });
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    const download = `${subjects?.name ?? "Report"}.html`;
    element("a", { href, download }).click();
    say(`The report is among your downloads, as “${download}”. Open it to read or print it.`);
  } finally {
    $("report").textContent = caption;
  }
}));

// A narrow screen shows the encounter or the answers, under a bar that has the odds and leads to the other.

const desk = $("answers").parentElement;
let placeInEncounter = 0;

function showPane(answering) {
  desk.classList.toggle("answering", answering);
  $("glance").setAttribute("aria-expanded", answering);
  $("glance-way").textContent = answering ? "← The encounter" : "Answers →";
}

function showAnswers() {
  placeInEncounter = scrollY;
  showPane(true);
  scrollTo(0, 0);
}

/** The bar follows the edits only while the question is the odds. */
function showEncounter() {
  if (!desk.classList.contains("answering") || !$("glance").offsetParent) return;
  showPane(false);
  scrollTo(0, placeInEncounter);
  if (question !== "odds") open("odds");
}

$("glance").onclick = () => (desk.classList.contains("answering") ? showEncounter() : showAnswers());
