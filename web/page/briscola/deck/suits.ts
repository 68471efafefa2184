// The eight suit signs. Each is drawn about the origin, some 24 units wide.
import { svg } from "../../ui/dom.js";

export type Suit = "h" | "d" | "c" | "s";
export type Pattern = "italian" | "spanish" | "french";

export const ink = {
  line: "#2b2118",
  paper: "#fffaf0",
  red: "#c0282d",
  gold: "#eab531",
  ochre: "#a8650a",
  green: "#2c7a45",
  blue: "#24589e",
  steel: "#c9dcee",
  wood: "#a9682f",
  skin: "#f6d3ae",
};

export const shape = (d: string, fill = "none") => svg("path", { d, fill });
export const disc = (cx: number, cy: number, r: number, fill: string) =>
  svg("circle", { cx, cy, r, fill });

function cup(): SVGElement[] {
  return [
    shape("M-2 2h4v6c0 2 5 3 6 6H-8c1-3 6-4 6-6z", ink.gold),
    shape("M-10-10h20C10-2 6 3 0 3S-10-2-10-10z", ink.red),
    shape("M-9.4-6H9.4L8.3-3H-8.3z", ink.paper),
    shape("M-11-13h22v3h-22z", ink.gold),
    disc(0, 5.5, 2.4, ink.red),
  ];
}

function coin(): SVGElement[] {
  const petals = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) =>
    svg("path", {
      d: "M0-2Q2.4-5 0-8.2-2.4-5 0-2z",
      fill: eighth % 2 ? ink.ochre : ink.red,
      stroke: "none",
      transform: `rotate(${eighth * 45})`,
    }),
  );
  return [disc(0, 0, 12, ink.gold), disc(0, 0, 9.3, "#fbe08a"), ...petals, disc(0, 0, 2, ink.gold)];
}

function baton(): SVGElement[] {
  return [
    shape("M3-2Q6-10 11-9 11-2 3-2zM-2 7Q-9 7-10 0-4-1-2 7z", ink.green),
    shape(
      "M-2 18-2.6 3-4.5 0-3.4-2-5-13C-6-21 6-21 5-13L4.3-8 6-7 3.7-4 2 18Q0 20-2 18z",
      ink.wood,
    ),
    shape("M-1.5-15-1-10M1.2-6 .8-1M-.5 3v4"),
    shape("M-2.6 12h5.2v2.5h-5.2z", ink.green),
  ];
}

function sword(): SVGElement[] {
  return [
    shape("M0-20 3.6-14 3 8h-6l-.6-22z", ink.steel),
    shape("M0-20 3.6-14 3 8H0z", ink.blue),
    shape("M-1.6 10h3.2v6h-3.2z", ink.red),
    shape("M-9 5Q0 10 9 5v3Q0 13-9 8z", ink.gold),
    disc(0, 17.4, 2.3, ink.gold),
  ];
}

const latinSigns = { h: cup, d: coin, c: baton, s: sword };

const frenchSigns = {
  h: "M0 12C-5 5-11 1-11-5-11-12-2-13 0-6 2-13 11-12 11-5 11 1 5 5 0 12z",
  d: "M0-13Q4-6 10 0 4 6 0 13-4 6-10 0-4-6 0-13z",
  c: "M-4 12Q-1 9-1 4A5.6 5.6 0 1 1-4-3.2 5.6 5.6 0 1 1 4-3.2 5.6 5.6 0 1 1 1 4Q1 9 4 12z",
  s: "M0-13C4-7 11-3 11 3 11 9 3 9 1 5Q1 9 4 12H-4Q-1 9-1 5C-3 9-11 9-11 3-11-3-4-7 0-13z",
};

export function suitColour(suit: Suit, pattern: Pattern): string {
  if (pattern === "french") return suit === "h" || suit === "d" ? ink.red : ink.line;
  return { h: ink.red, d: ink.ochre, c: ink.green, s: ink.blue }[suit];
}

export function suitSign(suit: Suit, pattern: Pattern, x: number, y: number, scale: number) {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  if (pattern !== "french") {
    return svg("g", { transform, "stroke-width": 0.8 / Math.sqrt(scale) }, latinSigns[suit]());
  }
  const fill = suitColour(suit, pattern);
  return svg("path", { transform, d: frenchSigns[suit], fill, stroke: "none" });
}
