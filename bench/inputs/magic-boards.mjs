// Random boards of creatures with keywords.
import { seeded } from "../measure.mjs";

/** @typedef {{attackers: string[], blockers: string[], life: number}} Board */

const SIZES = [1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6];

/** How many creatures in a hundred have each. */
const KEYWORDS = Object.entries({
  flying: 20,
  trample: 7,
  reach: 5,
  deathtouch: 4,
  "first strike": 4,
  "double strike": 3,
  menace: 3,
  lifelink: 3,
  indestructible: 2,
  wither: 2,
  infect: 2,
  "rampage 1": 2,
  "afflict 2": 2,
  "absorb 1": 2,
  "toxic 2": 1,
  "bushido 1": 1,
});

/** @param {number} size @param {number} seed @returns {Board} */
export function makeBoard(size, seed) {
  const below = seeded(1000 * size + seed);
  const creature = () => {
    const power = SIZES[below(SIZES.length)];
    const toughness = Math.max(1, power + [-1, 0, 0, 0, 1][below(5)]);
    const keywords = KEYWORDS.filter(([, share]) => below(100) < share).map(([name]) => name);
    const worth = 1 + ((power + toughness) >> 1) + below(3);
    return `${power}/${toughness} ${[...keywords, `worth ${worth}`].join(", ")}`;
  };
  const side = () => Array.from({ length: size }, creature);
  return { attackers: side(), blockers: side(), life: (size >> 1) + below(2 * size) };
}
