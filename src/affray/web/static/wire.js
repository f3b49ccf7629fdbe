// Talking to the server.

import "./once.js";

const SILENCE_MS = 12_000; // the server sends a pulse every five seconds
const LEAVING_MS = 10_000;
const RETRY_MS = 1500;
const NO_ANSWER = "Affray is not answering";

export const $ = (id) => document.getElementById(id);

export const sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** GET, or POST if there is a body. Throws an Error fit to show, whose `status` is 0 if no whole reply came before `signal`. */
export async function ask(path, body, signal) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const request = body === undefined ? {} : { ...post, body: body instanceof Blob ? body : JSON.stringify(body) };
  const reply = await fetch(path, { ...request, signal }).catch(unanswered);
  const isJson = reply.headers.get("Content-Type")?.includes("json") && reply.status !== 204;
  const content = await (isJson ? reply.json() : reply.text()).catch(unanswered);
  if (!reply.ok) throw Object.assign(new Error(content.detail ?? content), { status: reply.status });
  return content;
}

function unanswered() {
  awaitAnswer();
  throw Object.assign(new Error(`${NO_ANSWER}, so that may not have been saved`), { status: 0 });
}

let retry;

/** Keep trying the server. Once it answers, take down what says that it does not, and send the page `answering`. */
function awaitAnswer() {
  clearTimeout(retry);
  retry = setTimeout(async () => {
    const reply = await fetch("/static/icon.svg", { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (!reply) return awaitAnswer();
    for (const place of document.querySelectorAll(".trouble")) {
      if (place.textContent.startsWith(NO_ANSWER)) place.textContent = "";
    }
    document.dispatchEvent(new Event("answering"));
  }, RETRY_MS);
}

/** Gives a way to take down what these places say now. It leaves whatever they are given to say meanwhile. */
export function clearing(...places) {
  const said = places.flatMap((place) => [...place.childNodes]);
  return () => {
    for (const each of said) each.remove();
  };
}

/** A handler whose failure is shown on the page, or in the dialog that is open. */
export function showingTrouble(handler) {
  return async (...details) => {
    const place = document.querySelector("dialog[open] .trouble") ?? $("trouble");
    const clear = clearing(place);
    try {
      await handler(...details);
      clear();
    } catch (error) {
      place.textContent = sentence(error.message);
      place.scrollIntoView({ block: "nearest" });
    }
  };
}

/** For a handler that makes something: a call that comes while it is still working is ignored. */
export function singly(handler) {
  let working = false;
  return async (...details) => {
    const event = details.find((each) => each instanceof Event);
    if (working) return event?.preventDefault();
    working = true;
    try {
      await handler(...details);
    } finally {
      working = false;
    }
  };
}

/** As `singly`, for a handler that serves a whole list of controls: only the one that it is working for is ignored. */
export function singlyForEach(handler) {
  const handlers = new WeakMap();
  return (control, ...details) => {
    if (!handlers.has(control)) handlers.set(control, singly(handler));
    return handlers.get(control)(control, ...details);
  };
}

/** Go to an address, or else load the page afresh. This settles only if the page is come back to, or never left. */
export function leave(address) {
  if (address) location.assign(address);
  else location.reload();
  return new Promise((resolve) => {
    addEventListener("pageshow", resolve, { once: true });
    setTimeout(resolve, LEAVING_MS);
  });
}

/** Call `handler` with the nearest element that fits `selector`, and the event, whenever one is clicked. */
export function onClick(selector, handler) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) handler(element, event);
  });
}

/** Only the newest of several calls is shown, whichever is answered last. */
export function latest(show) {
  let calls = 0;
  return async (reply) => {
    const mine = ++calls;
    const [{ value, reason }] = await Promise.allSettled([reply]);
    if (mine === calls) show(value, reason);
  };
}

/**
 * Listen to the server's events for as long as the page is in sight, and give back a way to start afresh.
 * A new connection begins with the whole state, so a phone that wakes has nothing to catch up on.
 */
export function watch(path, handlers, connected) {
  let source, watchdog;
  const expectNews = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => (connected(false), open()), SILENCE_MS);
  };
  const close = () => (source?.close(), clearTimeout(watchdog));
  const open = () => {
    close();
    if (document.hidden) return;
    source = new EventSource(path());
    source.onerror = () => connected(false);
    source.addEventListener("pulse", () => (connected(true), expectNews()));
    source.addEventListener("gone", (event) => (close(), connected(false, JSON.parse(event.data))));
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, (event) => handle(JSON.parse(event.data)));
    }
    expectNews();
  };
  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  open();
  return open;
}

// What a card says of its abilities stays open, or shut, when the card is drawn afresh.

const opened = new Map();

onClick("[data-about] > summary", ({ parentElement: about }) => opened.set(about.dataset.about, !about.open));

export function reopen() {
  for (const about of document.querySelectorAll("[data-about]")) about.open = opened.get(about.dataset.about) ?? about.open;
}
