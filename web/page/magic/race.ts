// A line of play, turn by turn. The players keep the names that they have on the board.
import type { Creature, Party, Play, Race, Turn } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { notes, panel } from "../ui/parts.js";
import { capitalised, counted, listed } from "../ui/words.js";
import { roles, runsOf, type Role } from "./board.js";
import { fatesOf, type Fate } from "./fates.js";
import { playsOf } from "./outcome.js";
import { total } from "./players.js";
import { shownTile } from "./tile.js";

const mostLanes = 20;

const playerNamed = (number: number): Role => (number === 1 ? "attacker" : "defender");

interface Fighter {
  creature: Creature;
  fate: Fate;
}

interface Lane {
  attacker: Fighter;
  blockers: Fighter[];
}

function lanesOf(turn: Turn): Lane[] {
  const fighters = (role: Role): Fighter[] => {
    const fates = fatesOf(turn, role);
    return turn.board[role].creatures.map((one) => ({
      creature: one,
      fate: fates.get(one.number),
    }));
  };
  const blocks = (blocker: number, attacker: number) =>
    turn.blocks[blocker - 1] === attacker ||
    turn.more_blocks?.some((more) => more.blocker === blocker && more.attacker === attacker);
  const defenders = fighters("defender");
  const attackers = new Set(turn.attackers);
  return fighters("attacker")
    .filter(({ creature }) => attackers.has(creature.number))
    .map((attacker) => ({
      attacker,
      blockers: defenders.filter(({ creature }) =>
        blocks(creature.number, attacker.creature.number),
      ),
    }));
}

function looks({ creature, fate }: Fighter): string {
  const { name, power, toughness, keywords, condition, attachments } = creature;
  return JSON.stringify([name, power, toughness, keywords, condition, attachments, fate]);
}

function drawLane({ attacker, blockers }: Lane, copies: number): Child {
  const tiles = runsOf(blockers, looks).map(({ first, copies: alike }) =>
    shownTile(first.creature, first.fate, alike * copies),
  );
  return h(
    "div",
    { class: "pairing" },
    shownTile(attacker.creature, attacker.fate, copies),
    tiles.length > 0
      ? h("div", { class: "blockers" }, h("span", { class: "spoken" }, "Blocked by "), tiles)
      : h("p", { class: "slot" }, "Unblocked"),
  );
}

function drawLanes(turn: Turn): Child {
  const runs = runsOf(lanesOf(turn), (lane) => [lane.attacker, ...lane.blockers].map(looks).join());
  const rest = runs.slice(mostLanes).reduce((sum, { copies }) => sum + copies, 0);
  return [
    runs.slice(0, mostLanes).map(({ first, copies }) => drawLane(first, copies)),
    rest > 0 && h("p", { class: "support" }, `And ${counted(rest, "more attacker")}.`),
  ];
}

/** In a turn of the board's defender, the answer calls that player the attacker. */
function totalsOf(turn: Turn, player: Role): Child {
  const role = player === playerNamed(turn.player) ? "attacker" : "defender";
  const { life, poison } = turn.board[role];
  const poisoned = turn[`${role}_poison`] ?? poison;
  return h(
    "span",
    {},
    `${capitalised(player)}: `,
    [total(life, turn[`${role}_life`]), " life"],
    poisoned > 0 && [", ", total(poison, poisoned), " poison"],
  );
}

function playWords(turn: Turn, { kind, step, responds, source, targets }: Play): string {
  const party = ({ side, creature, name }: Party) => {
    const player = `the ${playerNamed(side === "attacker" ? turn.player : 3 - turn.player)}`;
    const label =
      name ?? (creature && (turn.board[side].creatures[creature - 1]?.label ?? "token"));
    return label ? `${player}'s ${label}` : player;
  };
  const deed = kind === "cast" ? "cast" : "activated";
  const aim = targets.length > 0 ? ` on ${listed(targets.map(party))}` : "";
  return `${responds ? "In response" : step}, ${party(source)} is ${deed}${aim}.`;
}

/** The library words the choices before blocks by this turn's roles. */
function remarksOn(turn: Turn): string[] {
  const lead = turn.player === 2 ? "With the roles changed: " : "";
  const choices = (turn.before_blocks ?? []).map((line) => `${lead}${line}.`);
  return [...choices, ...playsOf(turn, (play) => playWords(turn, play))];
}

function drawTurn(turn: Turn): Child {
  const attacks = turn.attackers.length > 0 || turn.tokens?.some((token) => token.attacks);
  const deed = turn.score.lethal ? "attacks and wins" : attacks ? "attacks" : "holds back";
  return h(
    "li",
    { class: `turn ${playerNamed(turn.player)}` },
    h("h3", {}, `Turn ${turn.turn}: the ${playerNamed(turn.player)} ${deed}`),
    drawLanes(turn),
    notes(remarksOn(turn)),
    h(
      "p",
      { class: "totals" },
      roles.map((player) => totalsOf(turn, player)),
    ),
  );
}

export function turnByTurn(title: string, line: readonly Turn[]): Child {
  return line.length > 0 && panel(title, h("ol", { class: "turns" }, line.map(drawTurn)));
}

export function raceVerdict({ winner, turn, turns_searched, by_a_turn }: Race): string {
  if (winner)
    return `The ${playerNamed(winner)} wins on turn ${turn}${by_a_turn ? ", by a turn" : ""}`;
  if (turns_searched === 0) return "It is not known who wins";
  return `Neither can force a win in ${counted(turns_searched, "turn")}`;
}
