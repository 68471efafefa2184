// The rule sets that the page offers, and what the cards are worth under each.
import type { ScoredCard } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { language, type Language } from "../language/languages.js";
import { setting } from "../shell/settings.js";

export const ruleSets = [
  ["standard", "Briscola"],
  ["brisca", "Brisca"],
  ["bisca", "Bisca"],
] as const;

export type RuleSet = (typeof ruleSets)[number][0];

const customary: Record<Language, RuleSet> = {
  en: "standard",
  it: "standard",
  es: "brisca",
  pt: "bisca",
};

/** The library calls Brisca's rule "swap". */
export function ruleSetNamed(name: string | null | undefined): RuleSet | undefined {
  return name === "swap" ? "brisca" : ruleSets.find(([each]) => each === name)?.[0];
}

/** The last that the user chose to play by, or else that of the language's country. */
export const ownRuleSet = () => ruleSetNamed(setting("briscola.rules")) ?? customary[language()];

/** The 40 cards, suit by suit and strongest first. */
export async function rankedDeck(rules: RuleSet, asking: Asking): Promise<ScoredCard[]> {
  const cards = (await referee.ask(briscola.cards(), asking)).cards.map(({ card }) => card);
  const question = briscola.score(cards, undefined, { rules, explain: true });
  const [pile = []] = (await referee.ask(question, asking)).piles ?? [];
  const points = (card: string) => pile.find((each) => each.card === card)?.points ?? 0;
  const suits = [...new Set(cards.map((card) => card.charAt(1)))];
  // Of the cards that are worth nothing, the higher number wins.
  const strongerFirst = (a: string, b: string) => points(b) - points(a) || (a < b ? 1 : -1);
  return suits
    .flatMap((suit) => cards.filter((card) => card.endsWith(suit)).sort(strongerFirst))
    .map((card) => ({ card, points: points(card) }));
}
