// Looking up a card as the library reads it, and the keywords that it knows.
import type { Card, Keyword } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { folded, panel } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { capitalised } from "../ui/words.js";
import { cardFilePanel } from "./card-file.js";
import { lineReadings } from "./card-lines.js";
import { unreliable } from "./doubts.js";
import { KnownCards } from "./known-cards.js";
import { askWithCards, permanentField, printedSize } from "./names.js";
import { colourPips, tileClass } from "./tile.js";

function wholeCard(card: Card): HTMLElement {
  return h(
    "div",
    { class: `${tileClass(card)} whole` },
    h(
      "div",
      { class: "face" },
      h("h2", { class: "name verdict" }, card.name),
      h("p", { class: "traits" }, [card.type_line, card.cost].filter(Boolean).join(" · ")),
      card.text.split("\n").map((line) => h("p", {}, line)),
      h(
        "div",
        { class: "foot" },
        colourPips(card),
        printedSize(card) !== "" && h("b", { class: "size" }, printedSize(card)),
      ),
    ),
  );
}

function reading(card: Card): Child {
  const fact = (term: Child, value: Child) => [h("dt", {}, term), h("dd", {}, value)];
  const hasSize = printedSize(card) !== "";
  const hasText = card.lines.some(({ verdict }) => verdict === "read");
  const counts = [hasSize && "its size", ...card.keywords, hasText && "its text"].filter(Boolean);
  return h(
    "dl",
    { class: "facts" },
    !card.reliable && fact(unreliable("Not reliable"), "Some of its text was not read."),
    fact("Counts in combat", counts.join(", ") || "only as a permanent"),
    card.needs_size && fact("Size", "Give it after the name."),
    card.worth !== null && fact("Worth", card.worth),
  );
}

function glossary(keywords: Keyword[]): Child {
  const entry = ({ name, meaning, rule, modelled }: Keyword) =>
    h(
      "div",
      {},
      h("dt", {}, capitalised(name), " ", h("small", {}, rule, !modelled && ", not modelled")),
      h("dd", {}, capitalised(meaning)),
    );
  return h("dl", { class: "facts glossary" }, keywords.map(entry));
}

export const cardsView: View = {
  id: "cards",
  title: "Cards",
  lead: "How is this card read?",
  example: { name: "Baneslayer Angel" },
  open(visit) {
    const name = permanentField("Card", visit.query.get("name"), "Serra Angel", anywhere);
    const cards = new KnownCards(visit, () => name.announce());
    return live(visit, {
      form: name.element,
      aside: cardFilePanel(visit.leaving),
      fields: [name],
      query: () => ({ name: name.value, ...cards.query() }),
      async answer(asking) {
        const { keywords } = await askWithCards(magic.keywords(), asking);
        const question = (options: CardOptions) => magic.card(name.value, options);
        const card = name.given ? await cards.ask(question, asking) : undefined;
        cards.use(card ? [card.name] : []);
        return [
          card && h("div", { class: "panel card-page" }, wholeCard(card), reading(card)),
          card?.lines[0] && panel("Line by line", lineReadings(card)),
          cards.credit(),
          panel(
            "Keywords",
            folded(`All ${keywords.length}, with their rules`, !card, glossary(keywords)),
          ),
        ];
      },
    });
  },
};
