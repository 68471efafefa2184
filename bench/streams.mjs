// The three `-` streams against plain Node scripts, on 5 million lines each, file to file.
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { arbitro, medianOf, report, root, scratch, seeded, timed } from "./measure.mjs";

const LINES = 5_000_000;
const CHUNK = 10_000;
const below = seeded(1);

function creature() {
  const abilities = [..."DFI"].filter(() => below(3) === 0).join("");
  return [below(10), 1 + below(10), ...(abilities ? [abilities] : [])];
}

const deck = [..."hdcs"].flatMap((suit) => [..."A234567JQK"].map((rank) => rank + suit));
const pile = () => deck.filter(() => below(2) === 0).join(" ");

const streams = [
  { game: "magic", command: "duel", line: () => JSON.stringify([creature(), creature()]) },
  { game: "pokemon", command: "duel", line: () => `${1 + below(1025)} ${1 + below(1025)}` },
  { game: "briscola", command: "score", line: () => `${pile()} / ${pile()}` },
];

const folder = scratch();
const questions = join(folder, "questions");

/** @param {() => string} line */
function writeQuestions(line) {
  const file = openSync(questions, "w");
  for (let done = 0; done < LINES; done += CHUNK) {
    writeSync(file, Array.from({ length: CHUNK }, () => `${line()}\n`).join(""));
  }
  closeSync(file);
}

/**
 * @param {string} program
 * @param {string[]} words
 */
function answer(program, words) {
  const path = join(folder, "answers");
  const seconds = medianOf(3, () => {
    const files = [openSync(questions, "r"), openSync(path, "w")];
    const run = timed(program, words, { stdio: [...files] });
    files.forEach((file) => closeSync(file));
    return run.seconds;
  });
  // The peer's names differ in their accents and apostrophes.
  return { seconds, gist: readFileSync(path, "latin1").replace(/^(\d+) .*/gm, "$1") };
}

for (const { game, command, line } of streams) {
  writeQuestions(line);
  const ours = answer(arbitro, [game, command, "-"]);
  const theirs = answer(process.execPath, [join(root, "bench/peers/judges.mjs"), game]);
  if (ours.gist !== theirs.gist) throw new Error(`the answers of ${game} ${command} differ`);
  report(`${game} ${command} -`, ours.seconds, "plain Node", theirs.seconds);
}
