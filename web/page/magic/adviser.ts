// The "Best block" and "Best attack" buttons, and their settings.
import type { Block } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import type { Query } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { checkbox, numberField, type Field } from "../ui/field.js";
import { button, folded, notes, proof, row } from "../ui/parts.js";
import { boardText, withAttackers, withBlocks, type Board } from "./edits.js";
import { askWithCards } from "./names.js";

/** Gives the board with the answer drawn on it, and what to say about that. */
export type Search = (board: Board, asking: Asking) => Promise<[Board, Child]>;

function advice(title: string, { proven, reason }: Block, ...more: string[]): Child {
  return [row(h("b", {}, title), proof(proven)), notes([...reason.trim().split("\n"), ...more])];
}

export class Adviser {
  readonly buttons: HTMLElement;
  readonly settings: HTMLElement;
  readonly fields: Field[];
  readonly #keepLife;
  readonly #safe;

  constructor(query: URLSearchParams, start: (doing: string, search: Search) => void) {
    const primary = { class: "primary" };
    const block = () =>
      start("Finding the best block", (board, asking) => this.#block(board, asking));
    const attack = () =>
      start("Finding the best attack", (board, asking) => this.#attack(board, asking));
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

  async #block(board: Board, asking: Asking): Promise<[Board, Child]> {
    const question = magic.block({ file: boardText(board), keepLife: this.#keepLife.given });
    const best = await askWithCards(question, asking, solver);
    return [withBlocks(board, best.blocks), advice("Best block", best)];
  }

  async #attack(board: Board, asking: Asking): Promise<[Board, Child]> {
    const file = boardText(withAttackers(withBlocks(board, []), () => true));
    const question = magic.attack({
      file,
      keepLife: this.#keepLife.given,
      safe: this.#safe.control.checked,
    });
    const best = await askWithCards(question, asking, solver);
    const swing = best.swing_back ? [best.swing_back.text] : [];
    const attackers = new Set(best.attackers);
    const sent = withAttackers(board, ({ number }) => attackers.has(number));
    return [withBlocks(sent, best.blocks), advice("Best attack", best, ...swing)];
  }
}
