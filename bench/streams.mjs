// The three `-` streams against plain Node scripts, on 5 million lines each, file to file.
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import {
  earlier,
  measureOne,
  medianOf,
  report,
  root,
  scratch,
  seeded,
  sized,
  timed,
} from "./measure.mjs";

const LINES = sized(5_000_000);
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
const [questions, answers] = [join(folder, "questions"), join(folder, "answers")];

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
  const files = [openSync(questions, "r"), openSync(answers, "w")];
  const { seconds } = timed(program, words, { stdio: [...files] });
  files.forEach((file) => closeSync(file));
  return seconds;
}

/** The peer's names differ in their accents and apostrophes. */
const gist = () => readFileSync(answers, "latin1").replace(/^(\d+) .*/gm, "$1");

for (const { game, command, line } of streams) {
  writeQuestions(line);
  const words = [game, command, "-"];
  const ours = await measureOne(words.join(" "), 5, ({ arbitro }) => answer(arbitro, words));
  if (earlier) continue;
  const ourGist = gist();
  const peer = [join(root, "bench/peers/judges.mjs"), game];
  const theirs = medianOf(3, () => answer(process.execPath, peer));
  if (ourGist !== gist()) throw new Error(`the answers of ${game} ${command} differ`);
  report(words.join(" "), ours, "plain Node", theirs);
}
