// Battles played by Arbitro, and then again by @pkmn/sim with the same choices and dice.
import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Teams } from "@pkmn/sim";
import { choose, halvesWon, start, stateOf } from "./battle.mjs";

export function playedByArbitro(battles) {
  const input = battles.map(({ seed, sets }) => `${seed}\t${Teams.pack(sets)}\n`).join("");
  const program = join(dirname(process.env.ARBITRO), "battles");
  const output = String(execFileSync(program, { input, maxBuffer: 2 ** 30 }));
  return output.trim().split("\n").map(JSON.parse);
}

/** The first state in which the two differ, or nothing. */
export function difference({ seed, sets }, course) {
  const battle = start(sets, seed);
  const result = course.at(-1);
  const differs = (found, wanted) =>
    isDeepStrictEqual(found, wanted) ? undefined : { found, wanted, log: battle.log };
  for (const sides of course.slice(0, -1)) {
    const found = sides.map((side) => ({ ...side, chosen: 0 }));
    const wanted = stateOf(battle, seed % 4 === 0).map((side) => ({ ...side, chosen: 0 }));
    const fault = differs(found, battle.ended ? "the end" : wanted);
    if (fault) return fault;
    choose(
      battle,
      sides.map(({ chosen }) => chosen),
    );
  }
  return result === null ? undefined : differs(result, halvesWon(battle));
}
