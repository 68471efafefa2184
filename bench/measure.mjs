// What every benchmark shares: where the programs are, timing them, and printing ratios.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** The build that is measured: $ARBITRO_BUILD, or the one that bench/run makes. */
export const build = process.env.ARBITRO_BUILD ?? join(root, "build/test");
export const arbitro = join(build, "arbitro");

/** A folder that is removed at exit. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "arbitro-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/**
 * Runs a program to its end, and throws if it fails.
 * @param {string} program
 * @param {string[]} words
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {{seconds: number, output: string}} the wall-clock time, start-up included
 */
export function timed(program, words, options = {}) {
  const start = process.hrtime.bigint();
  const run = spawnSync(program, words, { maxBuffer: 2 ** 30, ...options });
  const seconds = Number(process.hrtime.bigint() - start) / 1e9;
  if (run.status !== 0) {
    throw new Error(`${program} ${words.join(" ")} failed: ${run.error ?? run.stderr}`);
  }
  return { seconds, output: String(run.stdout ?? "") };
}

/** @param {number[]} values */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * The median of several measurements.
 * @param {number} times
 * @param {() => number} measure
 */
export function medianOf(times, measure) {
  return median(Array.from({ length: times }, measure));
}

/**
 * A seeded source of whole numbers below a bound (a 32-bit xorshift).
 * @param {number} seed
 * @returns {(bound: number) => number}
 */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return Math.floor(((state >>> 0) / 2 ** 32) * bound);
  };
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds < 1 ? `${Number((1000 * seconds).toPrecision(3))} ms` : `${seconds.toFixed(2)} s`;
}

/**
 * Prints one comparison.
 * @param {string} job
 * @param {number} ours seconds
 * @param {string} peer
 * @param {number} theirs seconds
 */
export function report(job, ours, peer, theirs) {
  const ratio = Number((theirs / ours).toPrecision(3));
  console.log(`${job}: ${duration(ours)}; ${peer}: ${duration(theirs)}; ratio ${ratio}`);
}
