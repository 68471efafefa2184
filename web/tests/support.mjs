// What the web tests share: the built package, and the native tool to compare it with.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const built = join(root, "build/web");

/** @type {typeof import("../package/src/index.js")} */
export const { load, ArbitroError } = await import(
  pathToFileURL(join(built, "package/index.js")).href
);

/** A folder outside the checkout, removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "arbitro-web-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const tool = resolve(process.env.ARBITRO ?? join(root, "build/arbitro"));
const home = scratchFolder();

/**
 * Runs the native tool with an empty data folder.
 * @param {string[]} words
 * @param {string} [cwd]
 */
export function native(words, cwd = home) {
  const env = { ...process.env, XDG_DATA_HOME: home };
  const options = { cwd, env, input: "", maxBuffer: 1 << 28 };
  const { status, stdout, stderr, error } = spawnSync(tool, words, options);
  if (error) throw error;
  return { status, stdout: stdout.toString(), stderr: stderr.toString() };
}
