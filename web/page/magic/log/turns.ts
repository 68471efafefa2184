// A game of a log, turn by turn.
import type { Decision, LoggedCombat, LoggedGame } from "../../../package/src/magic/answers.js";

export type Mark = "mistake" | "unsure";

/** One of which there is something to say. */
export interface Turn {
  number: number;
  combat: LoggedCombat | undefined;
  decision: Decision | undefined;
  mark: Mark | undefined;
  isStale: boolean;
  /** Whose it was. That is not known of a stale turn in which no attack was seen. */
  attacker: LoggedCombat["attacker"] | undefined;
}

/** A finding that something could explain is never called a mistake. */
export function markOf({ mistake, finding }: Decision): Mark | undefined {
  if (mistake) return "mistake";
  return finding ? "unsure" : undefined;
}

export function countOf(mark: Mark, games: readonly LoggedGame[]): number {
  return games.flatMap(({ decisions }) => decisions).filter((each) => markOf(each) === mark).length;
}

export const hasFinding = ({ decisions }: LoggedGame) => decisions.some(markOf);

export const lastTurnOf = ({ life }: LoggedGame) => life.at(-1)?.turn ?? 0;

function turnOf(game: LoggedGame, number: number): Turn {
  const combat = game.combats.find(({ turn }) => turn === number);
  const decision = game.decisions.find(({ turn }) => turn === number);
  return {
    number,
    combat,
    decision,
    mark: decision && markOf(decision),
    isStale: game.stale_turns.includes(number) || (combat?.stale ?? false),
    attacker:
      combat?.attacker ?? (decision && (decision.step === "attack" ? "player" : "opponent")),
  };
}

export function turnsOf(game: LoggedGame): Turn[] {
  const told = [...game.combats, ...game.decisions].map(({ turn }) => turn);
  const numbers = [...new Set([...told, ...game.stale_turns])].sort((a, b) => a - b);
  return numbers.map((number) => turnOf(game, number));
}

/** The turn that a game opens on. */
export function firstToShow(turns: readonly Turn[]): Turn | undefined {
  const marked = (wanted: Mark) => turns.find(({ mark }) => mark === wanted);
  return marked("mistake") ?? marked("unsure") ?? turns[0];
}

export interface Spot {
  game: number;
  turn: number;
}

/** The finding that comes next after a spot, or before it. The last is followed by the first. */
export function findingFrom(games: readonly LoggedGame[], from: Spot, by: 1 | -1) {
  const spots = games.flatMap(({ number, decisions }) =>
    decisions.filter(markOf).map(({ turn }): Spot => ({ game: number, turn })),
  );
  if (by < 0) spots.reverse();
  const isBeyond = ({ game, turn }: Spot) => by * (game - from.game || turn - from.turn) > 0;
  return spots.find(isBeyond) ?? spots[0];
}
