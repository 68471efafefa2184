// `pokemon rank` for the whole dex against the same ranking by @pkmn/data, start-up included.
import assert from "node:assert/strict";
import { join } from "node:path";
import { arbitro, medianOf, report, root, timed } from "./measure.mjs";

const ours = () => timed(arbitro, ["pokemon", "rank", "--json"]);
const theirs = () => timed(process.execPath, [join(root, "bench/peers/pokemon-rank.mjs")]);

/** @param {{output: string}} run */
function standings({ output }) {
  /** @type {Record<string, number>[]} */
  const ranking = JSON.parse(output).ranking;
  return ranking.map(({ number, wins, ties, losses }) => [number, wins, ties, losses]);
}

assert.deepEqual(standings(ours()), standings(theirs()));
report(
  "pokemon rank",
  medianOf(21, () => ours().seconds),
  "@pkmn/data",
  medianOf(3, () => theirs().seconds),
);
