// What is said about the game as it stands.
import type { State, Swap, Trick } from "../../../package/src/briscola/answers.js";
import type { Signal } from "../../../package/src/briscola/questions.js";
import { t, tPlural } from "../../language/messages.js";
import { theCard } from "../pattern.js";
import {
  isInPairs,
  isShared,
  isYou,
  isYourSide,
  playersOfCards,
  seatName,
  sideName,
} from "./seats.js";

/** "74 to 46", with the greatest figure first. */
function scoreOf(figures: number[]): string {
  const [first = 0, second = 0, third] = [...figures].sort((a, b) => b - a);
  if (third === undefined) return t("{first} to {second}", { first, second });
  return t("{first} to {second} to {third}", { first, second, third });
}

function roundResult(state: State): string {
  const { winner } = state;
  const score = scoreOf(state.points);
  if (!winner) return t("A draw, {score}", { score });
  if (isInPairs(state) && isShared(state))
    return t("{names} win, {score}", { names: sideName(state, winner), score });
  if (isInPairs(state)) {
    return isYourSide(state, winner)
      ? t("Your pair wins, {score}", { score })
      : t("The other pair wins, {score}", { score });
  }
  if (isYou(state, winner)) return t("You win, {score}", { score });
  return t("{name} wins, {score}", { name: seatName(state, winner), score });
}

function matchResult(state: State, winner: number, figures: number[]): string {
  const score = scoreOf(figures);
  if (!winner) return t("The match is drawn, {score}", { score });
  if (isInPairs(state) && isShared(state))
    return t("{names} win the match, {score}", { names: sideName(state, winner), score });
  if (isInPairs(state)) {
    return isYourSide(state, winner)
      ? t("Your pair wins the match, {score}", { score })
      : t("The other pair wins the match, {score}", { score });
  }
  if (isYou(state, winner)) return t("You win the match, {score}", { score });
  return t("{name} wins the match, {score}", { name: seatName(state, winner), score });
}

/** The headline of a finished round, and a line that supports it. */
export function ending(state: State): [string, string] {
  const { match } = state;
  const result = roundResult(state);
  if (!match) return [result, ""];
  const figures = match.format === "two-rounds" ? match.points : match.wins;
  if (match.winner !== null) {
    const last = t("Round {round}: {result}.", { round: match.round, result });
    return [matchResult(state, match.winner, figures), last];
  }
  const standing = figures.map((figure, index) => `${sideName(state, index + 1)} ${figure}`);
  return [result, t("The match: {standing}.", { standing: standing.join(", ") })];
}

export function swapWords(state: State, { seat, given, taken }: Swap): string {
  const cards = { given: theCard(given), taken: theCard(taken) };
  if (isYou(state, seat)) return t("You swapped {given} for {taken}.", cards);
  return t("{name} swapped {given} for {taken}.", { name: seatName(state, seat), ...cards });
}

export function takenWords(state: State, { winner, points }: Trick): string {
  if (isYou(state, winner))
    return tPlural("You took {count} point.", "You took {count} points.", points);
  const name = seatName(state, winner);
  return tPlural("{name} took {count} point.", "{name} took {count} points.", points, { name });
}

function cardWords(state: State, seat: number): string {
  const card = theCard(state.played.at(-1) ?? "");
  const isLead = state.table.length === 1;
  if (isYou(state, seat))
    return isLead ? t("You led {card}.", { card }) : t("You played {card}.", { card });
  const values = { name: seatName(state, seat), card };
  return isLead ? t("{name} led {card}.", values) : t("{name} played {card}.", values);
}

function takingWords(state: State, { winner, points }: Trick): string {
  const name = seatName(state, winner);
  if (!isYou(state, winner)) {
    if (points === 0) return t("{name} takes no points.", { name });
    return tPlural("{name} takes {count} point.", "{name} takes {count} points.", points, { name });
  }
  if (points === 0) return t("You take no points, and lead.");
  return tPlural("You take {count} point, and lead.", "You take {count} points, and lead.", points);
}

function playWords(state: State, mover: number): (string | false)[] {
  const last = playersOfCards(state).at(-1);
  const trick = state.tricks.at(-1);
  if (last === undefined) {
    return [
      isYou(state, mover) ? t("Your lead.") : t("{name} leads.", { name: seatName(state, mover) }),
    ];
  }
  if (!trick || state.table.length > 0) {
    return [cardWords(state, last), isYou(state, mover) && t("Your turn.")];
  }
  return [!isYou(state, last) && cardWords(state, last), takingWords(state, trick)];
}

export function commentary(state: State): string {
  if (state.to_move === null) return ending(state).join(". ").trim();
  const swap = state.swaps.at(-1);
  if (swap?.after === state.played.length) return swapWords(state, swap);
  return playWords(state, state.to_move).filter(Boolean).join(" ");
}

/** What the partner answers when asked. */
export function signalWords(signal: Signal): string {
  return {
    nothing: t("I have nothing."),
    trumps: t("I have trumps."),
    "big-card": t("I have a big card."),
    both: t("I have trumps and a big card."),
  }[signal];
}
