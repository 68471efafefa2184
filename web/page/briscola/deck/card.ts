// Both decks. A card is the library's short form, such as "Ah".
import { svg } from "../../ui/dom.js";
import { king, knave, knight, queen } from "./courts.js";
import { disc, ink, suitColour, suitSign, type Pattern, type Suit } from "./suits.js";

const suitNames = {
  italian: { h: "cups", d: "coins", c: "batons", s: "swords" },
  french: { h: "hearts", d: "diamonds", c: "clubs", s: "spades" },
};

const rankNames: Record<Pattern, Record<string, string>> = {
  italian: { A: "ace", J: "knave", Q: "knight", K: "king" },
  french: { A: "ace", J: "jack", Q: "queen", K: "king" },
};

/** Fante, cavallo and re. */
const italianLetters: Record<string, string> = { J: "F", Q: "C", K: "R" };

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
export const suitName = (suit: Suit, pattern: Pattern) => suitNames[pattern][suit];

export function cardName(card: string, pattern: Pattern): string {
  const rank = card.charAt(0);
  return `${rankNames[pattern][rank] ?? rank} of ${suitName(suitOf(card), pattern)}`;
}

export function cardLetter(card: string, pattern: Pattern): string {
  const rank = card.charAt(0);
  return pattern === "italian" ? (italianLetters[rank] ?? rank) : rank;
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
  const figure = { J: knave, Q: pattern === "italian" ? knight : queen, K: king }[rank];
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
  return blank(ink.paper, picture(rank, suit, pattern), index);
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
  const scale = pattern === "italian" && (suit === "c" || suit === "s") ? 0.8 : 1;
  return svg(
    "svg",
    { class: "suit-icon", viewBox: "-20 -20 40 40", stroke: ink.line, "aria-hidden": true },
    svg("circle", { r: 20, fill: ink.paper, stroke: "none" }),
    suitSign(suit, pattern, 0, 0, scale),
  );
}
