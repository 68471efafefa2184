// The card table. The trick is drawn again only when it changes, so that only new cards move.
import type { Best, Card, State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { doubleTapMs } from "../../shell/double-taps.js";
import { fill, h, spoken, type Child } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { button } from "../../ui/parts.js";
import { chance, prospect } from "../chances.js";
import { cardFace } from "../deck/card.js";
import { nameOf, pattern, theCard } from "../pattern.js";
import { commentary, signalWords } from "./commentary.js";
import { isPersonsTurn, seatCount, viewer } from "./seats.js";
import { otherSeats, plates, stock, trick } from "./table-parts.js";
import { partnersAnswer } from "./talk.js";

type Places = readonly (Card | undefined)[];

/** A drawn card takes the place of the one played, so that the others stay under the thumb. */
function placed(hand: readonly Card[], before: Places = [undefined, undefined, undefined]) {
  const drawn = hand.filter((card) => !before.includes(card));
  return before.map((card) => (card && hand.includes(card) ? card : drawn.shift()));
}

function turnOf(state: State, isCovered: boolean): string {
  if (state.finished) return "over";
  if (isCovered) return "handing";
  return isPersonsTurn(state) ? "yours" : "theirs";
}

/** A live region reads out whatever is put in it, so the same words are left alone. */
function say(region: HTMLElement, words: string): void {
  if (region.textContent !== words) fill(region, words);
}

export class Table {
  readonly element: HTMLElement;
  readonly #play: (move: Card | "swap") => void;
  readonly #plates = h("div", { class: "plates" });
  readonly #others = h("div", { class: "other-seats" });
  readonly #answer = h("p", { class: "signal", role: "status" });
  readonly #yours = h("div", { class: "hand yours", role: "group", "aria-label": t("Your hand") });
  readonly #stock = h("div", { class: "stock" });
  readonly #trick = h("div", { class: "trick", role: "group", "aria-label": t("The trick") });
  readonly #said = h("p", { class: "commentary", role: "status" });
  readonly #swap = h("div", { class: "swap" });
  readonly #cover = h("div", { class: "ending" });
  /** By seat. */
  readonly #places = new Map<number, Places>();
  #trickDrawn = "";
  /** The place that a card has just been played from. */
  #resting: number | undefined;
  #restTimer = 0;

  constructor(play: (move: Card | "swap") => void) {
    this.#play = play;
    this.element = h(
      "section",
      { class: "felt", "aria-label": t("Table") },
      [this.#plates, this.#others, this.#answer, this.#stock, this.#trick, this.#said],
      [this.#swap, this.#yours, this.#cover],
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

  /** Nor must the card that takes the focus when a button has gone. */
  restFirstCard(): void {
    this.#rest(
      Math.max(
        0,
        [...this.#yours.children].findIndex((held) => held.matches("button")),
      ),
    );
  }

  #disable(): void {
    [...this.#yours.children].forEach((held, place) => {
      const disabled = this.element.dataset.turn !== "yours" || place === this.#resting;
      if (held.matches("button")) held.setAttribute("aria-disabled", String(disabled));
    });
    const onward = this.#cover.querySelector("button");
    onward?.setAttribute("aria-disabled", String(this.#resting !== undefined));
  }

  #heldCard(card: Card | undefined, place: number, hint: Best | undefined): Child {
    if (!card) return h("span", { class: "card" });
    const option = hint?.options.find((each) => each.card === card);
    const best = hint?.card === card;
    const name = [nameOf(card), option && prospect(option), best && t("best")];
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
      spoken(name.filter(Boolean).join(", ")),
      label && h("span", { class: "tally", "aria-hidden": true }, label),
    );
  }

  #hand(state: State, hint: Best | undefined): Child {
    const seat = viewer(state);
    const places = placed(state.hands[seat - 1] ?? [], this.#places.get(seat));
    this.#places.set(seat, places);
    return places.map((card, place) => this.#heldCard(card, place, hint));
  }

  /** Like the computer, a person swaps on their own turn, which every trick has. */
  #swapButton({ may_swap: swap, to_move }: State, hint: Best | undefined): Child {
    if (swap?.seat !== to_move || this.element.dataset.turn !== "yours") return false;
    const name = t("Swap {given} for {taken}", {
      given: theCard(swap.give),
      taken: theCard(swap.take),
    });
    const onclick = () => {
      this.restFirstCard();
      this.#play("swap");
    };
    return button(t("Swap"), hint?.swap ? "check" : undefined, onclick, {
      "aria-label": name,
      title: name,
    });
  }

  #showTrick(state: State): void {
    const drawing = `${pattern()} ${viewer(state)} ${seatCount(state)} ${state.played.join()}`;
    if (drawing !== this.#trickDrawn) fill(this.#trick, trick(state));
    this.#trickDrawn = drawing;
  }

  /** `cover` stands in place of the hand: a round's result, or a call to pass the device on. */
  show(state: State, hint: Best | undefined, cover: Child): void {
    const hadFocus = this.element.contains(document.activeElement);
    const answer = !cover && partnersAnswer(state);
    this.element.dataset.turn = turnOf(state, Boolean(cover));
    this.element.dataset.played = String(state.played.length);
    this.element.dataset.seats = String(seatCount(state));
    this.element.classList.toggle("ring", seatCount(state) > 2);
    fill(this.#plates, plates(state));
    fill(this.#others, otherSeats(state, Boolean(cover)));
    fill(this.#stock, stock(state));
    fill(this.#swap, this.#swapButton(state, hint));
    fill(this.#yours, !cover && this.#hand(state, hint));
    fill(this.#cover, cover);
    this.#disable();
    say(this.#said, commentary(state));
    say(this.#answer, answer ? signalWords(answer) : "");
    this.#showTrick(state);
    if (hadFocus && !this.element.querySelector("button:focus")) this.focus();
  }

  focus(): void {
    const first = this.#cover.querySelector("button") ?? this.#yours.querySelector("button");
    first?.focus({ preventScroll: true });
  }

  /** On a phone the table is above the screen while its settings are on it. */
  reveal(): void {
    this.element.scrollIntoView({ block: "nearest" });
  }
}
