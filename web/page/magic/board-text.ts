// The field that holds the board as text, with Undo and Redo.
import { areaField } from "../ui/field.js";
import { button } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { isPresent, recordStep, stepAt, takeStep } from "./board-steps.js";
import { emptyBoard } from "./board.js";
import type { KnownCards } from "./known-cards.js";

export class BoardText {
  readonly field;
  readonly #undo = button("Undo", "undo", () => this.#move(-1));
  readonly #redo = button("Redo", "redo", () => this.#move(1));
  readonly buttons = [this.#undo, this.#redo];
  readonly #cards: KnownCards;
  readonly #moved: () => void;

  /** `moved` hears that Undo or Redo has changed the text. */
  constructor(text: string | null, cards: KnownCards, moved: () => void) {
    this.field = areaField(
      "One permanent a line, under Attackers and Blockers",
      text,
      12,
      anywhere,
    );
    this.#cards = cards;
    this.#moved = moved;
    this.field.control.addEventListener("paste", () => this.record());
    this.field.control.addEventListener("input", () => this.#showButtons());
  }

  /** Untrimmed, so that a refusal's line number is right. No text is a board to start afresh on. */
  get file(): string {
    return this.field.given ? this.field.control.value : emptyBoard;
  }

  /** Makes the text as it stands a step. */
  record(): void {
    recordStep({ text: this.field.control.value, cards: this.#cards.all() });
    this.#showButtons();
  }

  #showButtons(): void {
    const isNew = !isPresent(this.field.value);
    this.#undo.setAttribute("aria-disabled", String(!isNew && !stepAt(-1)));
    this.#redo.setAttribute("aria-disabled", String(isNew || !stepAt(1)));
  }

  #move(by: -1 | 1): void {
    this.record();
    const step = takeStep(by);
    if (!step) return;
    this.field.value = step.text;
    this.#cards.startFrom(step.cards);
    this.#moved();
  }
}
