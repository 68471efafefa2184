// Random games through the public API against a bare bitboard loop, on one core.
import { join } from "node:path";
import { build, median, report, timed } from "./measure.mjs";

const GAMES = 2_000_000;

const runs = Array.from({ length: 5 }, () =>
  timed(join(build, "bench-briscola-games"), [String(GAMES)])
    .output.split("\n")
    .map(Number),
);
const [ours, bare] = [0, 1].map((loop) => median(runs.map((run) => run[loop])));
report(`${GAMES} random games`, ours, "a bare loop", bare);
console.log(`${(GAMES / ours / 1e6).toFixed(2)} million games a second`);
