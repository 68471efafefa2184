// `magic race`, `--ahead` and tricks on random boards, on one core, start-up included. The baseline
// is the plain `magic attack` on the same boards.
import { makeBoard } from "./inputs/magic-boards.mjs";
import { duration, earlier, measure, median, sized, timed } from "./measure.mjs";

const BOARDS = sized(20);
const ONE_EACH = [
  ...["--attacker-hand", "Giant Growth", "--attacker-mana", "RG"],
  ...["--hand", "Disfigure", "--mana", "BRR"],
];
const TWO_EACH = [...ONE_EACH, "--attacker-hand", "Shock", "--hand", "Sure Strike"];
const SUPPOSED = ["Giant Growth", "Sure Strike", "Shock"].flatMap((card) => ["--what-if", card]);

/** @type {[name: string, size: number, words: string[]][]} */
const JOBS = [
  ["race over 8 turns", 4, ["race", "--turns", "8"]],
  ["race over 4 turns", 6, ["race", "--turns", "4"]],
  ["race over 20 turns", 6, ["race"]],
  ["attack --ahead", 4, ["attack", "--ahead"]],
  ["attack --ahead", 6, ["attack", "--ahead"]],
  ["attack --ahead", 10, ["attack", "--ahead"]],
  ["block --ahead", 6, ["block", "--ahead"]],
  ["block with one instant each", 4, ["block", ...ONE_EACH]],
  ["block with two instants each", 3, ["block", ...TWO_EACH]],
  ["block with two instants each", 4, ["block", ...TWO_EACH]],
  ["block with three cards to suppose", 4, ["block", ...SUPPOSED]],
];

/** @param {string} arbitro @param {number} size @param {string[]} words */
function survey(arbitro, size, words) {
  const runs = Array.from({ length: BOARDS }, (_, seed) => {
    const { attackers, blockers } = makeBoard(size, seed);
    return timed(arbitro, [
      ...["magic", ...words, "--json", "--threads", "1"],
      ...["--life", `${6 + (seed % 15)}`, "--attacker-life", `${6 + ((seed * 7) % 15)}`],
      ...attackers.flatMap((creature) => ["-a", creature]),
      ...blockers.flatMap((creature) => ["-b", creature]),
    ]);
  });
  const seconds = runs.map((run) => run.seconds);
  const proven = runs.filter(({ output }) => !/proven":false/.test(output)).length;
  return { proven, middle: median(seconds), slowest: Math.max(...seconds) };
}

for (const [name, size, words] of JOBS) {
  const job = `magic ${name}, ${size} a side`;
  let [proven, baseline] = [0, 0];
  const figures = await measure(1, ({ arbitro }) => {
    const runs = survey(arbitro, size, words);
    [proven, baseline] = [runs.proven, survey(arbitro, size, ["attack"]).middle];
    return { [`${job}, median`]: runs.middle, [`${job}, slowest`]: runs.slowest };
  });
  if (earlier) continue;
  const [middle, slowest] = Object.values(figures);
  console.log(
    `${job}: ${proven} of ${BOARDS} proven; median ${duration(middle)}, which is ` +
      `${(middle / baseline).toFixed(1)} times the baseline; slowest ${duration(slowest)}`,
  );
}
