// The view that follows a game played with real cards. The stored notes are its only state.
import type { Card } from "../../../package/src/briscola/answers.js";
import type { Asking } from "../../engine/engine.js";
import { t } from "../../language/messages.js";
import type { View } from "../../shell/view.js";
import { Activity } from "../../ui/activity.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { keepFinished } from "../saved-game.js";
import { Advice } from "./advice.js";
import { Awake } from "./awake.js";
import { afterChange, afterPress, withNewTable, withNextDeal } from "./changes.js";
import { openCorrection } from "./correction.js";
import type { Deal, TableTap } from "./deal.js";
import { openMore } from "./dialogs.js";
import { Ending, winsAfter } from "./ending.js";
import { Following } from "./following.js";
import { keepWaiting, readNotes, setAside, storedText, waitingPresses } from "./notebook.js";
import { writeNotes, type Notes, type Press } from "./notebook.js";
import { damageNotice, unsavedNotice } from "./notices.js";
import { positionOf, type Position } from "./position.js";
import { undoneWords } from "./prompt.js";
import { recordSoFar } from "./rulings.js";
import { Setup } from "./setup.js";

type Screen = Setup | Following | Ending;

/** Gives the notes as they are to be, or none to leave them. */
type Change = (notes: Notes, position: Position) => Notes | undefined;

class Companion {
  readonly element: HTMLElement;
  readonly #activity: Activity;
  readonly #awake: Awake;
  readonly #notices = h("div", { class: "stack close", role: "status" });
  readonly #stage = h("div", { class: "stage" });
  readonly #setup = new Setup(this);
  readonly #following = new Following(this);
  readonly #ending: Ending;
  #screen: Screen | undefined;
  #advice: Advice | undefined;
  #correction: HTMLDialogElement | undefined;
  #shown: { notes: Notes; position: Position; text: string } | undefined;
  #isKept = true;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(leaving: AbortSignal) {
    this.#activity = new Activity(leaving);
    this.#awake = new Awake(leaving);
    this.#ending = new Ending(this, leaving);
    const parts = [this.#activity.element, this.#notices, this.#stage];
    this.element = h("div", { class: "stack companion" }, parts);
    const catchUp = () => storedText() !== this.#shown?.text && this.#reopen();
    addEventListener("storage", catchUp, { signal: leaving });
    addEventListener("pageshow", catchUp, { signal: leaving });
    leaving.addEventListener("abort", () => this.#advice?.close());
    this.#reopen();
    for (const press of waitingPresses()) this.#judgePress(press);
  }

  /** A quick thumb is ahead of the referee, so each job waits for the one before. */
  #inTurn(job: (asking: Asking) => Promise<void>): void {
    this.#queue = this.#queue.then(() => this.#activity.run(undefined, job));
  }

  #reopen(): void {
    this.#inTurn((asking) => this.#judge(readNotes(), false, asking));
  }

  #apply(change: Change, say?: (before: Notes) => Child): void {
    this.#inTurn(async (asking) => {
      asking.signal.throwIfAborted();
      const before = this.#shown;
      const notes = before && change(before.notes, before.position);
      if (!notes) return;
      this.#isKept = writeNotes(notes);
      await this.#judge(notes, say?.(before.notes), asking);
      const state = this.#shown?.position.state;
      if (state?.finished && state.record !== before.position.state?.record)
        keepFinished(state.record);
    });
  }

  async #judge(given: Notes, said: Child, asking: Asking): Promise<void> {
    const position = await positionOf(given.deal, asking);
    const notes = { ...given, deal: position.deal };
    if (position.deal !== given.deal) {
      setAside();
      this.#isKept = writeNotes(notes);
    }
    this.#shown = { notes, position, text: storedText() };
    this.#showNotices();
    this.#show(notes, position, said);
  }

  /** Only when they change, or a screen reader would repeat them at every tap. */
  #showNotices(): void {
    const damage = damageNotice(() => this.change({}));
    const notices = h("div", {}, damage, !this.#isKept && unsavedNotice());
    if (notices.textContent !== this.#notices.textContent) fill(this.#notices, ...notices.children);
  }

  #show(notes: Notes, position: Position, said: Child): void {
    const { state, pack } = position;
    this.#correction?.close(); // it would write back the taps from before another tab's
    if (notes.isSettingUp) {
      this.#setup.show(notes, pack);
      this.#turnTo(this.#setup);
    } else if (state?.finished) {
      this.#ending.show(position, state);
      this.#turnTo(this.#ending);
    } else {
      this.#following.show(position, said);
      this.#turnTo(this.#following);
    }
    if (this.#advice?.isOpen) this.#advice.show(position);
  }

  #turnTo(screen: Screen): void {
    if (screen === this.#screen) return;
    this.#stage.replaceChildren(screen.element);
    this.#awake.want(screen === this.#following);
    if (this.#screen) {
      this.#advice?.close();
      screen.focus();
      scrollTo(0, 0);
    }
    this.#screen = screen;
  }

  #judgePress(press: Press): void {
    const change: Change = (notes, position) => {
      keepWaiting(waitingPresses().slice(1));
      return afterPress(notes, position, press);
    };
    this.#apply(change, ({ deal }) => press === "undo" && deal.taps.slice(-1).map(undoneWords)[0]);
  }

  /** It is stored before its turn comes, since a reload may come first. */
  #press(press: Press): void {
    keepWaiting([...waitingPresses(), press]);
    this.#judgePress(press);
  }

  tapCard(card: Card): void {
    this.#press(card);
  }

  tap(tap: TableTap): void {
    this.#press(tap);
  }

  undo(): void {
    this.#press("undo");
  }

  change(change: Partial<Deal>): void {
    this.#apply((notes) => afterChange(notes, change));
  }

  setUp(): void {
    this.#apply((notes) => ({ ...notes, isSettingUp: true }));
  }

  start(): void {
    this.#apply((notes) => ({ ...notes, isSettingUp: false }));
  }

  nextDeal(): void {
    this.#apply((notes, { deal, state }) => withNextDeal(notes, winsAfter(deal, state)));
  }

  newTable(): void {
    this.#apply(withNewTable);
  }

  advise(): void {
    if (!this.#shown) return;
    this.#advice = new Advice(this);
    this.#advice.show(this.#shown.position);
  }

  correct(): void {
    if (!this.#shown) return;
    this.#correction = openCorrection(this.#shown.position, (taps) => this.change({ taps }));
  }

  more(): void {
    this.#inTurn(async (asking) => {
      const position = this.#shown?.position;
      if (position) openMore(position, await recordSoFar(position.deal, asking), this);
    });
  }
}

export const companionView: View = {
  id: "companion",
  get title() {
    return t("Real table");
  },
  get lead() {
    return t("Beside a real table: tap each card as it falls.");
  },
  example: {},
  open: ({ leaving }) => new Companion(leaving).element,
};
