import type { State } from "../../../package/src/briscola/answers.js";
import { tagOf, withTag } from "../record.js";
import { isPerson, playersOfCards } from "./seats.js";

/** What `replay` needs to go back to before a person's last card or swap, if there is one. */
export function beforeLastMove(state: State): { until: number; played?: string[] } | undefined {
  const card = playersOfCards(state).findLastIndex((seat) => isPerson(state, seat));
  const place = state.swaps.findLastIndex(({ seat }) => isPerson(state, seat));
  const after = state.swaps[place]?.after ?? -1;
  if (after <= card) return card < 0 ? undefined : { until: card };
  // `until` keeps the swaps that follow its last card, so that card is played again without them.
  const earlier = state.swaps.slice(0, place).filter((swap) => swap.after === after);
  const played = [...state.played.slice(after - 1, after), ...earlier.map(() => "swap")];
  return { until: after - 1, played };
}

/** The record with the cards that lie above the turn-up in a new order. */
export function withStockShuffled({ record, stock }: State): string {
  const cards = (tagOf(record, "stock") ?? "").split(" ");
  const hidden = cards
    .slice(-stock, -1)
    .map((card) => ({ card, key: Math.random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ card }) => card);
  cards.splice(-stock, hidden.length, ...hidden);
  return withTag(record, "stock", cards.join(" "));
}
