// The solvers in WebAssembly, against the native tool on one thread. Both answer the same batch,
// and must give the same answers. It needs the package that `scripts/run web` builds.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { arbitro, duration, median, root, seeded, timed } from "./measure.mjs";

const ROUNDS = 3;
const below = seeded(1);
const { load } = await import(pathToFileURL(join(root, "build/web/package/index.js")).href);
const wasm = await load();

const keywords = ["flying", "reach", "first strike", "deathtouch", "trample", "lifelink", "menace"];

/**
 * @template Item
 * @param {number} count
 * @param {(place: number) => Item} make
 */
const several = (count, make) => Array.from({ length: count }, (_, place) => make(place));

/** @param {number} size creatures a side */
function board(size) {
  const creature = () => {
    const abilities = keywords.filter(() => below(8) === 0);
    return `${1 + below(5)}/${1 + below(5)} ${abilities.join(", ")}`;
  };
  return several(size, () => ["-a", creature(), "-b", creature()]).flat();
}

/** @param {number} seed */
function deal(seed) {
  const { record } = wasm.briscola.deal({ seed });
  const [hands, stock] = ["hands", "stock"].map((tag) => record.match(`${tag}: (.*)`)[1]);
  return { hands, stock };
}

/** @type {Record<string, string[][]>} */
const jobs = {
  "magic block, 12 a side": several(20, () => ["magic", "block", ...board(12)]),
  "magic attack, 8 a side": several(40, () => ["magic", "attack", ...board(8)]),
  "pokemon build, sizes 2 to 6": several(100, (place) => {
    return ["pokemon", "build", `--size=${2 + (place % 5)}`, `--without=${1 + below(1025)}`];
  }),
  "briscola solve, whole deals": several(60, deal).map(({ hands, stock }) => {
    return ["briscola", "solve", "--hands", hands, "--stock", stock];
  }),
  "briscola expert, 10 games": [
    ["briscola", "arena", "expert", "greedy", "--games=10", "--seed=1"],
  ],
};

for (const [job, questions] of Object.entries(jobs)) {
  const input = questions.map((words) => `${JSON.stringify([...words, "--threads=1"])}\n`).join("");
  const pairs = several(ROUNDS, () => {
    const native = timed(arbitro, ["batch", "--threads=1"], { input });
    const start = performance.now();
    const { stdout } = wasm.exec(["batch"], { files: { "-": input } });
    const seconds = (performance.now() - start) / 1000;
    if (stdout !== native.output) throw new Error(`${job}: the two builds disagree`);
    return [seconds, native.seconds];
  });
  const [ours, theirs] = [0, 1].map((build) => median(pairs.map((pair) => pair[build])));
  const times = (ours / theirs).toFixed(2);
  console.log(`${job}: ${duration(ours)}; native: ${duration(theirs)}; ${times} times as long`);
}
