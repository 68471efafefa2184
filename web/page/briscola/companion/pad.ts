// The 40 keys. They never move, so that the thumb learns them, and they are one stop for Tab.
import type { Card } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { fill, h } from "../../ui/dom.js";
import { cardLetter, suitIcon, suitOf } from "../deck/card.js";
import { suitColour } from "../deck/suits.js";
import { nameOf, pattern } from "../pattern.js";
import type { Position } from "./position.js";

/** The keys run down the columns, two columns to a suit. */
const rows = 5;
const strides: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  ArrowRight: rows,
  ArrowLeft: -rows,
};

const isOpen = (key: Element) => key.getAttribute("aria-disabled") === "false";

export class Pad {
  readonly element = h("div", { class: "pad", role: "group" });
  readonly #tap: (card: Card) => void;
  #keys: HTMLElement[] = [];
  #drawn = "";

  /** `prompt` is the line that says what to tap. */
  constructor(prompt: HTMLElement, tap: (card: Card) => void) {
    this.#tap = tap;
    this.element.setAttribute("aria-labelledby", prompt.id);
    this.element.addEventListener("keydown", (event) => this.#move(event));
    this.element.addEventListener("focusin", () => this.#placeTabStop());
  }

  #key(card: Card): HTMLElement {
    const attributes = {
      type: "button",
      "data-key": card,
      "--suit": suitColour(suitOf(card), pattern()),
      onclick: () => this.#tap(card),
    };
    const face = [h("b", {}, cardLetter(card, pattern())), suitIcon(suitOf(card), pattern())];
    return h("button", attributes, h("span", { "aria-hidden": true }, face));
  }

  /** An arrow goes to the nearest key that way which can be tapped, and round the ends. */
  #move(event: KeyboardEvent): void {
    const stride = strides[event.key];
    if (!stride || event.altKey || event.metaKey) return;
    event.preventDefault();
    const keys = this.#keys;
    const start = keys.indexOf(event.target as HTMLElement) + stride;
    const onward = keys.map((_, steps) =>
      keys.at((start + steps * Math.sign(stride)) % keys.length),
    );
    onward.find((key) => key && isOpen(key))?.focus();
  }

  #placeTabStop(): void {
    const stop =
      this.#keys.find((key) => key === document.activeElement) ?? this.#keys.find(isOpen);
    for (const key of this.#keys) key.tabIndex = key === stop ? 0 : -1;
  }

  focus(): void {
    this.#keys.find(isOpen)?.focus({ preventScroll: true });
  }

  show({ pack, open, hand }: Position): void {
    const cards = pack.map(({ card }) => card);
    const drawing = `${pattern()} ${cards.join()}`;
    if (drawing !== this.#drawn) {
      this.#keys = cards.map((card) => this.#key(card));
      fill(this.element, this.#keys);
    }
    this.#drawn = drawing;
    cards.forEach((card, place) => {
      const key = this.#keys[place];
      const isHeld = hand.includes(card);
      const name = nameOf(card);
      key?.setAttribute("aria-label", isHeld ? t("{card}, in your hand", { card: name }) : name);
      key?.setAttribute("aria-disabled", String(!open.includes(card)));
      key?.classList.toggle("held", isHeld);
    });
    this.#placeTabStop();
  }
}
