// Where a deal stands, and what may be tapped next.
import type { Card, State, Swap } from "../../../package/src/briscola/answers.js";
import type { Asking } from "../../engine/engine.js";
import { handSize, partnerSeat, seatsOf, shownByPartner } from "./deal.js";
import { tapped, withTaps, yourSeat } from "./deal.js";
import type { CardStep, Deal, Exchange, Tap, TableTap } from "./deal.js";
import { packFor, type Pack } from "./pack.js";
import { mayShowPartner, partnerChoices } from "./partner.js";
import { allowed, isState, ruling } from "./rulings.js";

export interface Offer {
  tap: Exchange;
  swap: Swap;
}

export interface Position {
  deal: Deal;
  pack: Pack;
  /** What the next card tapped will be. */
  step: CardStep | "over";
  /** The cards that it can be. */
  open: Card[];
  hand: Card[];
  /** None until the hand is in. Before your draw it holds a stand-in, which `hand` does not. */
  state: State | undefined;
  exchanges: Offer[];
}

/** The cards that are neither played nor left out. */
export function cardsLeft(deal: Deal, pack: Pack): Card[] {
  const gone = [...tapped(deal.taps, "play"), deal.leftOut];
  return pack.map(({ card }) => card).filter((card) => !gone.includes(card));
}

const handIn = (state: State) => state.hands[yourSeat - 1] ?? [];

type Turn = Pick<Position, "step" | "open" | "hand" | "state">;

function dealing({ taps }: Deal, cards: Card[]): Turn | undefined {
  const [turnUp, hand] = [tapped(taps, "turn-up"), tapped(taps, "hand")];
  const dealt = new Set([...turnUp, ...hand]);
  if (dealt.size < taps.length) return undefined;
  const open = cards.filter((card) => !dealt.has(card));
  return { step: turnUp.length > 0 ? "hand" : "turn-up", open, hand, state: undefined };
}

/** The referee tells how a trick went only once your draw is given, so any card stands in for it. */
async function withStandIn(deal: Deal, cards: Card[], asking: Asking) {
  for (const standIn of cards) {
    const state = await ruling(deal, [{ kind: "draw", card: standIn }], asking);
    if (isState(state)) return { state, hand: handIn(state).filter((card) => card !== standIn) };
  }
  return undefined;
}

async function drawing(deal: Deal, cards: Card[], asking: Asking): Promise<Turn | undefined> {
  const drawn = await withStandIn(deal, cards, asking);
  if (!drawn) return undefined;
  return { step: "draw", open: await allowed(deal, drawn.state, "draw", cards, asking), ...drawn };
}

/** Whether the referee takes every tap, of a deal whose hand is in. */
export async function couldHappen(deal: Deal, pack: Pack, asking: Asking): Promise<boolean> {
  const ruled = await ruling(deal, [], asking);
  if (ruled !== "draw-due") return isState(ruled);
  return Boolean(await withStandIn(deal, cardsLeft(deal, pack), asking));
}

async function playing(deal: Deal, cards: Card[], state: State, asking: Asking): Promise<Turn> {
  const hand = handIn(state);
  if (state.finished) return { step: "over", open: [], hand, state };
  const shown = partnerChoices(deal, cards, state);
  if (shown) return { step: "partner", open: shown, hand, state };
  if (state.to_move === yourSeat) return { step: "play", open: hand, hand, state };
  const partners = shownByPartner(deal);
  const isPartners = state.to_move === partnerSeat;
  const fitting = cards.filter((card) => !partners[0] || partners.includes(card) === isPartners);
  return { step: "play", open: await allowed(deal, state, "play", fitting, asking), hand, state };
}

async function turnOf(deal: Deal, cards: Card[], asking: Asking): Promise<Turn | undefined> {
  if (deal.taps.length <= handSize) return dealing(deal, cards);
  const ruled = await ruling(deal, [], asking);
  if (ruled === "refused") return undefined;
  return isState(ruled) ? playing(deal, cards, ruled, asking) : drawing(deal, cards, asking);
}

/** Before your draw two stand-ins are tried, since one of them may be the card to be given. */
async function offerOf(deal: Deal, turn: Turn, tap: Exchange, asking: Asking): Promise<Offer[]> {
  const standIns = turn.open.slice(0, 2).map((card): Tap[] => [{ kind: "draw", card }]);
  for (const drawn of turn.step === "draw" ? standIns : [[]]) {
    const ruled = await ruling(deal, [...drawn, tap], asking);
    const swap = isState(ruled) ? ruled.swaps.at(-1) : undefined;
    if (swap && (tap.seat !== yourSeat || turn.hand.includes(swap.given))) return [{ tap, swap }];
  }
  return [];
}

async function exchangesIn(deal: Deal, turn: Turn, asking: Asking): Promise<Offer[]> {
  const { state, step } = turn;
  if (deal.rules !== "brisca" || !state || state.finished || step === "partner") return [];
  const beforeDraw = state.stock === 0;
  const hasJustDrawn = state.table.length === 0 && state.tricks.at(-1)?.drawn.some(Boolean);
  if (beforeDraw && !hasJustDrawn) return [];
  const offers = seatsOf(deal).map((seat) =>
    offerOf(deal, turn, { kind: "exchange", seat, beforeDraw }, asking),
  );
  return (await Promise.all(offers)).flat();
}

/** The position after as many of the taps as could have happened, which is all unless damaged. */
export async function positionOf(deal: Deal, asking: Asking): Promise<Position> {
  const pack = await packFor(deal.rules, asking);
  const turn = await turnOf(deal, cardsLeft(deal, pack), asking);
  if (!turn) return positionOf(withTaps(deal, deal.taps.slice(0, -1)), asking);
  return { deal, pack, ...turn, exchanges: await exchangesIn(deal, turn, asking) };
}

/** A button may have been drawn for the position before. */
export function allows({ deal, state, step, exchanges }: Position, tap: TableTap): boolean {
  if (tap.kind === "partner-shows")
    return step === "play" && !!state && mayShowPartner(deal, state);
  return exchanges.some(
    ({ tap: open }) => open.seat === tap.seat && open.beforeDraw === tap.beforeDraw,
  );
}
