// Which deck the cards are drawn in. It belongs to the reader, so no link carries it.
import { saveSetting, setting } from "../shell/settings.js";
import { h } from "../ui/dom.js";
import { choiceField } from "../ui/field.js";
import { cardFace, cardName } from "./deck/card.js";
import type { Pattern } from "./deck/suits.js";

export const pattern = (): Pattern => (setting("suits") === "french" ? "french" : "italian");

export function patternField(changed: () => void): HTMLElement {
  const field = choiceField("Suits", pattern(), [
    ["italian", "Italian"],
    ["french", "French"],
  ]);
  field.control.addEventListener("input", () => {
    saveSetting("suits", field.value);
    changed();
  });
  return field.element;
}

export const nameOf = (card: string) => cardName(card, pattern());

/** A card that is only looked at. */
export function shownCard(card: string, kind = ""): HTMLElement {
  const attributes = { class: `card ${kind}`, role: "img", "aria-label": nameOf(card) };
  return h("span", attributes, cardFace(card, pattern()));
}
