// The field that holds the board as text, with Undo and Redo.
import { areaField } from "../ui/field.js";
import { button } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { emptyBoard } from "./edits.js";

// These outlast a visit, so that Undo also leads back from a link to the user's own board.
const steps: string[] = [];
let present = -1;

export class BoardText {
  readonly field;
  readonly #undo = button("Undo", "undo", () => this.#move(-1));
  readonly #redo = button("Redo", "redo", () => this.#move(1));
  readonly buttons = [this.#undo, this.#redo];
  readonly #moved: () => void;

  /** `moved` hears that Undo or Redo has changed the text. */
  constructor(text: string | null, moved: () => void) {
    this.field = areaField("One creature a line, under Attackers and Blockers", text, 12, anywhere);
    this.#moved = moved;
    this.field.control.addEventListener("paste", () => this.record());
    this.field.control.addEventListener("input", () => this.#showButtons());
  }

  /** Untrimmed, so that a refusal's line number is right. No text is a board to start afresh on. */
  get file(): string {
    return this.field.given ? this.field.control.value : emptyBoard;
  }

  get #isNew(): boolean {
    return this.field.value !== steps[present]?.trim();
  }

  /** Makes the text as it stands a step. What had been undone is then gone. */
  record(): void {
    if (this.#isNew) steps.splice(++present, Infinity, this.field.control.value);
    this.#showButtons();
  }

  #showButtons(): void {
    this.#undo.setAttribute("aria-disabled", String(!this.#isNew && present === 0));
    this.#redo.setAttribute("aria-disabled", String(this.#isNew || present === steps.length - 1));
  }

  #move(by: -1 | 1): void {
    this.record();
    const text = steps[present + by];
    if (text === undefined) return;
    present += by;
    this.field.value = text;
    this.#moved();
  }
}
