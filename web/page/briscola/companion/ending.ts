// The screen after the last trick: the result, the record, the next deal and the review.
import type { State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { fill, h } from "../../ui/dom.js";
import { button, folded, row } from "../../ui/parts.js";
import { warningList } from "../../ui/warnings.js";
import { inlineCard } from "../pattern.js";
import { RoundsReview } from "../rounds-review.js";
import { dealsWon, scores } from "./board.js";
import { nextLeader, yourSeat, type Deal } from "./deal.js";
import { recordButtons, type TableActions } from "./dialogs.js";
import { nameAt, sideNames } from "./names.js";
import type { Position } from "./position.js";
import { lastTap, leadWords } from "./prompt.js";

const winningPoints = 61;

/** By side, this deal included if it is won. Many tables throw the cards in once it is. */
export function winsAfter(deal: Deal, state: State | undefined): number[] {
  const hasWon = (at: number) =>
    state?.winner === at + 1 || (state?.points[at] ?? 0) >= winningPoints;
  return sideNames(deal).map((_, at) => (deal.wins[at] ?? 0) + Number(hasWon(at)));
}

function result(deal: Deal, winner: number | null): string {
  if (!winner) return t("Nobody wins this deal");
  if (deal.seats === 4) return winner === yourSeat ? t("We win") : t("They win");
  if (winner === yourSeat) return t("You win this deal");
  return t("{name} wins this deal", { name: nameAt(deal, winner) });
}

export class Ending {
  readonly element: HTMLElement;
  readonly #actions: TableActions & { undo(): void };
  readonly #result = h("section", { class: "panel stack" });
  readonly #review: RoundsReview;

  constructor(actions: TableActions & { undo(): void }, leaving: AbortSignal) {
    this.#actions = actions;
    this.#review = new RoundsReview(leaving);
    this.element = h("div", { class: "stack deal-over" }, this.#result, this.#review.element);
  }

  show(position: Position, state: State): void {
    const { deal } = position;
    const sides = sideNames(deal);
    const next = button(t("Next deal"), undefined, () => this.#actions.nextDeal(), {
      class: "primary",
    });
    fill(
      this.#result,
      h("h2", { class: "verdict", tabindex: -1 }, result(deal, state.winner)),
      scores(sides, state.points),
      h(
        "p",
        { class: "support" },
        state.tricks.at(-1)?.cards.map(inlineCard),
        " ",
        lastTap(position),
      ),
      dealsWon(deal, winsAfter(deal, state)),
      warningList(state.warnings),
      row(next, h("p", { class: "support" }, leadWords(deal, nextLeader(deal)))),
      row(
        button(t("Undo"), "undo", () => this.#actions.undo()),
        button(t("Correct a tap"), undefined, () => this.#actions.correct()),
        button(t("New table"), undefined, () => this.#actions.newTable()),
      ),
      row(recordButtons(state.record)),
      folded(t("The record"), false, h("pre", {}, state.record)),
    );
    this.#review.show(state);
  }

  focus(): void {
    this.#result.querySelector("h2")?.focus({ preventScroll: true });
  }
}
