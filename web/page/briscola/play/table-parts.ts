// The parts of the table that are only looked at.
import type { State } from "../../../package/src/briscola/answers.js";
import { t, tPlural } from "../../language/messages.js";
import { h, type Child } from "../../ui/dom.js";
import { capitalised } from "../../ui/words.js";
import { cardBack, suitIcon, suitOf } from "../deck/card.js";
import { suitName } from "../deck/names.js";
import { nameOf, pattern, shownCard } from "../pattern.js";
import { isInPairs, isShared, playersOfCards, positionOf, seatName, seatsOf } from "./seats.js";
import { sideName, viewer, viewersPartner } from "./seats.js";

const back = () => h("span", { class: "card" }, cardBack());

const turnMark = (state: State, seat: number) =>
  state.to_move === seat && h("i", { title: t("To play") }, " ●");

function matchNote({ match }: State, side: number): string | false {
  if (match?.format === "best-of") {
    return tPlural("{count} round", "{count} rounds", match.wins[side - 1] ?? 0);
  }
  return match?.round === 2 && t("+ {points} carried", { points: match.carried[side - 1] ?? 0 });
}

/** Each side's points. */
export function plates(state: State): Child {
  return state.points.map((points, index) => {
    const side = index + 1;
    const note = matchNote(state, side);
    return h(
      "div",
      { class: `plate ${positionOf(state, side)}` },
      h("b", {}, h("span", {}, sideName(state, side)), !isInPairs(state) && turnMark(state, side)),
      h("span", { class: "points" }, points),
      note && h("small", {}, note),
    );
  });
}

/** Partners show each other their hands once the stock is gone. */
function otherHand(state: State, seat: number, isCovered: boolean): HTMLElement {
  const cards = state.hands[seat - 1] ?? [];
  const name = seatName(state, seat);
  if (seat === viewersPartner(state) && state.stock === 0 && !isCovered) {
    const attributes = {
      class: "hand theirs",
      role: "group",
      "aria-label": t("Your partner's hand"),
    };
    return h(
      "div",
      attributes,
      cards.map((card) => shownCard(card)),
    );
  }
  const label = tPlural("{name} holds {count} card", "{name} holds {count} cards", cards.length, {
    name,
  });
  return h("div", { class: "hand theirs", role: "img", "aria-label": label }, cards.map(back));
}

export function otherSeats(state: State, isCovered: boolean): Child {
  const others = seatsOf(state).filter((seat) => seat !== viewer(state));
  return others.map((seat) => {
    const name = seatName(state, seat);
    const isPartner = seat === viewersPartner(state) && !isShared(state);
    return h(
      "div",
      { class: `seat ${positionOf(state, seat)} ${state.to_move === seat ? "to-move" : ""}` },
      h("b", {}, isPartner ? t("{name}, your partner", { name }) : name),
      otherHand(state, seat, isCovered),
    );
  });
}

export function stock({ stock: left, turn_up }: State): Child {
  if (!turn_up) return [];
  const suit = suitOf(turn_up);
  return [
    left > 0 && h("div", { class: "pack" }, shownCard(turn_up, "turn-up"), back()),
    left === 0 && suitIcon(suit, pattern()),
    h("p", {}, capitalised(t("{suit} are trumps", { suit: suitName(suit, pattern()) }))),
    h("p", {}, left > 0 ? t("{count} to draw", { count: left }) : t("None to draw")),
  ];
}

/** The trick on the table, each card before its player; between tricks, the one just taken. */
export function trick(state: State): Child {
  const taken = state.table.length === 0 ? state.tricks.at(-1) : undefined;
  const cards = taken?.cards ?? state.table;
  const seats = playersOfCards(state).slice(-cards.length);
  return cards.map((card, place) => {
    const seat = seats[place] ?? 0;
    const shown = shownCard(
      card,
      `${positionOf(state, seat)} ${place === cards.length - 1 ? "new" : ""}`,
    );
    shown.setAttribute("aria-label", `${seatName(state, seat)}: ${nameOf(card)}`);
    if (taken?.winner === seat) shown.append(h("span", { class: "tally" }, `+${taken.points}`));
    return shown;
  });
}
