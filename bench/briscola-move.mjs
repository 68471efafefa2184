// How long Briscola's players take over a move, and the review over a game, on one core.
import { join } from "node:path";
import { arbitro, build, duration, medianOf, report, root, timed } from "./measure.mjs";

const lines = timed(join(build, "bench-briscola-move"), []).output.trim().split("\n");
const players = Object.fromEntries(
  lines.map((line) => {
    const [name, mean, slowest] = line.split(" ");
    return [name, { mean: Number(mean), slowest: Number(slowest) }];
  }),
);

const { portable, ...levels } = players;
for (const [name, { mean, slowest }] of Object.entries(levels)) {
  console.log(`a move by ${name}: ${duration(mean)}, and ${duration(slowest)} at the most`);
}
report("a move by expert", players.expert.mean, "with the portable kernel", portable.mean);

const words = ["briscola", "review", join(root, "examples/briscola-match.txt"), "--threads", "1"];
console.log(`a review: ${duration(medianOf(3, () => timed(arbitro, words).seconds))}`);
