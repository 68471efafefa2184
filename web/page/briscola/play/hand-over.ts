// When two people share a device, a hand stays covered until its player asks for it.
import type { State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { h, type Child } from "../../ui/dom.js";
import { button, verdict } from "../../ui/parts.js";
import { isShared, seatName, viewer } from "./seats.js";

export class HandOver {
  /** Kept nowhere else, so that a reload covers the hand. */
  #shownTo: number | undefined;

  /** Hears of each state, and covers the hand when the turn has passed. */
  follow(state: State): void {
    if (state.finished || viewer(state) !== this.#shownTo) this.#shownTo = undefined;
  }

  covers(state: State): boolean {
    return isShared(state) && !state.finished && viewer(state) !== this.#shownTo;
  }

  screen(state: State, uncovered: () => void): Child {
    const name = seatName(state, viewer(state));
    const uncover = () => {
      this.#shownTo = viewer(state);
      uncovered();
    };
    return [
      h("div", { role: "alert" }, verdict(t("Pass the device to {name}", { name }))),
      button(t("Show my cards"), undefined, uncover),
    ];
  }
}
