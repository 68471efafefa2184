// The line that says what to tap next, and the one that says what the last tap did.
import type { Card, State, Swap } from "../../../package/src/briscola/answers.js";
import { t, tNodes, tPlural } from "../../language/messages.js";
import type { Child } from "../../ui/dom.js";
import { inlineCard } from "../pattern.js";
import { handSize, shownByPartner, yourSeat, type Deal, type Tap } from "./deal.js";
import { givenName, nameAt, roleAt } from "./names.js";
import { partnerHandSize } from "./partner.js";
import type { Position } from "./position.js";

function cardToFall(deal: Deal, seat: number): string {
  const name = seat !== yourSeat && givenName(deal, seat);
  if (name) return t("Tap {name}'s card", { name });
  return {
    you: t("Tap the card that you play"),
    opponent: t("Tap your opponent's card"),
    partner: t("Tap your partner's card"),
    right: t("Tap the card from your right"),
    left: t("Tap the card from your left"),
  }[roleAt(deal, seat)];
}

export function nextTap({ deal, step, hand, state }: Position): string {
  if (step === "turn-up") return t("Tap the turn-up");
  if (!state)
    return t("Tap your hand: {place} of {all}", { place: hand.length + 1, all: handSize });
  if (step === "draw") return t("Tap the card that you drew");
  if (step !== "partner") return cardToFall(deal, state.to_move ?? yourSeat);
  const place = shownByPartner(deal).length + 1;
  return t("Partner's hand: tap {place} of {all}", { place, all: partnerHandSize(deal, state) });
}

export function exchangeWords(deal: Deal, { seat, given, taken }: Swap): Child {
  const cards = { given: inlineCard(given), taken: inlineCard(taken) };
  return seat === yourSeat
    ? tNodes("You give {given} for {taken}", cards)
    : tNodes("{name} gives {given} for {taken}", { name: nameAt(deal, seat), ...cards });
}

export function trickWords(deal: Deal, winner: number, points: number): string {
  const name = nameAt(deal, winner);
  return winner === yourSeat
    ? tPlural("You take {count} point.", "You take {count} points.", points)
    : tPlural("{name} takes {count} point.", "{name} takes {count} points.", points, { name });
}

const drawWords = (card: Card) => tNodes("You draw {card}.", { card: inlineCard(card) });

/** The turn-up needs no tap when it comes to you, so it is told of here. */
function lastTrick({ deal, step }: Position, { tricks, table }: State): Child {
  const trick = table.length === 0 && tricks.at(-1);
  if (!trick) return false;
  const drawn = step === "play" && trick.drawn[yourSeat - 1];
  return [trickWords(deal, trick.winner, trick.points), drawn && [" ", drawWords(drawn)]];
}

export function lastTap(position: Position): Child {
  const { deal, state } = position;
  const tap = deal.taps.at(-1);
  const swap = tap?.kind === "exchange" && state?.swaps.at(-1);
  if (swap) return exchangeWords(deal, swap);
  if (!tap) return leadWords(deal, deal.leader);
  if (tap.kind === "partner-shows") return t("Undo leaves it out.");
  if (tap.kind === "draw") return drawWords(tap.card);
  const trick = tap.kind === "play" && state && lastTrick(position, state);
  return trick || ("card" in tap && tNodes("Last tap: {card}", { card: inlineCard(tap.card) }));
}

export function leadWords(deal: Deal, seat: number): string {
  return seat === yourSeat ? t("You lead.") : t("{name} leads.", { name: nameAt(deal, seat) });
}

export function undoneWords(tap: Tap): Child {
  if ("card" in tap) return tNodes("Taken back: {card}", { card: inlineCard(tap.card) });
  return tap.kind === "exchange" && t("The exchange is taken back.");
}
