// The "Best block", "Best attack" and "Race" buttons, and their settings.
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import { optimiser, type Asking } from "../engine/engine.js";
import type { Query, Visit } from "../shell/view.js";
import { checkbox, numberField, type Field } from "../ui/field.js";
import type { ListField } from "../ui/list-field.js";
import { button, folded, row } from "../ui/parts.js";
import { bestAttack, bestPlay, raceAdvice, type Advice } from "./advice.js";
import { boardText, type Board } from "./board.js";
import { unblocked, withAttackers } from "./edits.js";
import type { KnownCards } from "./known-cards.js";
import { instantList } from "./tricks.js";

export type Search = (board: Board, asking: Asking) => Promise<Advice>;

export interface Advised {
  start(doing: string, search: Search): void;
  /** Hears that a setting has changed. */
  changed: () => void;
}

const undeclared = (board: Board) => boardText(withAttackers(unblocked(board), () => true));

export class Adviser {
  readonly buttons: HTMLElement;
  readonly settings: HTMLElement;
  readonly whatIf: ListField;
  readonly fields: Field[];
  readonly #cards: KnownCards;
  readonly #view: Advised;
  readonly #keepLife;
  readonly #turns;
  readonly #byScore;
  readonly #safe;

  constructor({ query, leaving }: Visit, cards: KnownCards, view: Advised) {
    const { changed } = view;
    this.#cards = cards;
    this.#keepLife = numberField("Keep at least this much life", query.get("keep-life"), "1", {
      option: "--keep-life",
    });
    this.#turns = numberField(
      "Turns of both players to search",
      query.get("turns"),
      "4, or 20 in a race",
      {
        option: "--turns",
      },
    );
    this.#byScore = checkbox(
      "Go by the score of this one combat",
      query.has("score") || query.has("safe"),
    );
    this.#safe = checkbox("Attack only if the swing back is not lethal", query.has("safe"));
    const label = "What if the opponent has…";
    this.whatIf = instantList(label, query.getAll("what-if"), cards, { leaving, changed });
    this.fields = [this.#keepLife, this.#turns];
    this.#view = view;
    this.buttons = this.#makeButtons();
    this.settings = this.#makeSettings(changed);
  }

  /** Starts the search that a button or a link names, if there is one of that name. */
  start(name: string | null): void {
    if (name === "block") this.#view.start("Finding the best block", this.#block);
    if (name === "attack") this.#view.start("Finding the best attack", this.#attack);
    if (name === "race") this.#view.start("Finding who wins", this.#race);
  }

  #makeButtons(): HTMLElement {
    const starter = (label: string, name: string) =>
      button(label, undefined, () => this.start(name), { class: "primary" });
    return row(
      starter("Best block", "block"),
      starter("Best attack", "attack"),
      starter("Race", "race"),
    );
  }

  /** Looking ahead already avoids a lethal swing back. */
  #makeSettings(changed: () => void): HTMLElement {
    const parts = [this.#keepLife, this.#turns, this.#byScore, this.#safe];
    const inUse = this.#byScore.control.checked || this.fields.some(({ given }) => given);
    const settings = folded(
      "How the best play is chosen",
      inUse,
      parts.map(({ element }) => element),
    );
    const showSafe = () => (this.#safe.element.hidden = !this.#byScore.control.checked);
    showSafe();
    settings.addEventListener("input", showSafe);
    settings.addEventListener("input", changed);
    return settings;
  }

  get #isSafe(): boolean {
    return this.#byScore.control.checked && this.#safe.control.checked;
  }

  query(): Query {
    return {
      "keep-life": this.#keepLife.value,
      turns: this.#turns.value,
      score: this.#byScore.control.checked ? "1" : "",
      safe: this.#isSafe ? "1" : "",
      "what-if": this.whatIf.texts,
    };
  }

  #options() {
    const ahead = !this.#byScore.control.checked;
    const turns = ahead ? this.#turns.given : undefined;
    return {
      ahead,
      turns,
      keepLife: this.#keepLife.given,
      whatIf: this.whatIf.texts,
      explain: true,
    };
  }

  readonly #block: Search = async (board, asking) => {
    const given = { file: boardText(board), ...this.#options() };
    const question = (options: CardOptions) => magic.block({ ...given, ...options });
    return bestPlay("Best block", await this.#cards.ask(question, asking, optimiser), board);
  };

  readonly #attack: Search = async (board, asking) => {
    const given = { file: undeclared(board), safe: this.#isSafe, ...this.#options() };
    const question = (options: CardOptions) => magic.attack({ ...given, ...options });
    return bestAttack(await this.#cards.ask(question, asking, optimiser), board);
  };

  readonly #race: Search = async (board, asking) => {
    const given = { file: undeclared(board), turns: this.#turns.given, explain: true };
    const question = (options: CardOptions) => magic.race({ ...given, ...options });
    return raceAdvice(await this.#cards.ask(question, asking, optimiser), board);
  };
}
