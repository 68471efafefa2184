// `magic block` and `magic attack` on random boards of real cards, on one core, start-up included.
// The baseline is the same boards with only each creature's size and keywords. $MAGIC_CARDS names a
// card file, and $MAGIC_NAMES may name a list of the cards to draw from, one a line.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { arbitro, duration, earlier, median, scratch } from "./measure.mjs";
import { seeded, sized, timed } from "./measure.mjs";

/** @typedef {{name: string, type_line: string, attaches: boolean, toughness: number?}} Card */

const BOARDS = sized(100);
const SIDE = 8;
const env = { ...process.env, XDG_DATA_HOME: scratch() };

/** @param {string[][]} questions */
function askAll(questions) {
  const input = questions.map((words) => `${JSON.stringify(["magic", ...words])}\n`).join("");
  const { stdout } = spawnSync(arbitro, ["batch"], { input, env, maxBuffer: 2 ** 30 });
  const lines = String(stdout).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** @returns {Card[]} */
function readCards() {
  if (process.env.MAGIC_NAMES) {
    const names = readFileSync(process.env.MAGIC_NAMES, "utf8").trim().split("\n");
    return askAll(names.map((name) => ["card", name])).filter((card) => !card.error);
  }
  const searches = [..."aeiou"].map((letter) => ["cards", "search", letter, "--permanents"]);
  return askAll(searches.map((words) => [...words, "--top", "1000"])).flatMap(({ cards }) => cards);
}

/** A quarter of the sides have an Aura or Equipment, and a quarter some other permanent.
 * @param {Card[]} cards @param {number} seed */
function makeBoard(cards, seed) {
  const below = seeded(seed);
  /** @param {(card: Card) => boolean} fits */
  const draw = (fits) => {
    const fitting = cards.filter(fits);
    return fitting[below(fitting.length)].name;
  };
  const sides = ["-a", "-b"].flatMap((option) => {
    const side = Array.from({ length: SIDE }, () => draw(({ toughness }) => Number(toughness) > 0));
    const sort = below(4);
    if (sort === 0)
      side[0] = draw((card) => !card.attaches && !/Creature|Land/.test(card.type_line));
    if (sort === 1) side.splice(0, 2, `${side[0]}, with ${draw((card) => card.attaches)}`);
    return side.flatMap((entry) => [option, entry]);
  });
  const lives = ["--life", `${6 + below(15)}`, "--attacker-life", `${8 + below(13)}`];
  return { sides, totals: [...lives, "--lands", "5 Forest", "--attacker-lands", "5 Swamp"] };
}

/** @param {string[]} words */
function withKeywordsAlone(words) {
  const [{ attacker, defender }] = askAll([["board", ...words]]);
  /** @param {string} option */
  const entry =
    (option) =>
    (/** @type {{power: number, toughness: number, keywords: string[]}} */ creature) => {
      const keywords = creature.keywords.filter(
        (name) => !/melee|mentor|training|provoke/.test(name),
      );
      return [option, `${creature.power}/${creature.toughness} ${keywords.join(", ")}`];
    };
  return [...attacker.creatures.flatMap(entry("-a")), ...defender.creatures.flatMap(entry("-b"))];
}

/** Undefined if it is refused, as when a creature that cannot attack is to be blocked.
 * @param {string} command @param {string[]} words */
function ask(command, words) {
  try {
    const run = timed(arbitro, ["magic", command, ...words, "--json", "--threads", "1"], { env });
    return { seconds: run.seconds, proven: JSON.parse(run.output).proven };
  } catch {
    return undefined;
  }
}

/** @param {string} command @param {Card[]} cards */
function survey(command, cards) {
  const runs = [];
  for (let seed = 0; runs.length < BOARDS && seed < 10 * BOARDS; seed++) {
    const { sides, totals } = makeBoard(cards, seed);
    const real = ask(command, [...sides, ...totals]);
    const plain = real && ask(command, [...withKeywordsAlone([...sides, ...totals]), ...totals]);
    if (real && plain) runs.push({ ...real, baseline: plain.seconds });
  }
  const seconds = runs.map((run) => run.seconds).sort((a, b) => a - b);
  const proven = runs.filter((run) => run.proven);
  const ratio = median(seconds) / median(runs.map((run) => run.baseline));
  console.log(
    `magic ${command}, ${SIDE} real cards a side: ${proven.length} of ${runs.length} proven, ` +
      `${proven.filter((run) => run.seconds <= 1).length} within a second; ` +
      `median ${duration(median(seconds))}, which is ${ratio.toFixed(1)} times the baseline; ` +
      `slowest ${duration(seconds[seconds.length - 1])}`,
  );
}

if (process.env.MAGIC_CARDS && !earlier) {
  timed(arbitro, ["magic", "cards", "import", process.env.MAGIC_CARDS], { env });
  const cards = readCards();
  survey("block", cards);
  survey("attack", cards);
} else {
  console.log("skipped: it needs a card file in $MAGIC_CARDS, and has no earlier build to compare");
}
