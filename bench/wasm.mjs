// The solvers in WebAssembly, against the native tool on one thread. Both answer the same batch,
// and must give the same answers. It needs the package that `scripts/run web` builds.
import { arbitro, duration, earlier, measure, seeded, sized, timed } from "./measure.mjs";

const ROUNDS = 5;
const below = seeded(1);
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
  const record = timed(arbitro, ["briscola", "deal", `--seed=${seed}`]).output;
  const [hands, stock] = ["hands", "stock"].map((tag) => record.match(`${tag}: (.*)`)?.[1] ?? "");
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
  const asked = questions.slice(0, sized(questions.length));
  const input = asked.map((words) => `${JSON.stringify([...words, "--threads=1"])}\n`).join("");
  const figures = await measure(ROUNDS, async (build) => {
    const native = timed(build.arbitro, ["batch", "--threads=1"], { input });
    const wasm = await (await import(build.packageUrl)).load();
    const start = performance.now();
    const { stdout } = wasm.exec(["batch"], { files: { "-": input } });
    const seconds = (performance.now() - start) / 1000;
    if (stdout !== native.output) throw new Error(`${job}: the two builds disagree`);
    return { [`${job}, in WebAssembly`]: seconds, [`${job}, native`]: native.seconds };
  });
  if (earlier) continue;
  const [ours, theirs] = Object.values(figures);
  const times = (ours / theirs).toFixed(2);
  console.log(`${job}: ${duration(ours)}; native: ${duration(theirs)}; ${times} times as long`);
}
