// One question, from start to exit, against Node doing nothing. Both include starting a process.
import { arbitro, medianOf, report, timed } from "./measure.mjs";

const questions = [
  ["magic", "duel", '[[2,2],[1,1,"DF"]]'],
  ["pokemon", "duel", "Venusaur", "Charizard"],
  ["briscola", "score", "Ac As 3d 3h 3s Ah Kd", "3d Ad Ac As Ah"],
];

const idle = medianOf(41, () => timed(process.execPath, ["-e", ""]).seconds);
for (const words of questions) {
  const seconds = medianOf(201, () => timed(arbitro, words).seconds);
  report(words.slice(0, 2).join(" "), seconds, "node -e ''", idle);
}
