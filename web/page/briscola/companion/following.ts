// The screen during a deal: the table, the line that says what to tap, the pad and four buttons.
import { t } from "../../language/messages.js";
import { fill, h, newId, type Child } from "../../ui/dom.js";
import { button } from "../../ui/parts.js";
import { canAdvise } from "./advice.js";
import { board } from "./board.js";
import type { TableTap } from "./deal.js";
import { openExchanges } from "./dialogs.js";
import { Pad } from "./pad.js";
import { mayShowPartner } from "./partner.js";
import type { Position } from "./position.js";
import { lastTap, nextTap } from "./prompt.js";

export interface FollowingActions {
  tapCard(card: string): void;
  tap(tap: TableTap): void;
  undo(): void;
  advise(): void;
  more(): void;
}

/** It keeps its place and the focus while it cannot be used. */
function tool(label: string, mark: "hint" | undefined, isUsable: boolean, act: () => void) {
  return button(label, mark, () => isUsable && act(), { "aria-disabled": !isUsable });
}

export class Following {
  readonly element: HTMLElement;
  readonly #actions: FollowingActions;
  readonly #board = h("section", { class: "baize", "aria-label": t("Table") });
  readonly #last = h("p", { class: "last-tap" });
  readonly #next = h("p", { class: "next", id: newId() });
  readonly #pad: Pad;
  readonly #tools = h("div", { class: "tools" });
  readonly #undo: HTMLElement;

  constructor(actions: FollowingActions) {
    this.#actions = actions;
    this.#pad = new Pad(this.#next, (card) => actions.tapCard(card));
    this.#undo = button(t("Undo"), "undo", () => actions.undo());
    const prompt = h("div", { class: "prompt", role: "status" }, this.#last, this.#next);
    const parts = [this.#board, prompt, this.#pad.element, this.#tools];
    this.element = h("div", { class: "following" }, parts);
  }

  /** The exchange ends as the partner's hand may be shown, so they share a place. */
  #ruleTool(position: Position): Child {
    const { deal, state, step, exchanges } = position;
    const tap = (chosen: TableTap) => this.#actions.tap(chosen);
    if (!exchanges[0] && state && mayShowPartner(deal, state)) {
      return tool(t("Partner's hand"), undefined, step === "play", () =>
        tap({ kind: "partner-shows" }),
      );
    }
    const exchange = () => openExchanges(position, tap);
    return deal.rules === "brisca" && tool(t("Swap"), undefined, exchanges.length > 0, exchange);
  }

  /** `said` stands in place of what the last tap did. */
  show(position: Position, said: Child): void {
    this.element.dataset.step = position.step;
    this.element.dataset.yours = String(canAdvise(position) || position.step === "draw");
    fill(this.#board, board(position));
    fill(this.#last, said || lastTap(position));
    fill(this.#next, nextTap(position));
    this.#pad.show(position);
    fill(
      this.#tools,
      this.#undo,
      tool(t("Advice"), "hint", canAdvise(position), () => this.#actions.advise()),
      this.#ruleTool(position),
      button(t("More"), "plus", () => this.#actions.more()),
    );
  }

  focus(): void {
    this.#pad.focus();
  }
}
