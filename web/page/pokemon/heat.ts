// Type labels and heat-map cells. A cell's figure says all that its colour does.
import type { Species } from "../../package/src/pokemon/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { table } from "../ui/parts.js";
import { signed } from "../ui/words.js";

const hues: Record<string, string> = {
  normal: "#cfcab0",
  fire: "#ff9d66",
  water: "#86b8ff",
  electric: "#f9dc4e",
  grass: "#8fd672",
  ice: "#a9e8ea",
  fighting: "#ef8a7a",
  poison: "#d39be6",
  ground: "#e2be78",
  flying: "#bcc4fb",
  psychic: "#ff97ba",
  bug: "#c0cf4c",
  rock: "#c9b77f",
  ghost: "#ad9cd9",
  dragon: "#9c9dff",
  dark: "#b3a398",
  steel: "#b9c7d2",
  fairy: "#f9bbe4",
};

export const typeNames = Object.keys(hues);

export function typeLabel(type: string): HTMLElement {
  return h("span", { class: "type", "--hue": hues[type] }, type);
}

export function typeLabels(types: readonly string[]): HTMLElement {
  return h(
    "span",
    { class: "types" },
    types.map((type) => [typeLabel(type), " "]),
  );
}

export function speciesLabel({ name, types }: Species): HTMLElement {
  return h("span", { class: "species" }, name, " ", typeLabels(types));
}

const eighths = ["", "⅛", "¼", "⅜", "½", "⅝", "¾", "⅞"];

/** "2", "¼" or "1⅜"; in decimals where the value is no whole number of eighths. */
export function figure(value: number): string {
  const part = eighths[(value % 1) * 8];
  return part ? `${Math.floor(value) || ""}${part}` : String(+value.toFixed(4));
}

export function heatOf(multiplier: number): string {
  if (multiplier === 0) return "cold-3";
  if (multiplier < 1) return multiplier < 0.5 ? "cold-2" : "cold-1";
  if (multiplier > 1) return multiplier > 2 ? "hot-2" : "hot-1";
  return "even";
}

export function multiplierCell(multiplier: number): HTMLElement {
  return h("td", { class: heatOf(multiplier) }, multiplier === 1 ? spoken(1) : figure(multiplier));
}

/** As on every other map, orange is where the row's side is hurt. */
export function marginCell(margin: number, marked = false): HTMLElement {
  const heat =
    margin === 0 ? "even" : `${margin > 0 ? "cold" : "hot"}-${Math.abs(margin) > 1 ? 2 : 1}`;
  return h(
    "td",
    { class: marked ? `${heat} marked` : heat },
    signed(+margin.toFixed(3), figure),
    marked && spoken(", best"),
  );
}

/** The column headings stand on their side, so that all of them fit on a phone. */
export function heatMap(
  label: string,
  corner: string,
  columns: Child[],
  rows: { heading: Child; cells: HTMLElement[] }[],
  kind: "chart" | "named" | "margins" = "named",
): HTMLElement {
  return table(
    label,
    [corner, ...columns.map((column) => h("div", { class: "upright" }, column))],
    rows.map(({ heading, cells }) => h("tr", {}, h("th", { scope: "row" }, heading), cells)),
    `heat ${kind}`,
  );
}
