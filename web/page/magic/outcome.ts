// A combat's result and its steps, in words.
import type { Combat, Side, Step, Unmodelled } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { notes, panel, verdict } from "../ui/parts.js";
import { capitalised, counted, shortList } from "../ui/words.js";

const mostEvents = 100;

function losses(side: Side, dead: number[], noun: string): string {
  const names = dead.map((number) => side.creatures[number - 1]?.name);
  const named = dead.length <= 2 && names.every((name) => typeof name === "string");
  return named ? shortList(names as string[], 2) : counted(dead.length, noun);
}

function headline(combat: Combat): string {
  const { life, poison } = combat.board.defender;
  const lost = life - combat.defender_life;
  const poisoned = combat.defender_poison - poison;
  if (combat.loss)
    return combat.loss === "poison" ? "The defender dies of poison" : "The defender loses";
  if (lost === 0 && poisoned > 0) return `The defender gets ${poisoned} poison`;
  if (lost === 0) return `The defender stays at ${life}`;
  return `The defender ${lost > 0 ? "falls" : "rises"} to ${combat.defender_life}`;
}

export function combatVerdict(combat: Combat): HTMLElement {
  const { board, attackers_dead, blockers_dead } = combat;
  const sides = [
    ["attacker", losses(board.attacker, attackers_dead, "creature")],
    ["defender", losses(board.defender, blockers_dead, "creature")],
  ].filter(([, lost]) => lost !== "");
  const deaths = sides.map(([player, lost]) => `The ${player} loses ${lost}.`).join(" ");
  const doubt = !combat.proven && " The division of damage is the best found, and not proven.";
  return verdict(headline(combat), deaths || "No creature dies.", doubt);
}

function stepList({ title, events }: Step): HTMLElement {
  const items = events
    .slice(0, mostEvents)
    .map(({ text, rule }) =>
      h("li", {}, capitalised(text), ". ", rule && h("small", {}, `rule ${rule}`)),
    );
  const more = events.length > mostEvents && h("li", {}, `And ${events.length - mostEvents} more.`);
  return h("div", {}, h("h3", {}, title), h("ol", { class: "steps" }, items, more));
}

export function working({ steps = [], unmodelled }: Unmodelled & { steps?: Step[] }): Child {
  // The board itself shows who attacks and who blocks.
  const told = steps
    .map((step) => ({
      ...step,
      events: step.events.filter(({ kind }) => !["attacks", "blocks"].includes(kind)),
    }))
    .filter(({ events }) => events.length > 0);
  const omitted = unmodelled.map(({ name, text }) => `${name}: ${text.join(" ")}`);
  return [
    omitted.length > 0 && panel("Card text that is left out", notes(omitted)),
    told.length > 0 && panel("Step by step", told.map(stepList)),
  ];
}
