// Who sits where, and what is said about the game as it stands.
import type { Result, State } from "../../package/src/briscola/answers.js";
import { counted } from "../ui/words.js";
import { nameOf } from "./pattern.js";

export const you = 1;
export const computer = 2;

export const seatName = (seat: number) => (seat === you ? "You" : "Arbitro");

/** "You win the match, 130 to 110", with the greater figure first. */
function result(winner: Result["winner"], what: string, figures: number[]): string {
  const score = [...figures].sort((a, b) => b - a).join(" to ");
  if (!winner) return `${what ? "The match is drawn" : "A draw"}, ${score}`;
  return `${winner === you ? "You win" : "Arbitro wins"}${what}, ${score}`;
}

/** The headline of a finished round, and a line that supports it. */
export function ending({ winner, points, match }: State): [string, string] {
  const round = result(winner, "", points);
  if (!match) return [round, ""];
  const figures = match.format === "two-rounds" ? match.points : match.wins;
  if (match.winner === null) return [round, `The match: you ${figures[0]}, Arbitro ${figures[1]}.`];
  return [result(match.winner, " the match", figures), `Round ${match.round}: ${round}.`];
}

export function commentary(state: State): string {
  const [led] = state.table;
  const trick = state.tricks.at(-1);
  if (state.finished) return ending(state).join(". ").trim();
  if (led) {
    const lead = `${seatName(state.to_move === you ? computer : you)} led the ${nameOf(led)}.`;
    return state.to_move === you ? `${lead} Your turn.` : lead;
  }
  if (!trick) return state.to_move === you ? "Your lead." : "Arbitro leads.";
  const answer = trick.leader === you && `Arbitro played the ${nameOf(trick.cards[1] ?? "")}. `;
  const points = trick.points > 0 ? counted(trick.points, "point") : "no points";
  const taken = trick.winner === you ? `You take ${points}, and lead.` : `Arbitro takes ${points}.`;
  return `${answer || ""}${taken}`;
}
