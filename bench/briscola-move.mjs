// How long Briscola's players take over a move, and the review over a game, on one core.
import { join } from "node:path";
import { duration, earlier, measure, measureOne, report, root, timed } from "./measure.mjs";

/** A single move is too short to compare between builds. @type {Record<string, number>} */
const slowest = {};

const means = await measure(earlier ? 3 : 1, ({ programs }) => {
  const lines = timed(join(programs, "bench-briscola-move"), []).output.trim().split("\n");
  return Object.fromEntries(
    lines.map((line) => {
      const [name, mean, most] = line.split(" ");
      slowest[`a move by ${name}`] = Number(most);
      return [`a move by ${name}`, Number(mean)];
    }),
  );
});

const words = ["briscola", "review", join(root, "examples/briscola-match.txt"), "--threads", "1"];
const review = await measureOne("a review", 5, ({ arbitro }) => timed(arbitro, words).seconds);

if (!earlier) {
  const { "a move by portable": portable, ...levels } = means;
  for (const [job, mean] of Object.entries(levels)) {
    console.log(`${job}: ${duration(mean)}, and ${duration(slowest[job])} at the most`);
  }
  report("a move by expert", means["a move by expert"], "with the portable kernel", portable);
  console.log(`a review: ${duration(review)}`);
}
