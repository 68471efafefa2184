// The card table. Each part is drawn again only when it changes, so that only new cards move.
import type { Best, Card, State } from "../../package/src/briscola/answers.js";
import { doubleTapMs } from "../shell/double-taps.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { verdict } from "../ui/parts.js";
import { capitalised, counted } from "../ui/words.js";
import { chance, prospect } from "./chances.js";
import { cardBack, cardFace, suitIcon, suitOf } from "./deck/card.js";
import { suitName } from "./deck/names.js";
import { nameOf, pattern, shownCard } from "./pattern.js";
import { commentary, computer, ending, seatName, you } from "./seats.js";

const back = () => h("span", { class: "card" }, cardBack());

function seatPlate({ points, match, to_move }: State, seat: number): Child {
  const carried = match?.format === "two-rounds" ? match.carried[seat - 1] : undefined;
  return [
    h("b", {}, seatName(seat), to_move === seat && h("i", { title: "To play" }, " ●")),
    h("span", { class: "points" }, points[seat - 1]),
    match?.format === "best-of" && h("small", {}, counted(match.wins[seat - 1] ?? 0, "round")),
    match?.round === 2 && carried !== undefined && h("small", {}, `+ ${carried} carried`),
  ];
}

function stock({ stock: left, turn_up }: State): Child {
  if (!turn_up) return [];
  const suit = suitOf(turn_up);
  const trumps = `${capitalised(suitName(suit, pattern()))} are trumps`;
  return [
    left > 0 && h("div", { class: "pack" }, shownCard(turn_up, "turn-up"), back()),
    left === 0 && suitIcon(suit, pattern()),
    h("p", {}, trumps),
    h("p", {}, left > 0 ? `${left} to draw` : "None to draw"),
  ];
}

/** The trick on the table; between tricks, the one just taken. */
function trick(state: State): Child {
  const taken = state.table.length === 0 ? state.tricks.at(-1) : undefined;
  const leader = taken?.leader ?? (state.to_move === you ? computer : you);
  const cards = taken?.cards ?? state.table;
  return cards.map((card, place) => {
    const seat = place === 0 ? leader : you + computer - leader;
    const kind = `${seat === you ? "yours" : "theirs"} ${place === cards.length - 1 ? "new" : ""}`;
    const shown = shownCard(card, kind);
    if (taken?.winner === seat) shown.append(h("span", { class: "tally" }, `+${taken.points}`));
    return shown;
  });
}

/** A drawn card takes the place of the one played, so that the others stay under the thumb. */
function placed(hand: readonly Card[], before: readonly (Card | undefined)[]) {
  const drawn = hand.filter((card) => !before.includes(card));
  return before.map((card) => (card && hand.includes(card) ? card : drawn.shift()));
}

export class Table {
  readonly element: HTMLElement;
  readonly #play: (card: Card) => void;
  readonly #plates = [you, computer].map((seat) => h("div", { class: `plate seat-${seat}` }));
  readonly #theirs = h("div", { class: "hand theirs", role: "img" });
  readonly #yours = h("div", { class: "hand yours", role: "group", "aria-label": "Your hand" });
  readonly #stock = h("div", { class: "stock" });
  readonly #trick = h("div", { class: "trick", role: "group", "aria-label": "The trick" });
  readonly #said = h("p", { class: "commentary", role: "status" });
  readonly #end = h("div", { class: "ending" });
  #places: (Card | undefined)[] = [undefined, undefined, undefined];
  #trickDrawn = "";
  #isYourTurn = false;
  /** The place that a card has just been played from. */
  #resting: number | undefined;
  #restTimer = 0;

  constructor(play: (card: Card) => void) {
    this.#play = play;
    this.element = h(
      "section",
      { class: "felt", "aria-label": "Table" },
      [this.#plates[1], this.#theirs, this.#stock, this.#trick, this.#said],
      [this.#plates[0], this.#yours, this.#end],
    );
    const ignoreDisabled = (event: Event) => {
      if ((event.target as Element).closest("[aria-disabled=true]")) event.stopPropagation();
    };
    this.element.addEventListener("click", ignoreDisabled, { capture: true });
  }

  /** The card drawn to a place, or the button that ends a round, must not take a key's second press. */
  #rest(place: number | undefined): void {
    this.#resting = place;
    clearTimeout(this.#restTimer);
    if (place !== undefined) this.#restTimer = setTimeout(() => this.#rest(undefined), doubleTapMs);
    this.#disable();
  }

  #disable(): void {
    [...this.#yours.children].forEach((held, place) => {
      const disabled = !this.#isYourTurn || place === this.#resting;
      if (held.matches("button")) held.setAttribute("aria-disabled", String(disabled));
    });
    const onward = this.#end.querySelector("button");
    onward?.setAttribute("aria-disabled", String(this.#resting !== undefined));
  }

  #heldCard(card: Card | undefined, place: number, hint: Best | undefined): Child {
    if (!card) return h("span", { class: "card" });
    const option = hint?.options.find((each) => each.card === card);
    const best = hint?.card === card;
    const advice = option && `, ${prospect(option)}${best ? ", best" : ""}`;
    const attributes = {
      class: best ? "card advised" : "card",
      "data-key": `hand-${place}`,
      onclick: () => {
        this.#rest(place);
        this.#play(card);
      },
    };
    const label = option && [best && icon("check"), chance(option)];
    return h(
      "button",
      attributes,
      cardFace(card, pattern()),
      spoken(nameOf(card), advice),
      label && h("span", { class: "tally", "aria-hidden": true }, label),
    );
  }

  /** `onward` is the button that follows a finished round. */
  show(state: State, hint: Best | undefined, onward: HTMLElement): void {
    const hadFocus = this.element.contains(document.activeElement);
    const theirs = state.hands[computer - 1] ?? [];
    this.#places = placed(state.hands[you - 1] ?? [], this.#places);
    this.element.dataset.turn = state.finished
      ? "over"
      : state.to_move === you
        ? "yours"
        : "theirs";
    this.element.dataset.played = String(state.played.length);
    this.#plates.forEach((plate, index) => fill(plate, seatPlate(state, index + 1)));
    this.#theirs.setAttribute("aria-label", `Arbitro holds ${counted(theirs.length, "card")}`);
    fill(this.#theirs, theirs.map(back));
    fill(this.#stock, stock(state));
    fill(
      this.#yours,
      this.#places.map((card, place) => this.#heldCard(card, place, hint)),
    );
    fill(this.#end, state.finished && [verdict(...ending(state)), onward]);
    this.#isYourTurn = state.to_move === you;
    this.#disable();
    if (this.#said.textContent !== commentary(state)) fill(this.#said, commentary(state));

    const drawing = `${pattern()} ${state.played.join()}`;
    if (drawing !== this.#trickDrawn) fill(this.#trick, trick(state));
    this.#trickDrawn = drawing;
    if (hadFocus && !this.element.querySelector("button:focus")) this.focus();
  }

  focus(): void {
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  /** On a phone the table is above the screen while its settings are on it. */
  reveal(): void {
    this.element.scrollIntoView({ block: "nearest" });
  }
}
