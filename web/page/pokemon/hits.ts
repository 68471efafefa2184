// A move's damage as a bar, with its line and its working.
import type { BriefDamage, MoveDamage } from "../../package/src/pokemon/answers.js";
import { copyButton } from "../ui/copy.js";
import { h, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { folded, notes, tableRow } from "../ui/parts.js";

import { typeLabel } from "./heat.js";

/** Rounded down, as in the line. */
const shareOf = (damage: number, hp: number) => Math.floor((1000 * damage) / hp) / 10;

export const sharesOf = ({ min, max, hp }: BriefDamage) =>
  min === max ? `${shareOf(min, hp)}%` : `${shareOf(min, hp)}–${shareOf(max, hp)}%`;

/** Only what is sure reads 0% or 100%. */
export function chanceOf(chance: number): string {
  const tenths = Math.round(1000 * chance);
  return `${(Number.isInteger(chance) ? tenths : Math.min(Math.max(tenths, 1), 999)) / 10}%`;
}

export const usesOf = (uses: number) => `${uses === 1 ? "O" : uses}HKO`;

/** Why the verdict is not what the range alone would give. */
export function causesOf({ causes, ko, max, hp_left }: BriefDamage): string {
  const uses = ko.findIndex((chance) => chance > 0) + 1;
  if (causes || uses < 2) return causes;
  if (uses * max < hp_left) return "as later uses do more";
  return (uses - 1) * max >= hp_left ? "as later uses do less" : "";
}

export const outcomeOf = (hit: BriefDamage) => (hit.max > 0 ? hit.verdict : "no damage");

export const doubted = (reliable: boolean, words: string) =>
  reliable ? words : `Not reliable: ${words}`;

/** The bar's whole length is the target's greatest HP, and it ends at the HP that is left. */
export function damageBar({ min, max, hp, hp_left }: BriefDamage): HTMLElement {
  const at = (points: number) => `${(100 * Math.min(points, hp_left)) / hp}%`;
  return h("span", {
    class: "damage-bar",
    "--least": at(min),
    "--most": at(max),
    "--left": at(hp),
  });
}

export const unreliableBadge = () =>
  h("span", { class: "badge warn" }, icon("warning"), "Not reliable");

function chancesTable({ ko, odds, move }: MoveDamage): Child {
  const rows = ko.flatMap((chance, place) => {
    const lucky = odds[place] ?? 0;
    const isNews = chance !== (ko[place - 1] ?? 0) || lucky !== (odds[place - 1] ?? 0);
    return isNews ? tableRow(usesOf(place + 1), [chanceOf(chance), chanceOf(lucky)]) : [];
  });
  const headings = ["Uses", "If each hits", "With misses and crits"];
  return (
    rows.length > 0 &&
    h(
      "table",
      { class: "list", "aria-label": `Chances of ${move}` },
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", {}, rows),
    )
  );
}

function working(hit: MoveDamage): Child {
  const part = (title: string, lines: readonly string[] = []) =>
    lines.length > 0 && h("div", {}, h("h3", {}, title), notes(lines));
  return [
    h("p", { class: "line" }, hit.line),
    chancesTable(hit),
    part("Rolls", [hit.rolls.join(", ")]),
    part("Working", hit.steps),
    hit.max > 0 && part("With the lowest rolls", hit.lowest?.story),
    hit.max > hit.min && part("With the highest rolls", hit.highest?.story),
  ];
}

/** `opened` has the keys of the workings that are open, which outlast a new answer. */
export function hitItem(hit: MoveDamage, key: string, opened: Set<string>): HTMLElement {
  const points = hit.max > hit.min ? `${hit.min}–${hit.max}` : hit.max;
  const title = hit.max > 0 ? `${points} HP, ${hit.verdict} ${causesOf(hit)}` : "No damage";
  const details = folded(title.trim(), opened.has(key), working(hit));
  details.addEventListener("toggle", () => (details.open ? opened.add(key) : opened.delete(key)));
  return h(
    "li",
    { class: hit.ko[0] === 1 ? "hit lethal" : "hit" },
    h(
      "div",
      { class: "hit-head" },
      h("b", {}, hit.move),
      hit.type && typeLabel(hit.type),
      !hit.reliable && unreliableBadge(),
      h("span", { class: "shares" }, sharesOf(hit)),
    ),
    damageBar(hit),
    h(
      "div",
      { class: "hit-foot" },
      details,
      copyButton("Copy", hit.line, `Copy the line of ${hit.move}`),
    ),
  );
}

/** The fewest uses for an even chance of a knock-out, and then the most damage. */
export function bestHit(hits: readonly MoveDamage[]): MoveDamage | undefined {
  const uses = ({ ko }: MoveDamage) => ko.findIndex((chance) => chance >= 0.5) + 1 || 99;
  return [...hits].sort((a, b) => uses(a) - uses(b) || b.min + b.max - a.min - a.max)[0];
}
