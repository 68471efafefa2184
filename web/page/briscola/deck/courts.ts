// The court figures, on a card of 100 by 160 units. Each wears its suit's colour.
import { disc, ink, shape } from "./suits.js";

const face = () => [
  disc(48, 55, 10, ink.skin),
  disc(44.5, 54, 0.6, ink.line),
  disc(51.5, 54, 0.6, ink.line),
];

const raisedArm = (colour: string) => [
  shape("M58 68 68 84 75 77 80 83 67 96 56 84z", colour),
  disc(78, 78, 3.8, ink.skin),
];

export function knave(colour: string): SVGElement[] {
  return [
    shape("M37 108h10l-2 29h-7z", ink.gold),
    shape("M49 108h10l-1 29h-7z", ink.paper),
    shape("M37 131h9v11H29q1-4 8-5zM50 131h9v6q7 1 8 5H50z", ink.wood),
    shape("M38 68 23 88l11 12 4-5-6-7 8-8z", colour),
    raisedArm(colour),
    shape("M37 67q11-5 22 0l1 27 5 18q-17 6-34 0l5-18z", colour),
    shape("M36 92h24v5H36z", ink.gold),
    shape("M40 65 48 74l8-9z", ink.paper),
    [79, 86].map((y) => disc(48, y, 1.5, ink.gold)),
    shape("M37 48q-4 10 0 15h22q4-5 0-15z", ink.wood),
    face(),
    shape("M45 60q3 2 6 0"),
    shape("M50 42q3-16 18-16-2 13-18 16z", ink.gold),
    shape("M34 49q0-12 15-11t13 11q-14-3-28 0z", colour),
  ].flat();
}

export function knight(colour: string): SVGElement[] {
  return [
    shape("M45 53C72 50 86 80 80 128H66z", colour),
    shape("M58 58l8-2M66 68l9-1M70 80l9 1M72 94l9 2M72 108l9 2"),
    shape(
      "M30 128c0-18 16-24 18-38-6 4-11 4-15 7l-6 7c-6 3-15-3-13-9l13-24q3-7 9-11l-1-14 11 10c22 2 29 30 25 72z",
      "#efe3cd",
    ),
    shape("M38 117q16 7 34-4v7q-19 11-38 3z", ink.gold),
    shape("M18 88l13 10 2-3-13-10zM30 94l19-31 3 2-18 31z", colour),
    disc(32, 95, 2.6, ink.gold),
    disc(35, 72, 1.7, ink.line),
    shape("M18 96l2 1"),
    shape("M25 128h59v7H25z", colour),
    shape("M21 135h67v7H21z", ink.gold),
  ];
}

export function queen(colour: string): SVGElement[] {
  return [
    shape("M37 47C29 62 34 70 28 82h40C62 70 67 62 59 47z", ink.ochre),
    raisedArm(colour),
    shape("M38 68q10-4 20 0l-2 24c10 12 17 30 19 50H21c2-20 9-38 19-50z", colour),
    shape("M48 94l13 48H35z", ink.gold),
    shape("M39 90l9 4 9-4v4l-9 5-9-5z", ink.paper),
    shape("M39 68 29 90l14 12 3-5-9-9 6-11z", colour),
    disc(46, 101, 3.4, ink.skin),
    shape("M41 66q7 14 14 0z", ink.skin),
    face(),
    shape("M45.5 60q2.5 3 5 0z", ink.red),
    shape("M38 48l-2-11 7 5 5-9 5 9 7-5-2 11q-10-3-20 0z", ink.gold),
    disc(48, 32, 2, ink.paper),
  ].flat();
}

export function king(colour: string): SVGElement[] {
  return [
    shape("M34 67h28l14 75H20z", colour),
    raisedArm(colour),
    shape("M41 70h14l3 72H38z", ink.gold),
    [96, 108, 120].map((y) => shape(`M48 ${y - 4}l3 4-3 4-3-4z`, colour)),
    shape("M21.5 133h53l1.5 9H20z", ink.paper),
    [28, 38, 48, 58, 68].map((x) => disc(x, 137.5, 0.8, ink.line)),
    shape("M35 64h26l6 16q-19 10-38 0z", ink.paper),
    [35, 61].map((x) => disc(x, 76, 0.9, ink.line)),
    face(),
    shape("M38 55q3 6 10 3 7 3 10-3 2 16-10 23-12-7-10-23z", "#ddd6ca"),
    shape("M45 63h6"),
    shape("M37 49l-4-20 9 9 6-13 6 13 9-9-4 20z", ink.gold),
    disc(48, 43, 2.2, ink.red),
  ].flat();
}
