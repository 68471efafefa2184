// What a combat's answer says has become of each creature.
import type { Outcome, Step } from "../../package/src/magic/answers.js";
import type { Role } from "./board.js";

export type Fate = "dies" | "returns" | "exiled" | "bounced" | undefined;

/** The creatures that the story takes off the battlefield, and does not bring back. */
export function departures(steps: readonly Step[] = [], role: Role): Map<number, Fate> {
  const fates = new Map<number, Fate>();
  for (const { kind, side, creatures } of steps.flatMap(({ events }) => events)) {
    for (const number of side === role ? creatures : []) {
      if (kind === "exiled" || kind === "bounced") fates.set(number, kind);
      if (kind === "returns") fates.delete(number);
    }
  }
  return fates;
}

/** By number, with the new tokens. One that died and was then exiled has died. */
export function fatesOf(combat: Outcome | undefined, role: Role): Map<number, Fate> {
  const fates = departures(combat?.steps, role);
  const after = (role === "attacker" ? combat?.attackers_after : combat?.blockers_after) ?? [];
  const all = [
    ...after.map(({ fate }, place) => ({ fate, number: place + 1 })),
    ...(combat?.tokens ?? []).filter(({ side }) => side === role),
  ];
  for (const { fate, number } of all) {
    if (fate === "dies" || fate === "returns") fates.set(number, fate);
  }
  return fates;
}
