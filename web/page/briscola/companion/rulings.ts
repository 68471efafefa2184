// The referee's word on a deal's taps, and on those that could come next.
import type { Card, State } from "../../../package/src/briscola/answers.js";
import { briscola } from "../../../package/src/briscola/questions.js";
import { ArbitroError } from "../../../package/src/errors.js";
import { referee, type Asking } from "../../engine/engine.js";
import { language } from "../../language/languages.js";
import { handSize, withTaps, type Deal, type Tap } from "./deal.js";
import { packFor } from "./pack.js";
import { recordOf } from "./record.js";

export type Ruling = State | "draw-due" | "refused";

export const isState = (ruled: Ruling) => typeof ruled === "object";

export async function ruling(deal: Deal, more: Tap[], asking: Asking): Promise<Ruling> {
  const record = recordOf(withTaps(deal, [...deal.taps, ...more]));
  try {
    return await referee.ask(briscola.replay({ ...record, language: language() }), asking);
  } catch (error) {
    if (!(error instanceof ArbitroError)) throw error;
    return error.code === "draw-not-given" ? "draw-due" : "refused";
  }
}

/** Of `cards`, those that the referee would take as the next one played or drawn. */
export async function allowed(
  deal: Deal,
  { swaps }: State,
  kind: "play" | "draw",
  cards: Card[],
  asking: Asking,
): Promise<Card[]> {
  const pack = await packFor(deal.rules, asking);
  const seen = [
    ...deal.taps.flatMap((tap) => ("card" in tap ? [tap.card] : [])),
    ...swaps.map(({ given }) => given),
  ];
  // One question does for all unseen cards, but for those that three players could leave out.
  const isBlank = (card: Card) => pack.some((each) => each.card === card && each.points === 0);
  const groupOf = (card: Card) => (seen.includes(card) ? card : isBlank(card) ? "blank" : "worth");
  const samples = new Map(cards.map((card) => [groupOf(card), card]));
  const taken = await Promise.all(
    [...samples].map(async ([group, card]) => {
      return (await ruling(deal, [{ kind, card }], asking)) !== "refused" && group;
    }),
  );
  return cards.filter((card) => taken.includes(groupOf(card)));
}

/** A record cannot end just before a draw, so it then stops short of the trick's last card. */
export async function recordSoFar(deal: Deal, asking: Asking): Promise<string | undefined> {
  if (deal.taps.length <= handSize) return undefined;
  const ruled = await ruling(deal, [], asking);
  return isState(ruled)
    ? ruled.record
    : recordSoFar(withTaps(deal, deal.taps.slice(0, -1)), asking);
}
