// `pokemon rank` for the whole dex against the same ranking by @pkmn/data, start-up included.
import assert from "node:assert/strict";
import { join } from "node:path";
import { arbitro, earlier, measureOne, medianOf, report, root, timed } from "./measure.mjs";

const ours = (tool = arbitro) => timed(tool, ["pokemon", "rank", "--json"]);
const theirs = () => timed(process.execPath, [join(root, "bench/peers/pokemon-rank.mjs")]);

/** @param {{output: string}} run */
function standings({ output }) {
  /** @type {Record<string, number>[]} */
  const ranking = JSON.parse(output).ranking;
  return ranking.map(({ number, wins, ties, losses }) => [number, wins, ties, losses]);
}

const seconds = await measureOne("pokemon rank", 101, (build) => ours(build.arbitro).seconds);
if (!earlier) {
  assert.deepEqual(standings(ours()), standings(theirs()));
  const peer = medianOf(3, () => theirs().seconds);
  report("pokemon rank", seconds, "@pkmn/data", peer);
}
