// Which deck the cards are drawn in. It belongs to the reader, so no link carries it.
import { language, type Language } from "../language/languages.js";
import { t, tContext } from "../language/messages.js";
import { saveSetting, setting } from "../shell/settings.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField } from "../ui/field.js";
import { cardFace, cardLetter, suitIcon, suitOf } from "./deck/card.js";
import { cardName, definiteName } from "./deck/names.js";
import type { Pattern } from "./deck/suits.js";

const patterns: Pattern[] = ["italian", "spanish", "french"];

/** Bisca is played with French suits. */
const customary: Record<Language, Pattern> = {
  en: "italian",
  it: "italian",
  es: "spanish",
  pt: "french",
};

/** The one that the user chose, or else that of the language's country. */
export const pattern = () =>
  patterns.find((each) => each === setting("suits")) ?? customary[language()];

/** Its form hears of a change once the setting is saved. */
export function patternField(): HTMLElement {
  const field = choiceField(t("Suits"), pattern(), [
    ["italian", tContext("suits", "Italian")],
    ["spanish", tContext("suits", "Spanish")],
    ["french", tContext("suits", "French")],
  ]);
  field.control.addEventListener("input", () => saveSetting("suits", field.value));
  return field.element;
}

export const nameOf = (card: string) => cardName(card, pattern());

/** With its article, to stand in a sentence. */
export const theCard = (card: string) => definiteName(card, pattern());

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
