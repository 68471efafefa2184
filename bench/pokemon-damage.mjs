// Damage between generation 9 OU's usual sets, on one core. The peer is @smogon/calc, which is given
// its Pokémon ready made, and gives its line with the knock-out text.
import { openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Dex } from "@pkmn/dex";
import { Move, Pokemon, calculate } from "@smogon/calc";
import {
  arbitro,
  duration,
  earlier,
  medianOf,
  report,
  scratch,
  seeded,
  sized,
  timed,
} from "./measure.mjs";

/** @typedef {{species: string, item: string, ability: string, nature: string, evs: Record<string, number>, moves: string[], paste: string}} UsualSet */

const HITS = 3000;
const REPEATS = sized(200);

/** @param {string[]} words */
const ask = (words) => JSON.parse(timed(arbitro, ["pokemon", ...words, "--json"]).output);

/** @param {{name: string, item: string, ability: string, paste: string}} set @returns {UsualSet} */
function readSet({ name, item, ability, paste }) {
  const evs = [...(/EVs: .*/.exec(paste)?.[0] ?? "").matchAll(/(\d+) (\w+)/g)];
  const moves = [...paste.matchAll(/^- (.*)/gm)].map(([, move]) => move);
  return {
    species: name,
    item,
    ability,
    paste,
    nature: /(\w+) Nature/.exec(paste)?.[1] ?? "Hardy",
    evs: Object.fromEntries(evs.map(([, count, stat]) => [stat.toLowerCase(), Number(count)])),
    moves: moves.filter((move) => Dex.moves.get(move).basePower > 0),
  };
}

/** @param {UsualSet} set */
function phraseOf({ species, item, ability, nature, evs }) {
  const spread = Object.entries(evs).map(([stat, count]) => `${count} ${stat}`);
  return `${spread.join(" / ")} ${nature} ${item} ${ability} ${species}`;
}

/** @param {UsualSet[]} sets */
function makeHits(sets) {
  const below = seeded(1);
  const hits = [];
  while (hits.length < HITS) {
    const [attacker, defender] = [sets[below(sets.length)], sets[below(sets.length)]];
    const move = attacker.moves[below(attacker.moves.length)];
    if (!move) continue;
    const [user, target] = [attacker, defender].map(
      (set) => new Pokemon(9, set.species, { ...set, moves: [] }),
    );
    const used = new Move(9, move);
    const run = () => calculate(9, user, target, used).fullDesc("%", false);
    if (calculate(9, user, target, used).range()[1] > 0)
      hits.push({ attacker, move, defender, run });
  }
  return hits;
}

/** @param {ReturnType<typeof makeHits>} hits */
function compareHits(hits) {
  const lines = hits.map(({ run }) => `${run().split(": ")[0]}\n`).join("");
  const file = join(scratch(), "lines");
  writeFileSync(file, lines.repeat(REPEATS));
  const theirs = medianOf(3, () => {
    const start = performance.now();
    for (const { run } of hits) run();
    return (performance.now() - start) / 1000 / HITS;
  });
  const stream = medianOf(
    3,
    () =>
      timed(arbitro, ["pokemon", "damage", "-"], {
        stdio: [openSync(file, "r"), "ignore", "ignore"],
      }).seconds /
      REPEATS /
      HITS,
  );
  const input = hits
    .map((hit) => `${phraseOf(hit.attacker)}\t${hit.move}\t${phraseOf(hit.defender)}\n`)
    .join("");
  const [rolls, first] = timed(join(arbitro, "../bench-pokemon-damage"), [], { input })
    .output.split(" ")
    .map(Number);
  report("damage -, a line", stream, "@smogon/calc", theirs);
  report("the C API, with the first knock-out", first, "@smogon/calc", theirs);
  report("the C API, the rolls alone", rolls, "@smogon/calc", theirs);
}

/** @param {UsualSet[]} sets */
function timeSearches(sets) {
  /** @param {string} job @param {string[]} words */
  const time = (job, words) =>
    console.log(
      `${job}: ${duration(medianOf(9, () => timed(arbitro, ["pokemon", ...words]).seconds))}`,
    );
  const [ours, theirs] = [sets.slice(0, 6), sets.slice(6, 12)].map((team) =>
    team.map(({ paste }) => paste).join("\n\n"),
  );
  const goals = [
    ...[
      "252 Atk Garchomp Outrage",
      "252 SpA Latios Draco Meteor",
      "252+ Atk Kingambit Kowtow Cleave",
    ].flatMap((goal) => ["--survive", goal]),
    ...["Earthquake vs. 252 HP / 0 Def Heatran", "Stone Edge vs. 0 HP / 0 Def Charizard"].flatMap(
      (goal) => ["--ko", goal],
    ),
    ...["--outspeed", "0 Spe Gholdengo"],
  ];
  time("the baseline, a duel", ["duel", "3", "6"]);
  time("team, six against six", ["team", ours, "--against", theirs, "--format", "gen9ou"]);
  time("team, against a whole format", ["team", ours, "--threats", "--format", "gen9ou"]);
  time("spread, six goals", ["spread", "Landorus-Therian", ...goals]);
  time("spread, six goals and the nature", [
    "spread",
    "Landorus-Therian",
    ...goals,
    "--choose-nature",
  ]);
}

if (earlier) {
  console.log("skipped: it has no earlier build to compare");
} else {
  const sets = ask([
    "team",
    "Mew",
    "--format",
    "gen9ou",
    "--threats",
    "--top",
    "100",
  ]).teams[0].threats.map(readSet);
  compareHits(makeHits(sets));
  timeSearches(sets);
}
