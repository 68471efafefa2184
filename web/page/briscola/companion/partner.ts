// The partner's hand, which is shown once the stock is gone. A record has no place for it.
import type { Card, State } from "../../../package/src/briscola/answers.js";
import { partnerSeat, shownByPartner, yourSeat, type Deal } from "./deal.js";

/** A trick's cards, in the order of the seats. */
export function cardsBySeat(cards: readonly Card[], leader: number, seats: number) {
  return Array.from({ length: seats }, (_, at) => cards[(at + seats + 1 - leader) % seats]);
}

export const leaderOf = (deal: Deal, { tricks }: State) => tricks.at(-1)?.winner ?? deal.leader;

export function partnerHandSize(deal: Deal, state: State): number {
  const down = cardsBySeat(state.table, leaderOf(deal, state), deal.seats);
  const yours = state.hands[yourSeat - 1]?.length ?? 0;
  return yours + (down[yourSeat - 1] ? 1 : 0) - (down[partnerSeat - 1] ? 1 : 0);
}

/** The seat that everybody saw take each card: by an exchange, or as the last one drawn. */
function knownHolders({ swaps, tricks, turn_up }: State): Map<Card, number> {
  const holders = new Map(swaps.map(({ taken, seat }) => [taken, seat]));
  for (const { drawn } of tricks) {
    if (turn_up && drawn.includes(turn_up)) holders.set(turn_up, drawn.indexOf(turn_up) + 1);
  }
  return holders;
}

/** Which of `cards` the partner can show next. None unless the hand is being tapped in. */
export function partnerChoices(deal: Deal, cards: Card[], state: State): Card[] | undefined {
  const shown = shownByPartner(deal);
  const missing = partnerHandSize(deal, state) - shown.length;
  if (!deal.taps.at(-1)?.kind.startsWith("partner") || missing <= 0) return undefined;
  const holders = knownHolders(state);
  const rest = cards.filter(
    (card) => ![...shown, ...(state.hands[yourSeat - 1] ?? [])].includes(card),
  );
  const certain = rest.filter((card) => holders.get(card) === partnerSeat);
  if (certain.length >= missing) return certain;
  return rest.filter((card) => certain.includes(card) || !holders.has(card));
}

/** What is left of the hand that the partner showed. */
export const partnerHand = (deal: Deal, { played }: State) =>
  shownByPartner(deal).filter((card) => !played.includes(card));

export const mayShowPartner = (deal: Deal, state: State) =>
  deal.seats === 4 && state.stock === 0 && partnerHandSize(deal, state) > 0;
