// A deal at a real table, as the taps that told of it. The user sits in seat 1.
import type { Card } from "../../../package/src/briscola/answers.js";
import { ownRuleSet, type RuleSet } from "../rule-sets.js";

export const seatCounts = [2, 3, 4] as const;
export const signals = ["nothing", "trumps", "big-card", "both"] as const;
export const cardSteps = ["turn-up", "hand", "play", "draw", "partner"] as const;

/** In UTF-16 units, so that any name fits the 63 bytes that a record has for it. */
export const longestName = 20;
export const handSize = 3;
export const yourSeat = 1;
export const partnerSeat = 3;

export type Signal = (typeof signals)[number];
export type CardStep = (typeof cardSteps)[number];

/** `beforeDraw` is an exchange between the end of a trick and the draw that takes the turn-up. */
export interface Exchange {
  kind: "exchange";
  seat: number;
  beforeDraw: boolean;
}

/** What is told by a button. After "partner-shows" come the cards of the partner's hand. */
export type TableTap = Exchange | { kind: "partner-shows" };

export type Tap = { kind: CardStep; card: Card } | TableTap;

export interface Deal {
  seats: (typeof seatCounts)[number];
  rules: RuleSet;
  endsAt61: boolean;
  leader: number;
  /** By seat, and "" for one that was not given. */
  names: string[];
  clockwise: boolean;
  /** The card that three players do without, or "". */
  leftOut: Card;
  /** By side, the deals won before this one. */
  wins: number[];
  date: string;
  taps: Tap[];
  /** What the partner has said since the last tap. */
  signal: Signal | "";
}

/** In the reader's own time zone. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

export const firstDeal = (): Deal => ({
  seats: 2,
  rules: ownRuleSet(),
  endsAt61: false,
  leader: yourSeat,
  names: [],
  clockwise: false,
  leftOut: "",
  wins: [],
  date: today(),
  taps: [],
  signal: "",
});

export const withTaps = (deal: Deal, taps: Tap[]): Deal => ({ ...deal, taps, signal: "" });

export const nextLeader = ({ leader, seats }: Deal) => (leader % seats) + 1;

export const seatsOf = ({ seats }: Deal) => Array.from({ length: seats }, (_, at) => at + 1);

export function tapped(taps: readonly Tap[], step: CardStep): Card[] {
  return taps.flatMap((tap) => (tap.kind === step ? [tap.card] : []));
}

/** The partner's hand as it was last shown, or as much of it as has been tapped. */
export function shownByPartner({ taps }: Deal): Card[] {
  const start = taps.map(({ kind }) => kind).lastIndexOf("partner-shows");
  return tapped(taps.slice(start + 1), "partner");
}
