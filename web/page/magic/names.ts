// Asking about cards, once the remembered card file is in place.
import { ArbitroError } from "../../package/src/errors.js";
import { magic } from "../../package/src/magic/questions.js";
import type { Question } from "../../package/src/question.js";
import { referee, type Asking } from "../engine/engine.js";
import { restoreKept } from "../engine/kept.js";
import { completed } from "../ui/completion.js";
import { h } from "../ui/dom.js";
import { textField } from "../ui/field.js";

/** The library's advice is for the command line, and the page has its own ways. */
function reworded(error: unknown): never {
  if (!(error instanceof ArbitroError)) throw error;
  const message = error.message
    .replace('run "magic cards import"', "load a card file under Cards")
    .replace('"magic cards import"', "a card file, loaded under Cards,")
    .replace('mark it "home" if it stays back', "tap it to keep it back");
  throw new ArbitroError(error.kind, message);
}

export async function askWithCards<Answer>(
  question: Question<Answer>,
  asking: Asking,
  engine = referee,
) {
  await restoreKept();
  return engine.ask(question, asking).catch(reworded);
}

/** A field for a card's name, which may have a count before it. */
export function creatureField(label: string, value: string | null, placeholder: string) {
  return completed(textField(label, value, placeholder), async (typed, signal) => {
    const [, count = "", name = ""] = /^(\s*\d+x?\s+)?(.*)$/is.exec(typed) ?? [];
    if (!/\p{L}/u.test(name)) return [];
    const { cards } = await askWithCards(magic.cardsSearch(name, { top: 6 }), { signal });
    return cards.map((card) => ({
      value: count + card.name,
      label: [card.name, " ", h("small", {}, `${card.printed_power}/${card.printed_toughness}`)],
    }));
  });
}
