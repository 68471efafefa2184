// A permanent, drawn as a small card.
import type { Creature, Permanent, Traits } from "../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { isCreature } from "./board.js";
import type { Fate } from "./fates.js";

export const colourLetters: Record<string, string> = {
  white: "W",
  blue: "U",
  black: "B",
  red: "R",
  green: "G",
};

export function colourPips({ colours }: Traits): HTMLElement {
  const pip = (colour: string) =>
    h("span", { class: `pip ${colour}`, role: "img", "aria-label": colour }, colourLetters[colour]);
  return h("span", { class: "pips" }, colours.map(pip));
}

export function tileClass({ colours }: Traits, fate?: Fate): string {
  return `tile ${colours.length > 1 ? "gold" : (colours[0] ?? "")} ${fate ?? ""}`;
}

export const isVehicle = ({ condition }: Creature) => condition.includes("vehicle");

const fateBadges = {
  dies: ["bad", "skull", "Dies"],
  returns: ["warn", "undo", "Returns"],
  exiled: ["bad", "close", "Exiled"],
  bounced: ["warn", "undo", "Bounced"],
} as const;

function fateBadge(fate: NonNullable<Fate>): Child {
  const [tone, mark, word] = fateBadges[fate];
  return h("span", { class: `badge ${tone}` }, icon(mark), word);
}

function traitsOf(one: Creature | Permanent): string[] {
  const traits = [...one.keywords, ...one.condition];
  if (!isCreature(one)) return traits;
  if (one.band) traits.push(`band ${one.band}`);
  if (one.can_block) traits.push(`can block ${one.can_block > 99 ? "any number" : one.can_block}`);
  // A card's text says how it is crewed, and the library then does so.
  if (!one.name && isVehicle(one) && !one.condition.includes("crewed")) traits.push("no crew");
  return traits;
}

function unreadText({ unread = [] }: { unread?: string[] }): Child {
  const line = (text: string) => [
    h("span", { class: "unread" }, h("b", {}, "Not read: "), text),
    " ",
  ];
  return unread.map(line);
}

function attachmentLines({ attachments = [] }: Creature | Permanent): Child {
  return attachments.map((each) => [
    h("span", { class: "attachment" }, `with ${each.notation}`),
    " ",
    unreadText(each),
  ]);
}

/** What a tile shows, in the order in which it should be read out. */
export function tileFace(one: Creature | Permanent, fate?: Fate, copies = 1): Child {
  const name = one.name ?? (one.types.join(" ") || "Creature");
  const size = isCreature(one) && h("b", { class: "size" }, `${one.power}/${one.toughness}`);
  return [
    h("b", { class: "name" }, copies > 1 && `${copies} × `, name),
    " ",
    h("span", { class: "traits" }, traitsOf(one).join(", ")),
    " ",
    unreadText(one),
    attachmentLines(one),
    h("span", { class: "foot" }, fate ? fateBadge(fate) : colourPips(one), spoken(" "), size),
  ];
}

/** A tile that is only looked at. */
export function shownTile(one: Creature | Permanent, fate?: Fate, copies = 1): HTMLElement {
  const face = h("div", { class: "face" }, tileFace(one, fate, copies));
  return h("div", { class: tileClass(one, fate) }, face);
}
