// Whole battles beside @pkmn/sim, with the same choices and the same dice. At each turn both must
// have the same HP, substitute, status, item, stages, PP and choices, and in the end the same winner.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Teams } from "@pkmn/sim";
import { difference, playedByArbitro } from "./oracles/compare.mjs";
import { askAll, effort } from "./oracles/hits.mjs";
import { makePair } from "./oracles/pairs.mjs";

function assertSame(battles, leastWhole) {
  const courses = playedByArbitro(battles);
  battles.forEach((battle, at) => {
    const { found, wanted, log } = difference(battle, courses[at]) ?? {};
    assert.deepEqual(found, wanted, `${JSON.stringify(battle)}\n${log?.slice(-40).join("\n")}`);
  });
  const whole = courses.filter((course) => course.at(-1) !== null).length;
  assert.ok(whole >= leastWhole * battles.length, `only ${whole} were played to their end`);
}

const seeds = (count) => Array.from({ length: count * effort }, (_, at) => at + 1);

test("arbitrary sets battle as in the simulator", () => {
  assertSame(
    seeds(400).map((seed) => ({ seed, sets: makePair(seed) })),
    0.7,
  );
});

test("so do the usual sets of the one-on-one format", () => {
  const words = ["pokemon", "rank", "--battles", "--format", "gen91v1", "--against", "Garchomp"];
  const [answer] = askAll([[...words, "--budget", "1"]]);
  const usual = answer.sets.map(({ paste }) => Teams.import(paste)[0]);
  usual.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  const pairOf = (seed) => [seed, Math.floor(seed * 61.8)].map((at) => usual[at % usual.length]);
  assertSame(
    seeds(200).map((seed) => ({ seed, sets: pairOf(seed) })),
    0.99,
  );
});

test("and forms that come with an item or a weather, and moves and items of the past", () => {
  const changes = [
    { species: "Zacian", ability: "Intrepid Sword", item: "Rusted Sword", moves: ["ironhead"] },
    {
      species: "Zamazenta",
      ability: "Dauntless Shield",
      item: "Rusted Shield",
      moves: ["ironhead"],
    },
    { species: "Groudon", ability: "Drought", item: "Red Orb" },
    { species: "Castform", ability: "Forecast", moves: ["raindance", "weatherball", "splash"] },
    { moves: ["bide", "frustration", "tackle"] },
    { item: "Pink Bow", moves: ["strength"] },
  ];
  const battleOf = (seed) => {
    const [first, second] = makePair(seed);
    return { seed, sets: [{ ...first, ...changes[seed % changes.length] }, second] };
  };
  assertSame(seeds(72).map(battleOf), 0.4);
});

test("a difference is noticed", () => {
  const battle = { seed: 1, sets: makePair(1) };
  const [course] = playedByArbitro([battle]);
  course[1][0].hp += 1;
  assert.ok(difference(battle, course));
});
