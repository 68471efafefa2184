// Which deck the cards are drawn in. It belongs to the reader, so no link carries it.
import { saveSetting, setting } from "../shell/settings.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField } from "../ui/field.js";
import { cardFace, cardLetter, cardName, suitIcon, suitOf } from "./deck/card.js";
import type { Pattern } from "./deck/suits.js";

export const pattern = (): Pattern => (setting("suits") === "french" ? "french" : "italian");

/** Its form hears of a change once the setting is saved. */
export function patternField(): HTMLElement {
  const field = choiceField("Suits", pattern(), [
    ["italian", "Italian"],
    ["french", "French"],
  ]);
  field.control.addEventListener("input", () => saveSetting("suits", field.value));
  return field.element;
}

export const nameOf = (card: string) => cardName(card, pattern());

/** A card that is only looked at. */
export function shownCard(card: string, kind = ""): HTMLElement {
  const attributes = { class: `card ${kind}`, role: "img", "aria-label": nameOf(card) };
  return h("span", attributes, cardFace(card, pattern()));
}

/** A card's letter and suit, to stand in a line of text. */
export function inlineCard(card: string): HTMLElement {
  const attributes = { class: "inline-card", role: "img", "aria-label": nameOf(card) };
  return h("span", attributes, cardLetter(card, pattern()), suitIcon(suitOf(card), pattern()));
}

/** A sentence of the library's, with its short forms drawn. */
export function withCards(sentence: string): Child {
  const parts = sentence.split(/\b([A2-7JQK][hdcs])\b/);
  return parts.map((part, place) => (place % 2 ? inlineCard(part) : part));
}
