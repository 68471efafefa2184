// Asking about cards, once the remembered card file is in place.
import type { Place } from "../../package/src/errors.js";
import { magic } from "../../package/src/magic/questions.js";
import type { Question } from "../../package/src/question.js";
import { referee, type Asking } from "../engine/engine.js";
import { restoreKept } from "../engine/kept.js";
import { completed } from "../ui/completion.js";
import { h } from "../ui/dom.js";
import { textField } from "../ui/field.js";

export async function askWithCards<Answer>(
  question: Question<Answer>,
  asking: Asking,
  engine = referee,
) {
  await restoreKept();
  return engine.ask(question, asking);
}

/** A field for a card's name, which may have a count before it. */
export function creatureField(
  label: string,
  value: string | null,
  placeholder: string,
  place: Place,
) {
  return completed(textField(label, value, placeholder, place), async (typed, signal) => {
    const [, count = "", name = ""] = /^(\s*\d+x?\s+)?(.*)$/is.exec(typed) ?? [];
    if (!/\p{L}/u.test(name)) return [];
    const { cards } = await askWithCards(magic.cardsSearch(name, { top: 6 }), { signal });
    return cards.map((card) => ({
      value: count + card.name,
      label: [card.name, " ", h("small", {}, `${card.printed_power}/${card.printed_toughness}`)],
    }));
  });
}
