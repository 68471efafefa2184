// The 40 cards under a table's rules, which are asked for once and not at every tap.
import type { ScoredCard } from "../../../package/src/briscola/answers.js";
import type { Asking } from "../../engine/engine.js";
import { rankedDeck, type RuleSet } from "../rule-sets.js";

export type Pack = ScoredCard[];

const packs = new Map<RuleSet, Pack>();

export async function packFor(rules: RuleSet, asking: Asking): Promise<Pack> {
  const pack = packs.get(rules) ?? (await rankedDeck(rules, asking));
  packs.set(rules, pack);
  return pack;
}
