// Drawing part of a page afresh by changing only what differs, so that the focus, the caret, whatever is open and a click
// that is under way all survive.

import { madeWith, present } from "./elements.js";

const STATE = /^(on[a-z]+|value|checked)$/;

const keyOf = (node) => `${node.nodeName} ${madeWith.get(node)?.key ?? node.id ?? ""}`;

/** Make the children of `parent` like these, which may have been made by `element` or read from HTML. */
export function morph(parent, children) {
  const spare = new Map();
  for (const node of [...parent.childNodes].reverse()) spare.set(keyOf(node), [...(spare.get(keyOf(node)) ?? []), node]);
  const nodes = present(children).map((child) => {
    const fresh = child instanceof Node ? child : document.createTextNode(child);
    const old = spare.get(keyOf(fresh))?.pop();
    return old ? update(old, fresh) : fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node.contains(document.activeElement)) next = node; // moving it would lose the focus, so the others go round it
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** A box keeps what has been typed in it, unless a script gives it a `value`. What is `data-kept` is a script's to fill. */
function update(old, fresh) {
  if (!(old instanceof Element)) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return old;
  }
  const [before, now] = [madeWith.get(old), madeWith.get(fresh)];
  if (old instanceof HTMLInputElement && old.defaultValue !== fresh.defaultValue && old.value === old.defaultValue) old.value = fresh.value;
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!old.hasAttribute("data-kept")) morph(old, [...fresh.childNodes]);
  for (const name of Object.keys({ ...before, ...now })) if (STATE.test(name) && old[name] !== now?.[name]) old[name] = now?.[name] ?? null;
  madeWith.set(old, now);
  return old;
}
