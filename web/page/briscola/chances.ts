// A chance to win, in words. A draw counts as half, so 50% alone would hide a certain one.
import { t } from "../language/messages.js";
import { percent } from "../ui/words.js";

/** The review's own, so that advice and the review give a card the same chance. */
export const adviceBudget = 100_000;

interface Chance {
  win: number;
  draw: boolean;
}

/** "62%", or "a draw". Only a certainty is 0% or 100%. */
export function chance({ win, draw }: Chance): string {
  if (draw) return t("a draw");
  if (win > 0 && win < 0.005) return `<${percent(0.01)}`;
  return win < 1 && win >= 0.995 ? `>${percent(0.99)}` : percent(win);
}

/** "62% to win", or "a draw". */
export const prospect = (of: Chance) =>
  of.draw ? chance(of) : t("{chance} to win", { chance: chance(of) });
