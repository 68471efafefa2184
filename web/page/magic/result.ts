// What the combat view says of its board: the verdict, the doubts, and the working.
import type { Combat, Doubt } from "../../package/src/magic/answers.js";
import { fill, h, type Child } from "../ui/dom.js";
import { doubtPanel, honestVerdict } from "./doubts.js";
import { beforeBlocks, combatVerdict, tricksPlayed, working } from "./outcome.js";

export class Result {
  readonly verdict = h("div", { role: "status" });
  readonly #doubtPanel = h("div", { class: "remarks" });
  readonly #working = h("div", { class: "stack working" });
  readonly #outlook = h("div", { class: "stack outlook", tabindex: -1 });
  readonly details = [this.#doubtPanel, this.#outlook, this.#working];
  readonly #remedy: (doubt: Doubt) => Child;
  #ofBoard: readonly Doubt[] = [];
  #ofAdvice: readonly Doubt[] = [];
  #drawn = "[]";

  constructor(remedy: (doubt: Doubt) => Child) {
    this.#remedy = remedy;
  }

  show(combat: Combat): void {
    this.#ofBoard = combat.doubts ?? [];
    this.#fill(combatVerdict(combat), combat);
  }

  showNone(words: string, doubts: readonly Doubt[], support?: string): void {
    this.#ofBoard = doubts;
    this.#fill(honestVerdict(doubts, words, support));
  }

  /** A search looks at more text than one combat sets off, and may see further. */
  showAdvice(doubts: readonly Doubt[] = [], outlook?: Child): void {
    this.#ofAdvice = doubts;
    this.#drawDoubts();
    fill(this.#outlook, outlook);
  }

  goToOutlook(): void {
    this.#outlook.focus({ preventScroll: true });
    this.#outlook.scrollIntoView();
  }

  #fill(verdict: Child, combat?: Combat): void {
    fill(this.verdict, verdict);
    fill(this.#working, combat && [beforeBlocks(combat), tricksPlayed(combat), working(combat)]);
    this.#drawDoubts();
  }

  /** The same doubts are left alone, with whatever is being typed in their fields. */
  #drawDoubts(): void {
    const doubts = [...this.#ofBoard, ...this.#ofAdvice];
    const drawn = JSON.stringify([...new Set(doubts.map((doubt) => JSON.stringify(doubt)))]);
    if (drawn !== this.#drawn) fill(this.#doubtPanel, doubtPanel(doubts, this.#remedy));
    this.#drawn = drawn;
  }
}
