// Asking about cards, once the remembered card file is in place.
import type { Card } from "../../package/src/magic/answers.js";
import { magic, type CardsSearchOptions } from "../../package/src/magic/questions.js";
import type { Question } from "../../package/src/question.js";
import { referee, type Asking } from "../engine/engine.js";
import { restoreKept } from "../engine/kept.js";
import { completed } from "../ui/completion.js";
import { h } from "../ui/dom.js";
import { textField } from "../ui/field.js";
import { anywhere } from "../ui/refusals.js";

export async function askWithCards<Answer>(
  question: Question<Answer>,
  asking: Asking,
  engine = referee,
) {
  await restoreKept();
  return engine.ask(question, asking);
}

const mostSuggestions = 6;

export const printedSize = ({ printed_power, printed_toughness }: Card) =>
  printed_power && `${printed_power}/${printed_toughness}`;

/** Suggests the cards that a search finds and that `fits`. A name may have a count before it. */
function suggesting(search: CardsSearchOptions, fits: (card: Card) => boolean = () => true) {
  return async (typed: string, signal: AbortSignal) => {
    const [, count = "", name = ""] = /^(\s*\d+x?\s+)?(.*)$/is.exec(typed) ?? [];
    if (!/\p{L}/u.test(name)) return [];
    const question = magic.cardsSearch(name, { top: mostSuggestions, ...search });
    const { cards } = await askWithCards(question, { signal });
    return cards
      .filter(fits)
      .slice(0, mostSuggestions)
      .map((card) => ({
        value: count + card.name,
        label: [card.name, " ", h("small", {}, printedSize(card) || card.type_line)],
      }));
  };
}

type TextField = Parameters<typeof textField>;

export const creatureField = (...field: TextField) =>
  completed(textField(...field), suggesting({}));

export const permanentField = (...field: TextField) =>
  completed(textField(...field), suggesting({ permanents: true }));

export const instantField = (...field: TextField) =>
  completed(textField(...field), suggesting({ instants: true }));

/** About one permanent in ten can be attached, so many are looked through. */
export function attachmentField(label: string, placeholder: string) {
  const suggest = suggesting({ permanents: true, top: 200 }, ({ attaches }) => attaches);
  return completed(textField(label, "", placeholder, anywhere), suggest);
}
