// A combat's result and its steps, in words.
import type { Combat, Outcome, Play, Side, Step } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { notes, panel } from "../ui/parts.js";
import { capitalised, counted, shortList } from "../ui/words.js";
import { roles, runsOf, type Role } from "./board.js";
import { honestVerdict } from "./doubts.js";
import { fatesOf, type Fate } from "./fates.js";

const mostEvents = 100;

/** The kinds of event that a player chooses, or must know of to block. */
const openingKinds = ["targets", "crews", "given up", "taps", "declines", "created"];
const openingSteps = ["Beginning of combat", "Declare attackers"];

/** A combat, with the board that it began on. */
export type Played = Outcome & Pick<Combat, "board">;

function named(side: Side, numbers: number[]): string {
  const names = numbers.map((number) => side.creatures[number - 1]?.name);
  const hasNames = numbers.length <= 2 && names.every((name) => typeof name === "string");
  return hasNames ? shortList(names as string[], 2) : counted(numbers.length, "creature");
}

function headline(combat: Played): string {
  const { life, poison } = combat.board.defender;
  const lost = life - combat.defender_life;
  const poisoned = combat.defender_poison - poison;
  const loss = combat.loss === "keep-life" ? null : combat.loss;
  if (combat.score.attacker_loses)
    return loss ? "Both players lose" : "The attacker loses the game";
  if (loss) return loss === "poison" ? "The defender dies of poison" : "The defender loses";
  if (lost === 0 && poisoned > 0) return `The defender gets ${poisoned} poison`;
  if (lost === 0) return `The defender stays at ${life}`;
  return `The defender ${lost > 0 ? "falls" : "rises"} to ${combat.defender_life}`;
}

/** Its deaths, and then its other changes. Each is false where there is none. */
function changesOf(combat: Played, role: Role): (string | false)[] {
  const fates = [...fatesOf(combat, role)];
  const those = (...wanted: Fate[]) =>
    named(
      combat.board[role],
      fates.filter(([, fate]) => wanted.includes(fate)).map(([number]) => number),
    );
  const [dead, exiled, bounced] = [those("dies", "returns"), those("exiled"), those("bounced")];
  const tokens = combat.tokens?.filter(({ side }) => side === role).length ?? 0;
  return [
    dead !== "" && `The ${role} loses ${dead}.`,
    exiled !== "" && `The ${role} has ${exiled} exiled.`,
    bounced !== "" && `The ${role} has ${bounced} bounced.`,
    tokens > 0 && `The ${role} makes ${counted(tokens, "token")}.`,
  ];
}

function changes(combat: Played): string {
  const sides = roles.map((role) => changesOf(combat, role));
  const sentences = [sides.every(([deaths]) => !deaths) && "No creature dies.", ...sides.flat()];
  return sentences.filter(Boolean).join(" ");
}

export const summaryOf = (combat: Played) => `${headline(combat)}. ${changes(combat)}`;

/** A play that is repeated is told once. */
export function playsOf({ plays = [] }: Outcome, words = ({ text }: Play) => text): string[] {
  return runsOf(plays.map(words), String).map(({ first, copies }) =>
    copies > 1 ? `${first.slice(0, -1)}, ${copies} times.` : first,
  );
}

export function combatVerdict(combat: Combat): HTMLElement {
  const caution = !combat.proven && " This is the best play that was found, and is not proven.";
  return honestVerdict(combat.doubts, headline(combat), changes(combat), caution);
}

export function tricksPlayed(combat: Combat): Child {
  const lines = notes(playsOf(combat));
  return lines && h("section", { class: "panel stack close plays" }, h("h2", {}, "Tricks"), lines);
}

export function beforeBlocks({ steps = [] }: Combat): Child {
  const lines = steps
    .filter(({ title }) => openingSteps.includes(title))
    .flatMap(({ events }) => events.filter(({ kind }) => openingKinds.includes(kind)))
    .slice(0, mostEvents)
    .map(({ text }) => `${text}.`);
  const title = h("h2", {}, "Before blocks");
  return (
    lines.length > 0 && h("section", { class: "panel stack close opening" }, title, notes(lines))
  );
}

/** A card's text that is quoted at the end has its own full stop. */
const sentence = (text: string) => capitalised(text) + (text.endsWith('."') ? "" : ".");

function stepList({ title, events }: Step): HTMLElement {
  const items = events
    .slice(0, mostEvents)
    .map(({ text, rule, kind }) =>
      h(
        "li",
        { class: kind === "triggers" && "trigger" },
        sentence(text),
        " ",
        rule && h("small", {}, `rule ${rule}`),
      ),
    );
  const more = events.length > mostEvents && h("li", {}, `And ${events.length - mostEvents} more.`);
  return h("div", {}, h("h3", {}, title), h("ol", { class: "steps" }, items, more));
}

export function working({ steps = [] }: { steps?: Step[] }): Child {
  // The board itself shows who attacks and who blocks.
  const told = steps
    .map((step) => ({
      ...step,
      events: step.events.filter(({ kind }) => !["attacks", "blocks"].includes(kind)),
    }))
    .filter(({ events }) => events.length > 0);
  return told.length > 0 && panel("Step by step", told.map(stepList));
}
