// The decks. A card is the library's short form, such as "Ah".
import { svg } from "../../ui/dom.js";
import { king, knave, knight, queen } from "./courts.js";
import { disc, ink, suitColour, suitSign, type Pattern, type Suit } from "./suits.js";

/** What stands in a card's corner, where it is not the French deck's. */
const indices: Record<Pattern, Record<string, string>> = {
  italian: { J: "F", Q: "C", K: "R" }, // fante, cavallo and re
  spanish: { A: "1", J: "10", Q: "11", K: "12" },
  french: {},
};

/** How many signs stand in each row of a number card, and how large they are. */
const layouts: Record<string, { rows: number[]; scale: number }> = {
  A: { rows: [1], scale: 2.6 },
  2: { rows: [1, 1], scale: 1.4 },
  3: { rows: [1, 2], scale: 1.25 },
  4: { rows: [2, 2], scale: 1.2 },
  5: { rows: [2, 1, 2], scale: 1 },
  6: { rows: [2, 2, 2], scale: 0.92 },
  7: { rows: [2, 3, 2], scale: 0.92 },
};

export const suitOf = (card: string) => card.charAt(1) as Suit;

export function cardLetter(card: string, pattern: Pattern): string {
  const rank = card.charAt(0);
  return indices[pattern][rank] ?? rank;
}

/** A Spanish card tells its suit by the number of breaks in the top and the foot of its frame. */
function pinta(suit: Suit): SVGElement {
  const strokes = { d: 1, h: 2, s: 3, c: 4 }[suit];
  const length = (99 - 7 * strokes) / strokes;
  const edge = `h${length}m7 0`.repeat(strokes);
  return svg("path", { d: `M4 5v150M96 5v150M4 5${edge}M4 155${edge}`, "stroke-width": 0.8 });
}

function pips(rank: string, suit: Suit, pattern: Pattern): SVGElement[] {
  const { rows, scale } = layouts[rank] ?? { rows: [], scale: 1 };
  const rowGap = rows.length === 2 ? 56 : 38;
  return rows.flatMap((count, row) => {
    const y = (rows.length === 1 ? 84 : 92) + (row - (rows.length - 1) / 2) * rowGap;
    const gap = count === 3 ? 27 : 40;
    return Array.from({ length: count }, (_, column) =>
      suitSign(suit, pattern, 50 + (column - (count - 1) / 2) * gap, y, scale),
    );
  });
}

function picture(rank: string, suit: Suit, pattern: Pattern): SVGElement[] {
  const figure = { J: knave, Q: pattern === "french" ? queen : knight, K: king }[rank];
  if (!figure) return pips(rank, suit, pattern);
  const colour = suitColour(suit, pattern);
  const held = suitSign(suit, pattern, 78, figure === knight ? 32 : 58, 1.1);
  return [
    svg(
      "g",
      { transform: "translate(0 7)" },
      figure(colour === ink.line ? ink.blue : colour),
      held,
    ),
  ];
}

function blank(fill: string, ...marks: (SVGElement | SVGElement[])[]): SVGElement {
  return svg(
    "svg",
    { class: "playing-card", viewBox: "0 0 100 160", "aria-hidden": true },
    svg("rect", { x: 0.5, y: 0.5, width: 99, height: 159, rx: 8, fill, stroke: "#b9ad98" }),
    svg("g", { stroke: ink.line, "stroke-linejoin": "round", "stroke-linecap": "round" }, marks),
  );
}

/** The drawing alone: whatever holds it gives the name. */
export function cardFace(card: string, pattern: Pattern): SVGElement {
  const rank = card.charAt(0);
  const suit = suitOf(card);
  const fill = suitColour(suit, pattern);
  const index = svg("text", { x: 8, y: 28, fill, stroke: "none" }, cardLetter(card, pattern));
  return blank(
    ink.paper,
    pattern === "spanish" ? pinta(suit) : [],
    picture(rank, suit, pattern),
    index,
  );
}

export function cardBack(): SVGElement {
  const lattice = Array.from({ length: 24 }, (_, place) => {
    const x = 21.5 + (place % 4) * 19;
    const y = 22.5 + Math.floor(place / 4) * 23;
    return `M${x} ${y - 11.5}l9.5 11.5-9.5 11.5-9.5-11.5z`;
  });
  const claret = "#7d2230";
  return blank(
    ink.paper,
    svg("rect", { x: 6, y: 6, width: 88, height: 148, rx: 4, fill: claret, stroke: "none" }),
    svg("path", { d: lattice.join(""), fill: "#932c3b", stroke: "#d9a441", "stroke-width": 0.7 }),
    disc(50, 80, 17, claret),
    suitSign("d", "italian", 50, 80, 1.1),
  );
}

export function suitIcon(suit: Suit, pattern: Pattern): SVGElement {
  const scale = pattern !== "french" && (suit === "c" || suit === "s") ? 0.8 : 1;
  return svg(
    "svg",
    { class: "suit-icon", viewBox: "-20 -20 40 40", stroke: ink.line, "aria-hidden": true },
    svg("circle", { r: 20, fill: ink.paper, stroke: "none" }),
    suitSign(suit, pattern, 0, 0, scale),
  );
}
