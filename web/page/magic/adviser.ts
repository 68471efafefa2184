// The "Best block" and "Best attack" buttons, and their settings.
import type { Block, Combat, Doubt } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import type { Query } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { checkbox, numberField, type Field } from "../ui/field.js";
import { button, folded, notes, proof, row } from "../ui/parts.js";
import { boardText, type Board } from "./board.js";
import { causes, unreliable } from "./doubts.js";
import { unblocked, withAttackers, withBlocks } from "./edits.js";
import type { KnownCards } from "./known-cards.js";

export interface Advice {
  /** With the answer drawn on it. */
  board: Board;
  words: Child;
  doubts: Doubt[] | undefined;
  /** Set where the board cannot hold the whole play, so that judging it anew could give another. */
  combat?: Combat | undefined;
  /** The same attack under other blocks, after which the swing back is lethal. */
  danger?: Advice | undefined;
}

export type Search = (board: Board, asking: Asking) => Promise<Advice>;

function adviceOf(title: string, best: Block, board: Board, ...more: string[]): Advice {
  const { reliable, proven, reason, doubts } = best;
  const opening = (best.before_blocks ?? []).map((line) => `Before blocks: ${line}.`);
  const heading = reliable
    ? row(h("b", {}, title), proof(proven))
    : row(h("b", {}, unreliable("Not reliable: "), title), !proven && proof(proven));
  return {
    board: withBlocks(board, best),
    words: [heading, causes(doubts), notes([...opening, ...reason.trim().split("\n"), ...more])],
    doubts,
    combat: opening.length > 0 ? best : undefined,
  };
}

export class Adviser {
  readonly buttons: HTMLElement;
  readonly settings: HTMLElement;
  readonly fields: Field[];
  readonly #cards: KnownCards;
  readonly #keepLife;
  readonly #safe;

  constructor(
    query: URLSearchParams,
    cards: KnownCards,
    start: (doing: string, search: Search) => void,
  ) {
    const primary = { class: "primary" };
    const block = () =>
      start("Finding the best block", (board, asking) => this.#block(board, asking));
    const attack = () =>
      start("Finding the best attack", (board, asking) => this.#attack(board, asking));
    this.#cards = cards;
    this.#keepLife = numberField("Keep at least this much life", query.get("keep-life"), "1", {
      option: "--keep-life",
    });
    this.#safe = checkbox("Attack only if the swing back is not lethal", query.has("safe"));
    this.fields = [this.#keepLife];
    this.buttons = row(
      button("Best block", "shield", block, primary),
      button("Best attack", "magic", attack, primary),
    );
    const inUse = Object.values(this.query()).some(Boolean);
    this.settings = folded(
      "Make the best play a safer one",
      inUse,
      this.#keepLife.element,
      this.#safe.element,
    );
  }

  query(): Query {
    return { "keep-life": this.#keepLife.value, safe: this.#safe.control.checked ? "1" : "" };
  }

  async #block(board: Board, asking: Asking): Promise<Advice> {
    const given = { file: boardText(board), keepLife: this.#keepLife.given, explain: true };
    const question = (options: CardOptions) => magic.block({ ...given, ...options });
    const best = await this.#cards.ask(question, asking, solver);
    return adviceOf("Best block", best, board);
  }

  async #attack(board: Board, asking: Asking): Promise<Advice> {
    const given = {
      file: boardText(withAttackers(unblocked(board), () => true)),
      keepLife: this.#keepLife.given,
      safe: this.#safe.control.checked,
      explain: true,
    };
    const question = (options: CardOptions) => magic.attack({ ...given, ...options });
    const best = await this.#cards.ask(question, asking, solver);
    const swing = best.swing_back;
    const attackers = new Set(best.attackers);
    const sent = withAttackers(board, ({ number }) => attackers.has(number));
    return {
      ...adviceOf("Best attack", best, sent, ...(swing ? [swing.text] : [])),
      danger: swing?.blocks && {
        board: withBlocks(sent, swing),
        doubts: best.doubts,
        words: [
          !best.reliable && h("b", {}, unreliable("Not reliable")),
          notes(["After these blocks, the swing back next turn is lethal."]),
        ],
      },
    };
  }
}
