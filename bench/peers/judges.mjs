// The three judges as plain Node scripts: `node judges.mjs GAME` answers a line with a line.
// They read one spelling each, and check nothing.
import { createInterface } from "node:readline";

/** @typedef {(line: string) => string} Judge */
/** @typedef {[number, number, string?]} Creature */

/** @returns {Judge} */
function magic() {
  /** @type {(creature: Creature, letter: string) => boolean} */
  const has = (creature, letter) => (creature[2] ?? "").includes(letter);
  /** @type {(one: Creature, other: Creature) => boolean} */
  const lethal = (one, other) =>
    !has(other, "I") && (one[0] >= other[1] || (one[0] > 0 && has(one, "D")));
  /** @type {(one: Creature, other: Creature) => boolean} */
  const kills = (one, other) =>
    lethal(one, other) && !(has(other, "F") && !has(one, "F") && lethal(other, one));
  const verdicts = ["Neither Die", "1st Dies", "2nd Dies", "Both Die"];
  return (line) => {
    const [first, second] = JSON.parse(line);
    return verdicts[Number(kills(second, first)) + 2 * Number(kills(first, second))];
  };
}

/** @returns {Promise<Judge>} */
async function pokemon() {
  const { Dex } = await import("@pkmn/dex");
  const all = Dex.species.all().filter((one) => one.num > 0 && !one.forme);
  const species = new Map(all.map((one) => [one.num, one]));
  const chart = new Map(Dex.types.all().map((type) => [type.name, type.damageTaken]));
  const multipliers = [1, 2, 0.5, 0];
  /** @type {(one: (typeof all)[0], other: (typeof all)[0]) => number} */
  const score = (one, other) => {
    let sum = 0;
    for (const type of one.types) {
      let product = 1;
      for (const target of other.types) product *= multipliers[chart.get(target)?.[type] ?? 0];
      sum += product;
    }
    return sum / one.types.length;
  };
  return (line) => {
    const [first, second] = line.split(" ").map((word) => species.get(Number(word)) ?? all[0]);
    const margin = score(first, second) - score(second, first);
    const winner = margin > 0 ? first : second;
    return margin === 0 ? "-1 tie" : `${winner.num} ${winner.name}`;
  };
}

/** @returns {Judge} */
function briscola() {
  /** @type {Record<string, number>} */
  const points = { A: 11, 3: 10, K: 4, Q: 3, J: 2 };
  return (line) => {
    let total = 0;
    for (const card of line.split(" ")) total += points[card[0]] ?? 0;
    return total > 120 ? "You Win!" : total < 120 ? "You Lose!" : "Draw!";
  };
}

/** @type {Record<string, () => Judge | Promise<Judge>>} */
const games = { magic, pokemon, briscola };
const judge = await games[process.argv[2]]();
let answers = "";
createInterface({ input: process.stdin })
  .on("line", (line) => {
    answers += `${judge(line)}\n`;
    if (answers.length < 65536) return;
    process.stdout.write(answers);
    answers = "";
  })
  .on("close", () => process.stdout.write(answers));
