// The table as it stands: the score, the trick, your hand, and the cards worth counting.
import type { Card } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { h, spoken, type Child } from "../../ui/dom.js";
import { row } from "../../ui/parts.js";
import { cardLetter, suitIcon, suitOf } from "../deck/card.js";
import { inlineCard, nameOf, pattern, shownCard } from "../pattern.js";
import { partnerSeat, seatsOf, tapped, yourSeat, type Deal } from "./deal.js";
import { nameAt, sideNames } from "./names.js";
import { cardsBySeat, leaderOf, partnerHand } from "./partner.js";
import { cardsLeft, type Position } from "./position.js";

/** An ace, or the card below it. */
const bigCardPoints = 10;

export function scores(names: string[], figures: readonly number[]): HTMLElement {
  const score = (name: string, side: number) =>
    h("li", {}, h("span", {}, name), " ", h("b", {}, figures[side] ?? 0));
  return h("ul", { class: "scores" }, names.map(score));
}

export const dealsWon = (deal: Deal, wins: number[]) =>
  row(h("h3", {}, t("Deals won")), scores(sideNames(deal), wins));

const turnUpOf = ({ state, deal }: Position) => state?.turn_up ?? tapped(deal.taps, "turn-up")[0];

function place(label: Child, card: Card | undefined, kind: string, mark?: Child): HTMLElement {
  const face = card ? shownCard(card) : h("span", { class: "card vacant" });
  return h("li", { class: kind }, h("span", { class: "label" }, label), face, mark);
}

function stock(position: Position): HTMLElement {
  const left = position.state?.stock;
  const label = left === undefined ? t("Turn-up") : t("Stock {count}", { count: left });
  const kind = `turned ${left === 0 ? "drawn" : ""} ${position.step === "turn-up" ? "due" : ""}`;
  return place([left !== undefined && spoken(t("Turn-up"), ", "), label], turnUpOf(position), kind);
}

/** The trick in play; between tricks, the one just taken. */
function trick({ deal, state, step }: Position): Child {
  const taken = state?.table.length === 0 ? state.tricks.at(-1) : undefined;
  const leader = taken?.leader ?? (state ? leaderOf(deal, state) : deal.leader);
  const cards = cardsBySeat(taken?.cards ?? state?.table ?? [], leader, deal.seats);
  return seatsOf(deal).map((seat) => {
    const kind = `${step === "play" && state?.to_move === seat ? "due" : ""} ${taken ? "taken" : ""}`;
    const tally = taken?.winner === seat && h("span", { class: "tally" }, `+${taken.points}`);
    return place(nameAt(deal, seat), cards[seat - 1], kind, tally);
  });
}

const line = (label: string, ...cards: Child[]) =>
  h("div", {}, h("dt", {}, label), h("dd", {}, cards));

function hands({ deal, hand, state }: Position): Child {
  const partners = state ? partnerHand(deal, state) : [];
  return [
    line(partners[0] ? nameAt(deal, yourSeat) : t("Your hand"), hand.map(inlineCard)),
    partners[0] && line(nameAt(deal, partnerSeat), partners.map(inlineCard)),
  ];
}

/** One suit, so the sign is drawn once. */
function trumpRun(trumps: Card[]): Child {
  const letter = (card: Card) =>
    h("b", { role: "img", "aria-label": nameOf(card) }, cardLetter(card, pattern()));
  const [first] = trumps;
  if (!first) return "–";
  return h(
    "span",
    { class: "inline-card run" },
    suitIcon(suitOf(first), pattern()),
    trumps.map(letter),
  );
}

/** What is neither played, nor in your side's hands as far as you know, nor lying face up. */
function stillOut(position: Position): Child {
  const { deal, pack, hand, state } = position;
  const turnUp = turnUpOf(position);
  const seen = [...hand, ...(state ? partnerHand(deal, state) : []), state?.stock !== 0 && turnUp];
  const out = turnUp ? cardsLeft(deal, pack).filter((card) => !seen.includes(card)) : [];
  const trumps = out.filter((card) => turnUp && suitOf(card) === suitOf(turnUp));
  const big = pack.filter(({ points }) => points >= bigCardPoints).map(({ card }) => card);
  const others = big.filter((card) => out.includes(card) && !trumps.includes(card));
  return [
    line(t("Trumps out"), trumpRun(trumps)),
    line(t("Big cards out"), others[0] ? others.map(inlineCard) : "–"),
  ];
}

export function board(position: Position): Child {
  return [
    scores(sideNames(position.deal), position.state?.points ?? []),
    h("ul", { class: "places" }, trick(position), stock(position)),
    h("dl", { class: "hands" }, hands(position)),
    h("dl", { class: "out" }, stillOut(position)),
  ];
}
