// The review under the table, of any round that is over.
import type { State } from "../../package/src/briscola/answers.js";
import { t } from "../language/messages.js";
import { Activity } from "../ui/activity.js";
import { fill, h } from "../ui/dom.js";
import { chip, row } from "../ui/parts.js";
import { pattern } from "./pattern.js";
import { reviewOf } from "./review.js";

export class RoundsReview {
  readonly element: HTMLElement;
  readonly #activity: Activity;
  readonly #menu = h("div", { class: "rounds" });
  readonly #answer = h("div", { class: "answer stack" });
  #shown: string | undefined;

  constructor(leaving: AbortSignal) {
    this.#activity = new Activity(leaving);
    this.#activity.cancelled = () => fill(this.#answer);
    this.element = h("div", { class: "under" }, this.#menu, this.#activity.element, this.#answer);
  }

  /** Shows nothing during a round. The graph is of `seat`. */
  show(state: State, seat = 1): void {
    const wanted = state.finished ? `${pattern()} ${state.record}` : undefined;
    if (wanted === this.#shown) return;
    this.#shown = wanted;
    this.#activity.stop();
    fill(this.#menu);
    fill(this.#answer);
    if (state.finished) this.#review(state, seat, state.games.length);
  }

  #review(state: State, seat: number, game: number): void {
    const chips = state.games.map((_, place) =>
      chip(t("Round {round}", { round: place + 1 }), place + 1 === game, () =>
        this.#review(state, seat, place + 1),
      ),
    );
    fill(this.#menu, chips.length > 1 && row(chips));
    void this.#activity.run(t("Reviewing the game"), async (asking) => {
      fill(this.#answer, await reviewOf(state.record, asking, { seat, game }));
    });
  }
}
