// What stands beside the table: the hint, and what has just happened.
import type { Best, State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { h, type Child } from "../../ui/dom.js";
import { notes } from "../../ui/parts.js";
import { prospect } from "../chances.js";
import { shownCard, theCard, withCards } from "../pattern.js";
import { swapWords, takenWords } from "./commentary.js";

export function lastTrick(state: State): Child {
  const trick = state.tricks.at(-1);
  if (!trick) return false;
  return h(
    "div",
    { class: "last-trick" },
    trick.cards.map((card) => shownCard(card)),
    h(
      "div",
      {},
      h("h2", {}, t("Last trick")),
      h("p", { class: "support" }, takenWords(state, trick)),
    ),
  );
}

/** A swap shows the whole table a card of that hand, so it stays in view. */
export const swaps = (state: State) => notes(state.swaps.map((swap) => swapWords(state, swap)));

function headline(hint: Best): string {
  const option = hint.options.find(({ card }) => card === hint.card);
  const card = theCard(hint.card);
  if (!option)
    return hint.swap ? t("Swap, and then play {card}.", { card }) : t("Play {card}.", { card });
  const values = { card, prospect: prospect(option) };
  return hint.swap
    ? t("Swap, and then play {card}: {prospect}.", values)
    : t("Play {card}: {prospect}.", values);
}

export const advice = (hint: Best): Child => [
  h("h2", {}, headline(hint)),
  notes(hint.notes ?? [], withCards),
];
