// node bench/pokemon-battle.mjs [FILE]   solves pairs of sets on one core, in 1 GB of address space,
// and plays them at random beside @pkmn/sim. FILE has a request of `batch` on each line, whose `args`
// end in two exports. Without it, the pairs are drawn from the one-on-one format's usual sets.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Battle, Teams, toID } from "@pkmn/sim";
import { arbitro, duration, earlier, median, report, seeded, sized, timed } from "./measure.mjs";

const PAIRS = sized(100);
const OUR_ROUNDS = 2000;
const THEIR_ROUNDS = 10;

/** @returns {string[][]} */
function usualPairs() {
  const words = "pokemon rank --battles --format gen91v1 --against Mew --budget 1 --json";
  /** @type {{sets: {paste: string}[]}} */
  const { sets } = JSON.parse(timed(arbitro, words.split(" ")).output);
  const pastes = sets.map(({ paste }) => paste).sort();
  const below = seeded(1);
  return Array.from({ length: PAIRS }, () => [0, 1].map(() => pastes[below(pastes.length)]));
}

/** @param {string} file @returns {string[][]} */
function pairsIn(file) {
  const lines = readFileSync(file, "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line).args.slice(-2));
}

/** @param {string[][]} pairs */
function solve(pairs) {
  const runs = pairs.map((pair) =>
    timed("prlimit", ["--as=1000000000", arbitro, "pokemon", "battle", ...pair, "--json"]),
  );
  const answers = runs.map(({ output }) => JSON.parse(output));
  const settled = answers.filter(
    ({ reliable, bounds }) => reliable && bounds[1] - bounds[0] <= 0.01,
  );
  const seconds = runs.map((run) => run.seconds);
  console.log(
    `battle: ${settled.length} of ${pairs.length} are reliable and within one point, ` +
      `${settled.filter(({ proven }) => proven).length} of them exact; ` +
      `median ${duration(median(seconds))}, slowest ${duration(Math.max(...seconds))}`,
  );
}

/** @param {import("@pkmn/sim").PokemonSet[][]} teams @param {(bound: number) => number} below */
function playInSimulator(teams, below) {
  const battle = new Battle({
    formatid: toID("gen9customgame"),
    seed: `1,2,3,${below(65536)}`,
    p1: { team: structuredClone(teams[0]) },
    p2: { team: structuredClone(teams[1]) },
  });
  battle.makeChoices("default", "default"); // team preview
  while (!battle.ended) {
    const choices = battle.sides.map(({ active: [pokemon] }) => {
      const open = pokemon.getMoveRequestData().moves.filter(({ disabled }) => !disabled);
      return `move ${open[below(open.length)].id}`;
    });
    battle.makeChoices(...choices);
  }
  return battle.turn;
}

/** @param {string[][]} pairs */
function playAtRandom(pairs) {
  const input = pairs.flatMap((pair) => pair.map((paste) => `${paste}\f`)).join("");
  const program = join(arbitro, "../bench-pokemon-battle");
  const [ours, ourTurns] = timed(program, [String(OUR_ROUNDS)], { input })
    .output.split(" ")
    .map(Number);
  const below = seeded(1);
  const matches = pairs.map((pair) => pair.map((paste) => Teams.import(paste) ?? []));
  for (const teams of matches) playInSimulator(teams, below); // so that it is compiled
  const [start, count] = [performance.now(), THEIR_ROUNDS * pairs.length];
  let turns = 0;
  for (let at = 0; at < count; at++) turns += playInSimulator(matches[at % pairs.length], below);
  report("a random battle", ours, "@pkmn/sim", (performance.now() - start) / 1000 / count);
  console.log(`turns in each: ${ourTurns.toFixed(1)}; @pkmn/sim: ${(turns / count).toFixed(1)}`);
}

if (earlier) {
  console.log("skipped: it has no earlier build to compare");
} else {
  const pairs = process.argv[2] ? pairsIn(process.argv[2]) : usualPairs();
  playAtRandom(pairs);
  solve(pairs);
}
