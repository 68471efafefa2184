// Random games through the public API against a bare bitboard loop, on one core.
import { join } from "node:path";
import { earlier, measure, report, sized, timed } from "./measure.mjs";

const GAMES = sized(2_000_000);
const loops = ["played out", "a call a card", "in a bare loop"];
const jobs = loops.map((loop) => `${GAMES} random games, ${loop}`);

const figures = await measure(5, ({ programs }) => {
  const lines = timed(join(programs, "bench-briscola-games"), [String(GAMES)]).output.split("\n");
  return Object.fromEntries(jobs.map((job, place) => [job, Number(lines[place])]));
});
if (!earlier) {
  const [whole, byCard, bare] = Object.values(figures);
  report(jobs[0], whole, "a bare loop", bare);
  report(jobs[1], byCard, "a bare loop", bare);
  console.log(`${(GAMES / whole / 1e6).toFixed(2)} million games a second, played out`);
}
