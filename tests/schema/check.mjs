// Holds a log of answers (see tests/support/witness.h) strictly to the schema.
// Usage: check.mjs TOOL FOLDER [--every-command]
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { nameOf, strictFault } from "./validators.mjs";

/** @typedef {{ words: string[], lines: string[] }} Entry */

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { "every-command": { type: "boolean" } },
});
const [tool, folder] = positionals;

/** @param {string} text */
const linesOf = (text) => text.split("\n").filter((line) => line !== "");

/** @returns {Entry[]} */
function readLog() {
  const utf8 = new TextDecoder("utf-8", { fatal: true });
  const files = readdirSync(folder).filter((file) => file.endsWith(".jsonl"));
  const texts = new Set(files.map((file) => utf8.decode(readFileSync(join(folder, file)))));
  return [...texts].map(linesOf).map(([head, ...lines]) => ({ ...JSON.parse(head), lines }));
}

/**
 * The tool's own reading of each question: its help lists the commands that the words name.
 * @param {string[][]} questions
 * @returns {{ game: string | null, name: string }[][]}
 */
function commandsNamed(questions) {
  const input = questions.map((words) => `${JSON.stringify(["help", ...words])}\n`).join("");
  const { stdout } = spawnSync(tool, ["batch"], { input, encoding: "utf8", maxBuffer: Infinity });
  const answers = linesOf(stdout);
  if (answers.length !== questions.length) throw new Error(`${tool} did not read the questions`);
  return answers.map((line) => JSON.parse(line).commands ?? []);
}

/**
 * The name under which the schema has the answer to these words.
 * @param {string[]} words
 * @param {{ game: string | null, name: string }[]} commands
 */
function expectedName(words, commands) {
  if (words.includes("--version")) return "version";
  const asksForHelp = words.some((word) => ["help", "--help", "-h"].includes(word));
  return asksForHelp || commands.length !== 1 ? "help" : nameOf(commands[0]);
}

/**
 * @param {string} name
 * @param {string} line
 */
function judge(name, line) {
  try {
    const answer = JSON.parse(line);
    const found = "error" in answer ? "refusal" : name;
    return { found, fault: strictFault(found, answer) };
  } catch (error) {
    return { found: name, fault: `${error}` };
  }
}

const log = readLog();
const [table, ...named] = commandsNamed([[], ...log.map(({ words }) => words)]);
const [faults, answered] = [new Map(), new Set()];
log.forEach(({ words, lines }, place) => {
  for (const line of lines) {
    const { found, fault } = judge(expectedName(words, named[place]), line);
    answered.add(found);
    if (fault) faults.set(`${found}: ${fault}`, `in the answer to ${JSON.stringify(words)}`);
  }
});

// `play` has no JSON answer.
const wanted = values["every-command"] ? [...table.map(nameOf), "help", "version"] : [];
for (const name of ["refusal", ...wanted].filter((name) => name !== "briscola-play")) {
  if (!answered.has(name)) faults.set(`${name}: no test has such an answer`, `in ${folder}`);
}

for (const [fault, where] of faults) console.error(`${fault}\n  ${where.slice(0, 300)}`);
const count = log.reduce((sum, { lines }) => sum + lines.length, 0);
console.log(`${count} answers held to the schema, with ${faults.size} faults`);
process.exitCode = faults.size > 0 ? 1 : 0;
