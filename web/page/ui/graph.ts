// A chance over time. The lines stretch with the page; the labels are HTML and keep their size.
import { h, svg } from "./dom.js";
import { percent } from "./words.js";

export interface Graph {
  /** What a screen reader hears in place of the picture. */
  description: string;
  /** From 0 to 1, evenly spaced. */
  chances: number[];
  /** Labels along the bottom, and flags on the line; `at` is a place in `chances`. */
  ticks: { at: number; label: string }[];
  flags: { at: number; label: string }[];
}

/** A label on a graph, at so many hundredths of its width and its height. */
export const placed = (kind: string, label: string, left: number, top: number) =>
  h("span", { class: kind, "--x": `${left}%`, "--y": `${top}%` }, label);

export function graph({ description, chances, ticks, flags }: Graph): HTMLElement {
  const x = (at: number) => (100 * at) / Math.max(1, chances.length - 1);
  const y = (at: number) => 100 - 100 * (chances[at] ?? 0.5);
  const line = chances.map((_, at) => `${x(at)},${y(at)}`).join(" ");
  return h(
    "div",
    { class: "graph", role: "img", "aria-label": description },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,50 ${line} 100,50` }),
      svg("path", { d: "M0 0h100M0 50h100M0 100h100" }),
      svg("polyline", { points: line }),
    ),
    [0, 50, 100].map((level) => placed("level", percent(level / 100), 0, 100 - level)),
    ticks.map(({ at, label }) => placed("tick", label, x(at), 100)),
    flags.map(({ at, label }) => placed("flag", label, x(at), y(at))),
  );
}
