// Whole deals, solved for all three leads on one core, against a baseline solver.
//
//     node bench/briscola-solve.mjs [BASELINE]      or $BRISCOLA_BASELINE
//
// The baseline is a program, or a C file to compile. It reads the lines that `batch` gets, and for
// each prints the leader's points after each of its cards, in the order given.
import { join } from "node:path";
import {
  arbitro,
  duration,
  earlier,
  measureOne,
  report,
  scratch,
  seeded,
  timed,
} from "./measure.mjs";

const DEALS = 100;
const below = seeded(1);

function shuffled() {
  const deck = [..."hdcs"].flatMap((suit) => [..."A234567JQK"].map((rank) => rank + suit));
  return Array.from({ length: deck.length }, () => deck.splice(below(deck.length), 1)[0]);
}

/** @param {string[]} deck */
function question(deck) {
  const hands = `${deck.slice(0, 3).join(" ")} / ${deck.slice(3, 6).join(" ")}`;
  return ["briscola", "solve", "--hands", hands, "--stock", deck.slice(6).join(" ")];
}

/** @param {string} path */
function compiled(path) {
  if (!path.endsWith(".c")) return path;
  const program = join(scratch(), "baseline");
  timed("cc", ["-O3", "-march=native", path, "-o", program]);
  return program;
}

const decks = Array.from({ length: DEALS }, shuffled);
const input = decks.map((deck) => `${JSON.stringify(question(deck))}\n`).join("");
const solve = (tool = arbitro) => timed(tool, ["batch"], { input });
const job = "briscola solve, a deal";
const ours = await measureOne(job, 9, (build) => solve(build.arbitro).seconds / DEALS);

const baseline = process.argv[2] ?? process.env.BRISCOLA_BASELINE;
if (baseline && !earlier) {
  const theirs = timed(compiled(baseline), [], { input });
  const answers = solve().output.split("\n");
  const values = decks.map((deck, i) => {
    const { cards } = JSON.parse(answers[i]);
    return `${cards[deck[0]]} ${cards[deck[1]]} ${cards[deck[2]]}\n`;
  });
  if (values.join("") !== theirs.output) throw new Error("the two solvers disagree");
  report(job, ours, "the baseline", theirs.seconds / DEALS);
} else if (!earlier) {
  console.log(`${job}: ${duration(ours)}; set BRISCOLA_BASELINE for a ratio`);
}
