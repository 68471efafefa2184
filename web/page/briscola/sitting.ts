// A game against the engine. The record is the only state, and the library makes every move in it.
import type { Best, Card, State } from "../../package/src/briscola/answers.js";
import { briscola, type Level } from "../../package/src/briscola/questions.js";
import { ArbitroError } from "../../package/src/errors.js";
import type { Contents } from "../../package/src/host.js";
import type { Question } from "../../package/src/question.js";
import { referee, type Asking } from "../engine/engine.js";
import type { Activity } from "../ui/activity.js";
import { unlessRefused } from "../ui/refusals.js";
import { hashOf, withLevel } from "./record.js";
import { computer, you } from "./seats.js";

export interface Manner {
  level(): Level;
  format(): "one-round" | "two-rounds" | "best-of-3";
  /** Whether the engine plays without waiting for its cards to be seen. */
  quick(): boolean;
  show(state: State, hint: Best | undefined): void;
}

const deck = "french"; // the short forms that the drawings go by
const pausesMs = { follow: 550, lead: 1300 };

function whyUnplayable(state: State): string | undefined {
  if (state.hands.length !== 2) return "the engine plays only the two-player game";
  if (state.rules) return `the engine does not play under the rules "${state.rules}"`;
  if (state.hands.includes(null)) {
    return "this record holds only one hand, so it can be reviewed but not played on";
  }
  const cards = state.played.length + state.stock + state.hands.flat().length;
  return state.turn_up && cards === 40 ? undefined : "this record does not start from a whole deal";
}

/** A record's last game, if it can be played on. */
export async function playable(file: Contents, asking: Asking): Promise<State> {
  const state = await referee.ask(briscola.replay({ file, deck }), asking);
  const fault = whyUnplayable(state);
  if (fault) throw new ArbitroError("illegal", fault);
  return state;
}

/** How many cards had been played before your last one. */
export function beforeYourCard({ tricks, table, to_move }: State): number | undefined {
  if (table.length > 0 && to_move === computer) return 2 * tricks.length;
  const last = tricks.at(-1);
  return last && 2 * (tricks.length - 1) + (last.leader === you ? 0 : 1);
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
    if (!state || state.played.length > 0) return state?.record;
    return withLevel(state.record, this.#manner.level());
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

  /** Lets the engine move, if it is its turn. */
  #wake(): void {
    const { state } = this;
    clearTimeout(this.#timer);
    if (state?.to_move !== computer) return;
    const reply = async (asking: Asking) => {
      const level = this.#manner.level();
      const hasChoice = state.hands[computer - 1]?.length !== 1;
      const file = hasChoice ? withLevel(state.record, level) : state.record;
      // The same position gets the same reply, after a take-back and from a link too.
      const question = briscola.best({ file, level, seed: hashOf(file), deck });
      const { card } = await referee.ask(question, asking);
      return referee.ask(briscola.replay({ file, played: card, deck }), asking);
    };
    const pauseMs = this.#manner.quick() ? 0 : pausesMs[state.table.length ? "follow" : "lead"];
    this.#timer = setTimeout(() => void this.#step(reply), pauseMs);
  }

  #dealing(): Question<State> {
    return briscola.deal({
      match: this.#manner.format(),
      leader: Math.random() < 0.5 ? you : computer,
      level: this.#manner.level(),
      players: ["You", "Arbitro"],
      deck,
    });
  }

  deal() {
    return this.#ask(this.#dealing());
  }

  /** Deals in place of a record that is refused, as an empty one is. */
  resume(record: string) {
    return this.#step(async (asking) => {
      const state = await unlessRefused(playable(record, asking));
      return state ?? referee.ask(this.#dealing(), asking);
    });
  }

  open(record: Contents) {
    return this.#step((asking) => playable(record, asking));
  }

  play(card: Card): void {
    const { state } = this;
    if (state?.to_move !== you || this.#steps > 0) return;
    void this.#ask(briscola.replay({ file: state.record, played: card, deck }));
  }

  nextRound(): void {
    const file = this.state?.record;
    void this.#ask(briscola.deal({ file, level: this.#manner.level(), deck }));
  }

  takeBack(): void {
    const file = this.state?.record;
    const until = this.state && beforeYourCard(this.state);
    if (until !== undefined) void this.#ask(briscola.replay({ file, until, deck }));
  }

  hint(): void {
    const { state } = this;
    if (state?.to_move !== you || this.#steps > 0) return; // or it would call off your card
    void this.#activity.run(undefined, async (asking) => {
      const best = await referee.ask(
        briscola.best({ file: state.record, explain: true, deck }),
        asking,
      );
      this.#manner.show(state, best);
    });
  }
}
