// `magic block` and `magic attack` on four kinds of board where nearly every group of blockers, or
// every pairing of them, has to be reckoned with. One core, start-up included. The baseline is
// the same boards with no keywords.
import { arbitro, duration, earlier, measure, median, seeded, sized, timed } from "./measure.mjs";

const BOARDS = sized(20);

/** @typedef {(count: number, keywords?: string) => string[]} Draw random creatures */
/** @typedef {{command: string, life: number, sides: (draw: Draw) => string[][]}} Kind */

/** @type {Record<string, Kind>} */
const KINDS = {
  "a 12/12 double-striking trampler against 15 with lifelink": {
    command: "block",
    life: 20,
    sides: (draw) => [["12/12 double strike, trample, lifelink"], draw(15, "lifelink")],
  },
  "25 with deathtouch and trample against 25": {
    command: "block",
    life: 60,
    sides: (draw) => [draw(25, "deathtouch, trample"), draw(25)],
  },
  "15 against 15 with lifelink": {
    command: "block",
    life: 20,
    sides: (draw) => [draw(15), draw(15, "lifelink")],
  },
  "15 with menace against 15": {
    command: "attack",
    life: 40,
    sides: (draw) => [draw(15, "menace"), draw(15)],
  },
};

/** @param {Kind} kind @param {number} seed */
function question({ command, life, sides }, seed) {
  const below = seeded(1000 * life + seed);
  const [attackers, blockers] = sides((count, keywords = "") =>
    Array.from({ length: count }, () => `${1 + below(6)}/${1 + below(7)} ${keywords}`),
  );
  return [
    ...["magic", command, "--life", String(life), "--json", "--threads", "1"],
    ...attackers.flatMap((creature) => ["-a", creature]),
    ...blockers.flatMap((creature) => ["-b", creature]),
  ];
}

for (const [name, kind] of Object.entries(KINDS)) {
  const job = `magic ${kind.command}, ${name}`;
  const questions = Array.from({ length: BOARDS }, (_, seed) => question(kind, seed));
  let proven = 0;
  const figures = await measure(5, (build) => {
    const runs = questions.map((words) => timed(build.arbitro, words));
    proven = runs.filter(({ output }) => JSON.parse(output).proven).length;
    const seconds = runs.map((run) => run.seconds);
    return { [`${job}, median`]: median(seconds), [`${job}, slowest`]: Math.max(...seconds) };
  });
  if (earlier) continue;
  const plain = questions.map((words) => words.map((word) => word.replace(/ .*/, "")));
  const baseline = median(plain.map((words) => timed(arbitro, words).seconds));
  const [middle, slowest] = Object.values(figures);
  console.log(
    `${job}: ${proven} of ${BOARDS} proven; median ${duration(middle)}, which is ` +
      `${(middle / baseline).toFixed(1)} times the baseline; slowest ${duration(slowest)}`,
  );
}
