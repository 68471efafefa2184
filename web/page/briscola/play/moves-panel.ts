// The panel under the thumb: a hint, taking back, and asking the partner.
import type { Best, State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { fill, h } from "../../ui/dom.js";
import { button, row } from "../../ui/parts.js";
import { advice, lastTrick, swaps } from "./asides.js";
import { RulesNote } from "./rules-note.js";
import { isPersonsTurn } from "./seats.js";
import { beforeLastMove } from "./take-back.js";
import { hasComputerPartner, isTalkAllowed, mayAsk } from "./talk.js";

export interface Requests {
  hint(): void;
  takeBack(): void;
  askPartner(): void;
}

/** A button that is off stays in the order of Tab, and does nothing. */
function offerable(label: string, mark: "hint" | "undo" | "talk", act: () => void) {
  const element: HTMLElement = button(label, mark, () => {
    if (element.getAttribute("aria-disabled") !== "true") act();
  });
  return { element, offer: (is: boolean) => element.setAttribute("aria-disabled", String(!is)) };
}

export class MovesPanel {
  readonly element: HTMLElement;
  readonly #hint;
  readonly #back;
  readonly #ask;
  readonly #advice = h("div", { class: "stack advice", role: "status" });
  readonly #last = h("div", { class: "stack close" });
  readonly #rules: RulesNote;

  constructor(requests: Requests, leaving: AbortSignal) {
    this.#hint = offerable(t("Hint"), "hint", requests.hint);
    this.#back = offerable(t("Take back"), "undo", requests.takeBack);
    this.#ask = offerable(t("Ask partner"), "talk", requests.askPartner);
    this.#ask.element.hidden = true;
    this.#rules = new RulesNote(leaving);
    const buttons = row(this.#hint.element, this.#ask.element, this.#back.element);
    this.element = h(
      "div",
      { class: "panel stack" },
      buttons,
      this.#advice,
      this.#last,
      this.#rules.element,
    );
  }

  /** A hint would show a hand that `isCovered`. */
  show(state: State, hint: Best | undefined, isCovered: boolean): void {
    this.#hint.offer(isPersonsTurn(state) && !isCovered);
    this.#back.offer(beforeLastMove(state) !== undefined);
    this.#ask.offer(mayAsk(state) && !isCovered);
    this.#ask.element.hidden = !hasComputerPartner(state) || !isTalkAllowed(state);
    fill(this.#advice, hint && advice(hint));
    fill(this.#last, lastTrick(state), swaps(state));
    this.#rules.show(state);
  }
}
