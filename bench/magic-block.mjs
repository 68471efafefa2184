// `magic block` against an integer program under HiGHS, each on one core, start-up included. The
// program has a variable for each attacker and group of at most three blockers, and HiGHS is not
// charged for making it. Operands choose the sizes; the default is 8, 12, 16 and 20 a side.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeBoard } from "./inputs/magic-boards.mjs";
import { arbitro, duration, earlier, measure, median, medianOf } from "./measure.mjs";
import { report, scratch, sized, timed } from "./measure.mjs";

/** @typedef {import("./inputs/magic-boards.mjs").Board} Board */

const BOARDS = sized(12);
const PEER_BOARDS = 5;
const MATERIAL = 1000; // one point of material outweighs any life

/** @param {Board} board */
const words = ({ attackers, blockers, life }) => [
  ...attackers.flatMap((creature) => ["-a", creature]),
  ...blockers.flatMap((creature) => ["-b", creature]),
  "--life",
  String(life),
];

/** @param {string} command @param {Board} board */
const ask = (command, board, tool = arbitro) =>
  timed(tool, ["magic", command, ...words(board), "--json", "--threads", "1"]);

/** Every set of at most `most` numbers from `first` up to `end`.
 * @param {number} first @param {number} end @param {number} most @returns {number[][]} */
function groups(first, end, most) {
  /** @type {number[][]} */
  const all = [[]];
  for (let one = first; most > 0 && one < end; one++) {
    all.push(...groups(one + 1, end, most - 1).map((rest) => [one, ...rest]));
  }
  return all;
}

/** The referee says what each group does, and refuses those that are illegal.
 * @param {Board} board */
function program({ attackers, blockers, life }) {
  const AMPLE = 1000;
  const fights = attackers.flatMap((_, attacker) =>
    groups(0, blockers.length, 3).map((group) => ({ attacker, group })),
  );
  const requests = fights.map(({ attacker, group }) => {
    const blocking = group.map((blocker) => `${blockers[blocker]}, blocks 1`);
    const board = { attackers: [attackers[attacker]], blockers: blocking, life: AMPLE };
    return `${JSON.stringify(["magic", "combat", ...words(board)])}\n`;
  });
  const { stdout } = spawnSync(arbitro, ["batch"], {
    input: requests.join(""),
    maxBuffer: 2 ** 30,
  });
  const answers = String(stdout).trim().split("\n");
  const columns = fights
    .map((fight, at) => ({ ...fight, name: `x${at}`, ...JSON.parse(answers[at]) }))
    .filter((column) => !column.error);

  /** @param {(column: typeof columns[0]) => number} amount */
  const sum = (amount) =>
    columns
      .filter((column, at) => at === 0 || amount(column) !== 0)
      .map((column) => `${amount(column) < 0 ? "" : "+"}${amount(column)} ${column.name}`)
      .join("\n ");
  const sections = [
    ["Minimize", sum(({ score }) => MATERIAL * score.material + score.life)],
    [
      "Subject To",
      ...attackers.map((_, at) => `${sum(({ attacker }) => Number(attacker === at))} = 1`),
      ...blockers.map((_, at) => `${sum(({ group }) => Number(group.includes(at)))} <= 1`),
      `${sum((column) => AMPLE - column.defender_life)} <= ${life - 1}`,
      `${sum((column) => column.defender_poison)} <= 9`,
    ],
    ["Binary", ...columns.map(({ name }) => name)],
    ["End\n"],
  ];
  return sections.map((lines) => lines.join("\n ")).join("\n");
}

const folder = scratch();
writeFileSync(join(folder, "options"), "threads = 1\nmip_rel_gap = 0\n");

/** Checks that the answer is at least as good as HiGHS's. @param {Board} board */
function peerSeconds(board) {
  writeFileSync(join(folder, "blocks.lp"), program(board));
  const peer = timed(process.env.HIGHS ?? "highs", ["--options_file", "options", "blocks.lp"], {
    cwd: folder,
  });
  const optimum = Math.round(Number(/Primal bound\s+(\S+)/.exec(peer.output)?.[1]));
  const { score } = JSON.parse(ask("block", board).output);
  if (!/Infeasible/.test(peer.output)) {
    assert.ok(!score.lethal && MATERIAL * score.material + score.life <= optimum);
  }
  return peer.seconds;
}

/** @param {string} command @param {Board[]} boards */
async function survey(command, boards) {
  const job = `magic ${command}, ${boards[0].attackers.length} a side`;
  let proven = 0;
  const figures = await measure(5, (build) => {
    const runs = boards.map((board) => ask(command, board, build.arbitro));
    proven = runs.filter(({ output }) => JSON.parse(output).proven).length;
    const seconds = runs.map((run) => run.seconds);
    return { [`${job}, median`]: median(seconds), [`${job}, slowest`]: Math.max(...seconds) };
  });
  if (earlier) return;
  const [middle, slowest] = Object.values(figures).map(duration);
  console.log(`${job}: ${proven} of ${boards.length} proven; median ${middle}, slowest ${slowest}`);
}

for (const size of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [8, 12, 16, 20]) {
  const boards = Array.from({ length: BOARDS }, (_, seed) => makeBoard(size, seed));
  await survey("block", boards);
  await survey("attack", boards);
  if (earlier || size > 20) continue;
  const some = boards.slice(0, PEER_BOARDS);
  const ours = some.map((board) => medianOf(5, () => ask("block", board).seconds));
  const job = `magic block, ${size} a side, median of ${PEER_BOARDS} boards`;
  report(job, median(ours), "HiGHS", median(some.map(peerSeconds)));
}
