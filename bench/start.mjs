// One question, from start to exit, against Node doing nothing. Both include starting a process.
import { earlier, measureOne, medianOf, report, timed } from "./measure.mjs";

const questions = [
  ["magic", "duel", '[[2,2],[1,1,"DF"]]'],
  ["pokemon", "duel", "Venusaur", "Charizard"],
  ["briscola", "score", "Ac As 3d 3h 3s Ah Kd", "3d Ad Ac As Ah"],
];

const idle = earlier ? undefined : medianOf(41, () => timed(process.execPath, ["-e", ""]).seconds);
for (const words of questions) {
  const job = words.slice(0, 2).join(" ");
  const seconds = await measureOne(job, 201, ({ arbitro }) => timed(arbitro, words).seconds);
  if (idle) report(job, seconds, "node -e ''", idle);
}
