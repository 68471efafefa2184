// `pokemon build` against an integer program under HiGHS, each on one core, start-up included.
// Operands choose the sizes; the default is 2 to 6.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { arbitro, earlier, measureOne, report, scratch, timed } from "./measure.mjs";

/** @param {string[]} words */
const ask = (words, tool = arbitro) =>
  timed(tool, ["pokemon", ...words, "--json", "--threads", "1"]);

/** @type {{types: string[], rows: number[][]}} */
const chart = JSON.parse(ask(["chart"]).output);

/** How many species have each typing. @type {Map<string, number>} */
const counts = new Map();
for (const { types } of JSON.parse(ask(["rank"]).output).ranking) {
  const key = [...types].sort().join("/");
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
const typings = [...counts.keys()].map((key) => key.split("/").map((t) => chart.types.indexOf(t)));
const weights = [...counts.values()];

/** In eighths. @param {number[]} attacker @param {number[]} target */
function score(attacker, target) {
  const each = attacker.map((a) => target.reduce((product, t) => product * chart.rows[a][t], 8));
  return each.reduce((a, b) => a + b) / each.length;
}

// One more opponent answered outweighs any sum of margins.
const ANSWER = 64 * weights.reduce((a, b) => a + b);

/**
 * A variable for each typing, and a step for each opponent typing and margin, which may be taken
 * only if a member reaches that margin.
 * @param {number} size
 */
function program(size) {
  const members = typings.map((_, i) => `x${i}`);
  const objective = [];
  const steps = [];
  const rules = [`${members.join(" + ")} = ${size}`];
  let constant = 0;
  for (const [j, theirs] of typings.entries()) {
    const margins = typings.map((ours) => score(ours, theirs) - score(theirs, ours));
    const levels = [...new Set(margins)].sort((a, b) => a - b);
    const worths = levels.map((level) => weights[j] * (level + (level > 0 ? ANSWER : 0)));
    constant += worths[0];
    for (let k = 1; k < levels.length; k++) {
      const step = `s${j}_${k}`;
      steps.push(`${step} <= 1`);
      objective.push(`${worths[k] - worths[k - 1]} ${step}`);
      rules.push(
        `${[step, ...members.filter((_, i) => margins[i] >= levels[k])].join(" - ")} <= 0`,
      );
    }
  }
  const sections = [
    ["Maximize", objective.join("\n + ")],
    ["Subject To", ...rules],
    ["Bounds", ...steps],
    ["Binary", ...members],
    ["End\n"],
  ];
  return { constant, text: sections.map((lines) => lines.join("\n ")).join("\n") };
}

const folder = scratch();
writeFileSync(join(folder, "options"), "threads = 1\nmip_rel_gap = 0\n");
const sizes = process.argv.length > 2 ? process.argv.slice(2) : ["2", "3", "4", "5", "6"];
for (const size of sizes) {
  const words = ["build", "--size", size];
  const job = `pokemon ${words.join(" ")}`;
  const seconds = await measureOne(job, 51, (build) => ask(words, build.arbitro).seconds);
  if (earlier) continue;

  const { constant, text } = program(Number(size));
  writeFileSync(join(folder, "team.lp"), text);
  const peer = timed(process.env.HIGHS ?? "highs", ["--options_file", "options", "team.lp"], {
    cwd: folder,
  });
  const optimum = constant + Math.round(Number(/Primal bound\s+(\S+)/.exec(peer.output)?.[1]));

  const { answered, margin, proven } = JSON.parse(ask(words).output);
  assert.ok(proven);
  assert.equal(answered * ANSWER + 8 * margin, optimum);
  report(job, seconds, "HiGHS", peer.seconds);
}
