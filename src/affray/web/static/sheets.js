// The forms of a whole encounter or party: its creatures, its seats and its switches.

import { append, asList, boxesOf, button, element, field, fields, inside, itemOf, title } from "./forms.js";
import { $, sentence } from "./wire.js";

const section = (heading, ...children) => element("section", {}, element("h2", {}, heading), ...children);

/** `sides` are those that are edited here. `find` opens the bestiary. */
export function sheets(shape, whole, sides, find) {
  const apart = ["rules", "name", "party", "enemies", "seats"];
  const others = sides.includes("enemies") ? Object.keys(shape.fields).filter((key) => !apart.includes(key)) : ["notes"];
  const isSection = (key) => shape.fields[key].kind === "section";
  const plain = (keys) => element("div", { className: "fields" }, ...keys.map((key) => field(key, shape.fields[key], inside(whole, key))));
  const switches = (key) => section(title(key), fields(shape.fields[key], inside(whole, key), Object.keys(shape.fields[key].fields)));
  const ofScene = (key) => shape.fields[key].heading || ["distance", "spaces"].includes(key);
  const scene = others.filter(ofScene);
  return [
    plain(["name"]),
    ...sides.map((side) => creatures(side, shape.fields[side].item, inside(whole, side), find)),
    ...("seats" in shape.fields && sides.includes("party") ? [seats(whole)] : []),
    ...(scene.length ? [section("The scene", plain(scene))] : []),
    plain(others.filter((key) => !isSection(key) && !ofScene(key))),
    ...others.filter(isSection).map(switches),
  ];
}

function creatures(side, shape, slot, find) {
  const one = side === "party" ? "a hero" : "an enemy";
  const listed = asList(slot.get());
  // A party of nobody shows one empty hero, who is not in the document until something is typed.
  const rows = (listed.length || side === "enemies" ? listed : [{}]).map((written, place) => {
    const item = itemOf(slot, place);
    const form = typeof written === "string" ? field("from the bestiary", { kind: "text" }, item) : fields(shape, item, boxesOf(shape, written));
    return element("div", { className: "item" }, form, button("×", `Remove ${written.name ?? one}`, item.remove));
  });
  const another = () => {
    append(slot, {});
    $(`${side}-sheets`).lastChild.querySelector("input").focus();
  };
  const adders = [button(`Add ${one}`, `Add ${one}`, another, "")];
  if (side === "enemies") adders.unshift(button("Bestiary or stat block", "Bestiary or stat block", find, ""));
  const list = element("div", { className: "creatures", id: `${side}-sheets` }, ...rows);
  return section(title(side), list, element("div", { className: "row" }, ...adders));
}

export function seats(whole) {
  const slot = inside(whole, "seats");
  const heroes = asList(whole.get().party).filter((hero) => hero.name && !hero.employer);
  const order = [...new Set([...asList(slot.get()), ...heroes.map((hero) => hero.name), "referee"])];
  const chairs = order.map((name, place) => {
    const earlier = () => slot.set(order.toSpliced(place, 1).toSpliced(place ? place - 1 : order.length, 0, name), true);
    return button(`‹ ${sentence(name)}`, `Seat ${name} earlier`, earlier, "");
  });
  const reset = slot.get() ? [button("As listed", "Seat everyone as listed", () => slot.set(undefined, true))] : [];
  return Object.assign(section("Seats, clockwise", element("div", { className: "row" }, ...chairs, ...reset)), { id: "seats" });
}
