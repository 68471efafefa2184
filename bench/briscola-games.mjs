// Random games through the public API against a bare bitboard loop, on one core.
import { join } from "node:path";
import { build, median, report, timed } from "./measure.mjs";

const GAMES = 2_000_000;

const runs = Array.from({ length: 5 }, () =>
  timed(join(build, "bench-briscola-games"), [String(GAMES)])
    .output.split("\n")
    .map(Number),
);
const [whole, byCard, bare] = [0, 1, 2].map((loop) => median(runs.map((run) => run[loop])));
report(`${GAMES} random games, played out`, whole, "a bare loop", bare);
report(`${GAMES} random games, a call a card`, byCard, "a bare loop", bare);
console.log(`${(GAMES / whole / 1e6).toFixed(2)} million games a second, played out`);
