// A chance with proved bounds: in words, as a bar and as a cell of a heat map.
import type { WinChance } from "../../package/src/pokemon/answers.js";
import { h, spoken } from "../ui/dom.js";
import { chanceOf } from "./hits.js";

/** An answer rounds its bounds outwards, to billionths. */
const rounding = 2e-9;

const widthOf = ({ bounds: [low, high] }: WinChance) => high - low - rounding;

/** The search stops at bounds that are one point apart. */
export const isSettled = (chance: WinChance) => widthOf(chance) <= 0.01;

export const isGuess = (chance: WinChance) => widthOf(chance) > 0.02;

export function reversed({ win, bounds: [low, high] }: WinChance): WinChance {
  return { win: 1 - win, bounds: [1 - high, 1 - low] };
}

/** Rounded outwards, so that it claims no more than was proved. */
export function rangeOf({ bounds: [low, high] }: WinChance): string {
  const [least, most] = [Math.floor((low + rounding) * 1000), Math.ceil((high - rounding) * 1000)];
  return `${least / 10}% to ${Math.max(least, most) / 10}%`;
}

/** The first side's sure share is on the left, and the other's on the right. It closes in from `was`. */
export function boundsBar(chance: WinChance, was: WinChance): HTMLElement {
  const at = (share: number) => `${100 * share}%`;
  return h(
    "div",
    {
      class: "bounds-bar",
      "aria-hidden": true,
      "--win": at(chance.win),
    },
    h("span", { class: "cold-2", "--share": at(chance.bounds[0]), "--was": at(was.bounds[0]) }),
    h("span", {
      class: "hot-2",
      "--share": at(1 - chance.bounds[1]),
      "--was": at(1 - was.bounds[1]),
    }),
  );
}

/** As on every other map, orange is where the row's side is hurt. */
function heatOfChance(win: number): string {
  const lead = Math.abs(win - 0.5);
  if (lead < 0.05) return "even";
  return `${win > 0.5 ? "cold" : "hot"}-${lead > 0.3 ? 2 : 1}`;
}

export function chanceCell(chance: WinChance, isInMixes: boolean): HTMLElement {
  const guess = isGuess(chance);
  const title = guess ? `A guess; proved: ${rangeOf(chance)}` : chanceOf(chance.win);
  const classes = [heatOfChance(chance.win), guess && "guess", isInMixes && "marked"];
  return h(
    "td",
    { class: classes.filter(Boolean).join(" "), title },
    guess && "~",
    Math.round(100 * chance.win),
    guess && spoken(`, a guess from ${rangeOf(chance)}`),
  );
}
