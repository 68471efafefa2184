// The project's transcript cases, as questions that both builds can be asked.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root, scratchFolder } from "./support.mjs";

/** Holds a copy of examples/, as a transcript's folder does. */
export const caseFolder = scratchFolder();
cpSync(join(root, "examples"), join(caseFolder, "examples"), { recursive: true });

const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => `${folder}/${name}`);

const examples = Object.fromEntries(
  filesIn("examples").map((path) => [path, readFileSync(join(root, path))]),
);

const shell = (script) => execFileSync("bash", ["-c", script], { cwd: caseFolder });

/** `line` is the tool's words in a shell's quoting, and `source` a command that makes its input. */
export function caseOf(line, source) {
  const words = shell(`printf '%s\\0' ${line}`).toString().split("\0").slice(0, -1);
  return { words, files: { ...examples, "-": source ? shell(source) : "" } };
}

/** Whether a line uses nothing of the shell but its quotes. */
const isPlain = (line) => !/[|<>;&$`\\*'"()]/.test(line.replace(/'[^']*'|"[^"$`\\]*"/g, ""));

const asking = /^\$ (?:((?:printf|echo|sed) .*?) +\| +)?arbitro ((?:magic|pokemon|briscola) .*)/gm;

/** The cases that run the tool once, with its input from printf, echo or sed if it has any. */
function casesIn(path) {
  const text = readFileSync(join(root, path), "utf8").replaceAll("\\\n", " ");
  return [...text.matchAll(asking)]
    .map(([, source, line]) => [
      line.replace(/( \| (head|tail|grep|cut|wc|sed) | 2>).*/, ""),
      source,
    ])
    .filter(([line, source = ""]) => isPlain(line) && isPlain(source))
    .map(([line, source]) => caseOf(line, source));
}

/**
 * A terminal, outside programs, curl and the data folder's path belong to the tool, and no two builds
 * draw the same seed when none is given.
 */
function comparable({ words }) {
  const [, command, ...rest] = words;
  if (command === "play" || ["import", "update"].includes(rest[0])) return false;
  if (command === "arena" && rest.some((word) => /[/ ]/.test(word))) return false;
  return !["deal", "arena"].includes(command) || words.includes("--seed");
}

export const transcripts = ["README.md", ...filesIn("docs"), ...filesIn("tests/cases")]
  .filter((path) => existsSync(join(root, path)))
  .map((path) => ({ path, cases: casesIn(path).filter(comparable) }))
  .filter(({ cases }) => cases.length > 0);
