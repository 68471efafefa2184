// A game in play. The record is the only state, and the library makes every move in it.
import type { Best, Card, State } from "../../../package/src/briscola/answers.js";
import { briscola, type Level, type Signal } from "../../../package/src/briscola/questions.js";
import type { Contents } from "../../../package/src/host.js";
import type { Question } from "../../../package/src/question.js";
import { referee, type Asking } from "../../engine/engine.js";
import type { Activity } from "../../ui/activity.js";
import { unlessRefused } from "../../ui/refusals.js";
import { adviceBudget } from "../chances.js";
import { hashOf, withTag } from "../record.js";
import type { GameKind } from "./next-game.js";
import { deck, playable } from "./opening.js";
import { isPersonsTurn, people, seatCount } from "./seats.js";
import { beforeLastMove, withStockShuffled } from "./take-back.js";

export interface Manner {
  level(): Level;
  nextGame(): GameKind;
  /** Whether the engine plays without waiting for its cards to be seen. */
  quick(): boolean;
  show(state: State, hint: Best | undefined): void;
}

/** Long enough to see the last card, a whole trick, or a swap. */
function pauseMs(state: State): number {
  if (state.swaps.at(-1)?.after === state.played.length) return 1800;
  return state.table.length > 0 ? 400 + 75 * seatCount(state) : 900 + 200 * seatCount(state);
}

export class Sitting {
  state: State | undefined;
  readonly #activity: Activity;
  readonly #manner: Manner;
  #timer = 0;
  /** How many moves the library has yet to answer. */
  #steps = 0;

  constructor(activity: Activity, manner: Manner) {
    this.#activity = activity;
    this.#manner = manner;
  }

  /** The record to save. Once a card is down, only the engine's choices change its level. */
  get record(): string | undefined {
    const { state } = this;
    if (!state || state.played.length > 0 || people(state).length === seatCount(state))
      return state?.record;
    return withTag(state.record, "level", this.#manner.level());
  }

  async #step(make: (asking: Asking) => Promise<State>) {
    clearTimeout(this.#timer);
    this.#steps++;
    const end = await this.#activity.run(undefined, async (asking) => {
      this.state = await make(asking);
      this.#manner.show(this.state, undefined);
    });
    this.#steps--;
    if (end === "done") this.#wake();
    return end;
  }

  #ask(question: Question<State>) {
    return this.#step((asking) => referee.ask(question, asking));
  }

  /** A swap is a move of its own, so that it is seen before the card that follows it. */
  async #reply(state: State, mover: number, asking: Asking): Promise<State> {
    const level = this.#manner.level();
    const hasChoice = state.hands[mover - 1]?.length !== 1;
    const file = hasChoice ? withTag(state.record, "level", level) : state.record;
    // The same position gets the same reply, after a take-back and from a link too.
    const question = briscola.best({ file, level, seed: hashOf(file), deck });
    const { card, swap } = await referee.ask(question, asking);
    return referee.ask(briscola.replay({ file, played: swap ? "swap" : card, deck }), asking);
  }

  /** Lets the engine move, if it is its turn. */
  #wake(): void {
    const { state } = this;
    const mover = state?.to_move;
    clearTimeout(this.#timer);
    if (!state || !mover || isPersonsTurn(state)) return;
    const reply = () => void this.#step((asking) => this.#reply(state, mover, asking));
    this.#timer = setTimeout(reply, this.#manner.quick() ? 0 : pauseMs(state));
  }

  async #dealt({ people, seats, dealing }: GameKind, asking: Asking): Promise<State> {
    const level = people.length < seats ? this.#manner.level() : undefined;
    const state = await referee.ask(briscola.deal({ ...dealing, level, deck }), asking);
    if (people.join() === "1") return state;
    return playable(withTag(state.record, "people", people.join(" ")), asking);
  }

  deal() {
    return this.#step((asking) => this.#dealt(this.#manner.nextGame(), asking));
  }

  /** Deals in place of a record that is refused, as an empty one is. */
  resume(record: string) {
    return this.#step(async (asking) => {
      const state = await unlessRefused(playable(record, asking));
      return state ?? this.#dealt(this.#manner.nextGame(), asking);
    });
  }

  open(record: Contents) {
    return this.#step((asking) => playable(record, asking));
  }

  play(move: Card | "swap"): void {
    const { state } = this;
    if (!state || !isPersonsTurn(state) || this.#steps > 0) return;
    void this.#ask(briscola.replay({ file: state.record, played: move, deck }));
  }

  nextRound(): void {
    const { state } = this;
    if (!state) return;
    const kind = {
      people: people(state),
      seats: seatCount(state),
      dealing: { file: state.record },
    };
    void this.#step((asking) => this.#dealt(kind, asking));
  }

  takeBack(): void {
    const { state } = this;
    const before = state && beforeLastMove(state);
    if (!before) return;
    void this.#step(async (asking) => {
      const question = briscola.replay({ file: state.record, ...before, deck });
      const earlier = await referee.ask(question, asking);
      // A card that one person has drawn and seen could otherwise go to another.
      const reshuffles = people(state).length > 1 && earlier.stock > state.stock;
      return reshuffles ? playable(withStockShuffled(earlier), asking) : earlier;
    });
  }

  /** `signal` is what the partner has said that it holds. */
  hint(signal: Signal | undefined): void {
    const { state } = this;
    if (!state || !isPersonsTurn(state) || this.#steps > 0) return; // or it would call off your card
    void this.#activity.run(undefined, async (asking) => {
      const question = briscola.best({
        file: state.record,
        signal,
        budget: adviceBudget,
        explain: true,
        deck,
      });
      this.#manner.show(state, await referee.ask(question, asking));
    });
  }
}
