// Who sits where. Seats count from 1 in playing order, which goes anticlockwise round the table.
import type { State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { listed } from "../../ui/words.js";
import { shownName, stockNames } from "../players.js";
import { tagOf } from "../record.js";

export const seatCount = (state: State) => state.hands.length;
export const seatsOf = (state: State) => state.hands.map((_, index) => index + 1);
export const isInPairs = (state: State) => seatCount(state) === 4;

/** The seats that are not the computer's. */
export const people = ({ record }: State) => tagOf(record, "people")?.split(" ").map(Number) ?? [1];
export const firstPerson = (state: State) => people(state)[0] ?? 1;

/** Whether people take turns at the device. None of them is then "you". */
export const isShared = (state: State) => people(state).length > 1;

export const isPerson = (state: State, seat: number) => people(state).includes(seat);
export const isYou = (state: State, seat: number) => isPerson(state, seat) && !isShared(state);
export const isPersonsTurn = (state: State) => isPerson(state, state.to_move ?? 0);

/** The seats of a side, which has the number of its first seat. */
export const seatsOfSide = (state: State, side: number) =>
  isInPairs(state) ? [side, side + 2] : [side];
export const isYourSide = (state: State, side: number) =>
  seatsOfSide(state, side).some((seat) => isYou(state, seat));

/** Who played each of the game's cards. */
export function playersOfCards(state: State): number[] {
  const count = seatCount(state);
  const from = (leader: number, cards: readonly unknown[]) =>
    cards.map((_, place) => ((leader - 1 + place) % count) + 1);
  const leader = (state.to_move ?? 1) + count - state.table.length;
  const finished = state.tricks.flatMap((trick) => from(trick.leader, trick.cards));
  return [...finished, ...from(leader, state.table)];
}

/** The seat that the table is seen from: the person who is to play, or else the last who did. */
export function viewer(state: State): number {
  const turns = [...playersOfCards(state), state.to_move ?? 0];
  return turns.findLast((seat) => isPerson(state, seat)) ?? firstPerson(state);
}

const stepsFromViewer = (state: State, seat: number) =>
  (seat - viewer(state) + seatCount(state)) % seatCount(state);

export const viewersPartner = (state: State) =>
  isInPairs(state) ? seatsOf(state).find((seat) => stepsFromViewer(state, seat) === 2) : undefined;

const positions: Partial<Record<number, string[]>> = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

export const positionOf = (state: State, seat: number) =>
  positions[seatCount(state)]?.[stepsFromViewer(state, seat)];

/** For one person a seat is named by its place, whatever a record from elsewhere calls it. */
export function seatName(state: State, seat: number): string {
  if (isShared(state)) return shownName(state.players[seat - 1], seat);
  return shownName(stockNames[seatCount(state)]?.[stepsFromViewer(state, seat)], seat);
}

export function sideName(state: State, side: number): string {
  if (isInPairs(state) && !isShared(state)) return isYourSide(state, side) ? t("Us") : t("Them");
  return listed(seatsOfSide(state, side).map((seat) => seatName(state, seat)));
}
