// The cards in words. The Italian and the Spanish deck have the same suits and figures.
import { t, tContext } from "../../language/messages.js";
import { suitOf } from "./card.js";
import type { Pattern, Suit } from "./suits.js";

export function suitName(suit: Suit, pattern: Pattern): string {
  const names =
    pattern === "french"
      ? { h: t("hearts"), d: t("diamonds"), c: t("clubs"), s: t("spades") }
      : { h: t("cups"), d: t("coins"), c: t("batons"), s: t("swords") };
  return names[suit];
}

/** Alone, and with its article, which in other languages depends on the word. */
function rankNames(rank: string, pattern: Pattern): [bare: string, definite: string] {
  const isFrench = pattern === "french";
  if (rank === "A") return [t("ace"), t("the ace")];
  if (rank === "K") return [t("king"), t("the king")];
  if (rank === "Q") return isFrench ? [t("queen"), t("the queen")] : [t("knight"), t("the knight")];
  if (rank === "J") return isFrench ? [t("jack"), t("the jack")] : [t("knave"), t("the knave")];
  return [rank, tContext("a card from 2 to 7", "the {rank}", { rank })];
}

const ofSuit = (rank: string, card: string, pattern: Pattern) =>
  t("{rank} of {suit}", { rank, suit: suitName(suitOf(card), pattern) });

/** "ace of cups". */
export const cardName = (card: string, pattern: Pattern) =>
  ofSuit(rankNames(card.charAt(0), pattern)[0], card, pattern);

/** "the ace of cups". */
export const definiteName = (card: string, pattern: Pattern) =>
  ofSuit(rankNames(card.charAt(0), pattern)[1], card, pattern);
