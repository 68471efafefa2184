// What the web tests share: the built package, and the native tool to compare it with.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { logPrinted, witnessed } from "./witness.mjs";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(root, "build/web");

const shipped = await import(pathToFileURL(join(built, "package/index.js")).href);
export const { ArbitroError } = shipped;
export const load = async () => witnessed(await shipped.load());

const scratch = mkdtempSync(join(tmpdir(), "arbitro-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A folder outside the checkout, removed when the tests end. */
export const scratchFolder = () => mkdtempSync(join(scratch, "part-"));

const tool = resolve(process.env.ARBITRO ?? join(root, "build/arbitro"));

/** Runs the native tool with an empty data folder. */
export function native(words, { cwd = scratch, input = "" } = {}) {
  const env = { ...process.env, XDG_DATA_HOME: scratchFolder() };
  // Writing to a pipe fails when the tool refuses its words and ends first.
  const stdin = openSync(scratchFile("input", input));
  const options = { cwd, env, stdio: [stdin, "pipe", "pipe"], maxBuffer: 1 << 28 };
  const { status, stdout, stderr, error } = spawnSync(tool, words, options);
  closeSync(stdin);
  if (error) throw error;
  logPrinted(words, stdout.toString());
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}

/** The native tool's JSON answer. */
export const nativeAnswer = (...words) => JSON.parse(native(["--json", ...words]).stdout);

/** Writes a file in a new folder, and returns its path. */
export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}
