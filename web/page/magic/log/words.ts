// What a log says happened, in words.
import type * as Answers from "../../../package/src/magic/answers.js";
import { listed } from "../../ui/words.js";
import { chanceWords } from "../advice.js";
import { runsOf } from "../board.js";
import { lastTurnOf, type Turn } from "./turns.js";

const results = { won: "Won", lost: "Lost", drawn: "Drawn" };
const endings = { play: "", concession: ", by concession", time: ", on time" };

export function resultWords(game: Answers.LoggedGame): string {
  const turn = lastTurnOf(game);
  const when = turn > 0 ? `on turn ${turn}` : "before the first turn";
  return `${game.result ? results[game.result] : "Breaks off"} ${when}`;
}

export const endingWords = ({ ending }: Answers.LoggedGame) => endings[ending ?? "play"];

const dates = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function dateWords({ started }: Answers.LoggedGame): string | undefined {
  const date = new Date(1000 * (started ?? NaN));
  return Number.isNaN(date.getTime()) ? undefined : dates.format(date);
}

export function deedWords({ attacker, combat }: Turn): string {
  if (attacker === "player") return combat ? "you attack" : "you do not attack";
  return attacker ? "the opponent attacks" : "skipped";
}

/** Equal neighbours are counted, since tokens come by the dozen. */
function gathered(labels: string[]): string {
  const runs = runsOf(labels, (label) => label);
  return listed(runs.map(({ first, copies }) => (copies > 1 ? `${copies} × ${first}` : first)));
}

function attackLine({ attacker, attackers }: Answers.LoggedCombat): string {
  const labels = attackers.map(
    ({ label, joined, at_player }) =>
      `${label}${joined ? " (joining later)" : ""}${at_player ? "" : " (at a planeswalker or a battle)"}`,
  );
  return `${attacker === "player" ? "You attack" : "The opponent attacks"} with ${gathered(labels)}.`;
}

function blockLine({ attacker, attackers, blockers }: Answers.LoggedCombat): string {
  const blocks = blockers.flatMap(({ label, blocks }) =>
    blocks.map((number) => `${attackers[number - 1]?.label ?? "an attacker"} with ${label}`),
  );
  if (blocks.length === 0) return "Nothing blocks.";
  return `${attacker === "player" ? "The opponent blocks" : "You block"} ${gathered(blocks)}.`;
}

function tollLines(isYou: boolean, all: Answers.LoggedFighter[], before: number, after: number) {
  const [loses, goes] = isYou
    ? ["You lose", "You go"]
    : ["The opponent loses", "The opponent goes"];
  const lost = all.filter(({ lost }) => lost).map(({ label }) => label);
  return [
    ...(lost.length > 0 ? [`${loses} ${gathered(lost)}.`] : []),
    ...(after === before ? [] : [`${goes} from ${before} to ${after} life.`]),
  ];
}

export function combatLines(combat: Answers.LoggedCombat): string[] {
  const isOwn = combat.attacker === "player";
  return [
    attackLine(combat),
    blockLine(combat),
    ...tollLines(isOwn, combat.attackers, combat.attacker_life_before, combat.attacker_life),
    ...tollLines(!isOwn, combat.blockers, combat.defender_life_before, combat.defender_life),
  ];
}

/** `now` is the turn of the game that the prospects count from. */
export function prospectWords({ forced, turn, estimate }: Answers.Prospects, now: number) {
  if (!forced || !turn) return estimate !== null && `About ${chanceWords(estimate)} to win`;
  return `A forced ${forced} on turn ${now + turn - 1}${turn > 1 ? ", with no new cards" : ""}`;
}
