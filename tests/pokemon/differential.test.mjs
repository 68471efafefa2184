// Arbitro's damage beside that of @smogon/calc and @pkmn/sim, and its formats beside the validator's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Dex, TeamValidator } from "@pkmn/sim";
import { calculated } from "./oracles/calculator.mjs";
import { CALCULATOR, SIMULATOR } from "./oracles/differences.mjs";
import { askAll, effort, makeHits, wordsOf } from "./oracles/hits.mjs";
import { simulated } from "./oracles/simulator.mjs";

const USES = 3;

/** Each hit with its answer, but for those that an oracle is known to differ on. */
function comparable(hits, differences, more = []) {
  const answers = askAll(hits.map((hit) => [...wordsOf(hit), ...more]));
  const kept = hits
    .map((hit, at) => ({ hit, answer: answers[at] }))
    .filter(({ hit, answer }) => answer.reliable && !differences.some(([, is]) => is(hit, answer)));
  assert.ok(kept.length > 0.7 * hits.length, `only ${kept.length} of ${hits.length} are compared`);
  return kept;
}

for (let gen = 1; gen <= 9; gen++) {
  test(`generation ${gen} has the calculator's damage`, () => {
    const hits = makeHits(gen, 600 * effort).map((hit) => {
      return { ...hit, hits: [Dex.forGen(gen).moves.get(hit.move).multihit].flat().at(-1) };
    });
    const kept = comparable(hits, CALCULATOR);
    for (const { hit, answer } of kept) {
      assert.deepEqual([answer.min, answer.max], calculated(hit), JSON.stringify(hit));
    }
  });

  test(`its lines read back to the same damage`, () => {
    // A line that names no ability is read with its species' only one.
    const isOpen = ({ species }) => gen <= 2 || Dex.forGen(gen).species.get(species).abilities[1];
    const hits = makeHits(gen, 1000 * effort).filter(
      (hit) => isOpen(hit.attacker) && isOpen(hit.defender),
    );
    const answers = askAll(hits.map(wordsOf)).filter(({ max, reliable }) => reliable && max > 0);
    const again = askAll(answers.map(({ line }) => ["pokemon", "damage", line, "--gen", gen]));
    // Set damage may go by HP or EVs that its line does not show.
    const misread = answers
      .map((answer, at) => ({ ...answer, back: again[at] }))
      .filter(({ power, min, max, back }) => power && (back.min !== min || back.max !== max));
    // So may a rare thing such as the Iron Ball that lets a terrain act, and then the reader is told.
    assert.ok(misread.length <= answers.length / 500, misread.map(({ line }) => line).join("\n"));
    for (const { line, back } of misread)
      assert.ok(
        back.warnings.some(({ code }) => code === "other-result-in-line"),
        line,
      );
  });
}

for (let gen = 3; gen <= 9; gen++) {
  test(`generation ${gen} leaves the simulator's HP after each of ${USES} uses`, () => {
    const hits = makeHits(gen, 150 * effort).map((hit) => ({
      ...hit,
      doubles: false,
      crit: false,
    }));
    for (const { hit, answer } of comparable(hits, SIMULATOR, ["--explain"])) {
      // In generations 3 and 4 the simulator rounds types and items in its own way.
      const leeway = gen <= 4 ? 5 * answer.hits[0] : 0;
      const wanted = simulated(hit, USES);
      const found = answer.lowest.hp.slice(0, wanted.length);
      const near = found.map((hp, use) =>
        Math.abs(hp - wanted[use]) <= leeway * (use + 1) ? wanted[use] : hp,
      );
      assert.deepEqual(near, wanted, JSON.stringify(hit));
    }
  });
}

function breaches(format, names) {
  const validator = new TeamValidator(format);
  for (const rule of ["moves", "abilities", "misc"])
    validator.ruleTable.delete(`obtainable${rule}`);
  const faults = (team) => validator.validateTeam(structuredClone(team)) ?? [];
  const team = names.map((name) => {
    const form = validator.dex.species.get(name);
    const set = { species: name, item: form.requiredItems?.[0], moves: ["Rest"], evs: { hp: 1 } };
    const sets = Object.values(form.abilities).map((ability) => ({ ...set, ability }));
    return sets.find((each) => !validator.validateSet(structuredClone(each), {})) ?? sets[0];
  });
  return faults(team);
}

test("the validator takes each team that is built for a format", () => {
  const formats = ["gen9ou", "gen9uu", "gen9vgc2024regg", "gen9vgc2025regi", "gen8ubers", "gen5ou"];
  const questions = formats.map((format) => ["pokemon", "build", "--format", format, "--next", 20]);
  askAll(questions).forEach((answer, at) => {
    for (const { team } of [answer, ...answer.next]) {
      assert.deepEqual(
        breaches(
          formats[at],
          team.map(({ name }) => name),
        ),
        [],
        formats[at],
      );
    }
  });
  assert.notDeepEqual(breaches("gen9ou", ["Koraidon"]), []);
});
