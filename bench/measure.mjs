// What every benchmark shares: where the programs are, timing them, and printing ratios.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** @typedef {{programs: string, arbitro: string, packageUrl: string}} Build */
/** @typedef {Record<string, number>} Figures seconds, by the name of the job */

/**
 * @param {string} tree
 * @returns {Build}
 */
function buildIn(tree, programs = join(tree, "build/test")) {
  const packageUrl = pathToFileURL(join(tree, "build/web/package/index.js")).href;
  return { programs, arbitro: join(programs, "arbitro"), packageUrl };
}

/** The build that is measured: $ARBITRO_BUILD, or the one that bench/run makes. */
const current = buildIn(root, process.env.ARBITRO_BUILD);
export const { arbitro } = current;

/** Under `bench/run --against`, an earlier commit's build takes the place of every peer. */
export const earlier = process.env.BENCH_AGAINST ? buildIn(process.env.BENCH_AGAINST) : undefined;

/**
 * A count of rounds or inputs, which `bench/run --quick` cuts to a hundredth.
 * @param {number} count
 */
export const sized = (count) => (process.env.BENCH_QUICK ? Math.ceil(count / 100) : count);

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
 * The median of each of the current build's figures. An earlier build takes turns with it, and each
 * figure is then printed with the new time over the old.
 * @param {number} rounds
 * @param {(build: Build) => Figures | Promise<Figures>} take
 * @returns {Promise<Figures>}
 */
export async function measure(rounds, take) {
  const sides = [current, ...(earlier ? [earlier] : [])].map((build) => {
    return { build, runs: /** @type {Figures[]} */ ([]) };
  });
  for (let round = 0; round < sized(rounds); round++) {
    // Neither always goes first, which would give the other the warmer caches.
    for (const { build, runs } of round % 2 ? [...sides].reverse() : sides) {
      runs.push(await take(build));
    }
  }
  const [now, before] = sides.map(({ runs }) => {
    const jobs = Object.keys(runs[0]);
    return Object.fromEntries(jobs.map((job) => [job, median(runs.map((run) => run[job]))]));
  });
  for (const job of Object.keys(before ?? {}).filter((job) => job in now)) {
    const ratio = (now[job] / before[job]).toFixed(3);
    console.log(`${ratio}  ${job}: ${duration(now[job])}; before: ${duration(before[job])}`);
  }
  return now;
}

/**
 * The same for one figure.
 * @param {string} job
 * @param {number} rounds
 * @param {(build: Build) => number | Promise<number>} seconds
 */
export async function measureOne(job, rounds, seconds) {
  return (await measure(rounds, async (build) => ({ [job]: await seconds(build) })))[job];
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
