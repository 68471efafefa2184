// A creature, drawn as a small card.
import type { Card, Creature } from "../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

export type Fate = "dies" | "returns" | undefined;

export const colourLetters: Record<string, string> = {
  white: "W",
  blue: "U",
  black: "B",
  red: "R",
  green: "G",
};

export function colourPips({ colours }: Card | Creature): HTMLElement {
  const pip = (colour: string) =>
    h("span", { class: `pip ${colour}`, role: "img", "aria-label": colour }, colourLetters[colour]);
  return h("span", { class: "pips" }, colours.map(pip));
}

export function tileClass({ colours }: Card | Creature, fate?: Fate): string {
  return `tile ${colours.length > 1 ? "gold" : (colours[0] ?? "")} ${fate ?? ""}`;
}

export const isVehicle = ({ condition }: Creature) => condition.includes("vehicle");

function fateBadge(fate: Fate): Child {
  if (fate === "dies") return h("span", { class: "badge bad" }, icon("skull"), "Dies");
  return fate && h("span", { class: "badge warn" }, icon("undo"), "Returns");
}

/** What a tile shows, in the order in which it should be read out. */
export function tileFace(creature: Creature, fate?: Fate, copies = 1): Child {
  const { name, types, keywords, condition, band, power, toughness } = creature;
  const traits = [...keywords, ...condition, ...(band ? [`band ${band}`] : [])];
  if (isVehicle(creature) && !condition.includes("crewed")) traits.push("no crew");
  return [
    h(
      "b",
      { class: "name" },
      copies > 1 && `${copies} × `,
      name ?? (types.join(" ") || "Creature"),
    ),
    " ",
    h("span", { class: "traits" }, traits.join(", "), creature.unmodelled && h("i", {}, " + text")),
    " ",
    h(
      "span",
      { class: "foot" },
      fateBadge(fate) ?? colourPips(creature),
      spoken(" "),
      h("b", { class: "size" }, `${power}/${toughness}`),
    ),
  ];
}

/** A tile that is only looked at. */
export function shownTile(creature: Creature, fate?: Fate, copies = 1): HTMLElement {
  const face = h("div", { class: "face" }, tileFace(creature, fate, copies));
  return h("div", { class: tileClass(creature, fate) }, face);
}
