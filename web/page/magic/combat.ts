// The combat view. The board's text is the one state: a tap rewrites it, and the library reads it.
import type { Combat } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { solver } from "../engine/engine.js";
import type { View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { focusKey } from "../ui/focus.js";
import { areaField } from "../ui/field.js";
import { onPause } from "../ui/live.js";
import { button, folded, row, verdict } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { Adviser, type Search } from "./adviser.js";
import { battlefield, type Moves } from "./battlefield.js";
import { creatureDialog, playerDialog } from "./dialogs.js";
import {
  boardText,
  emptyBoard,
  withAttackers,
  withBlock,
  withBlocks,
  withReplaced,
  withSide,
} from "./edits.js";
import type { Board, Creature, Role } from "./edits.js";
import { askWithCards } from "./names.js";
import { combatVerdict, working } from "./outcome.js";

/** The last result stays this long, so that the board does not blink between two quick ones. */
const lingerMs = 150;

class CombatBoard {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #text;
  readonly #adviser: Adviser;
  readonly #reading: Activity;
  readonly #judging: Activity;
  readonly #field = h("div", { class: "battlefield" });
  readonly #tip = h("p", { class: "support tip", role: "status" });
  readonly #verdict = h("div", { role: "status" });
  readonly #advice = h("div", { class: "stack advice", role: "status" });
  readonly #working = h("div", { class: "stack working" });
  readonly #earlier: string[] = [];
  #board: Board | undefined;
  #combat: Combat | undefined;
  #chosen: number | undefined;

  constructor(visit: Visit) {
    this.#visit = visit;
    this.#text = areaField(
      "One creature a line, under Attackers and Blockers",
      visit.query.get("board"),
      12,
      anywhere,
    );
    this.#adviser = new Adviser(visit.query, (doing, search) => void this.#advise(doing, search));
    this.#reading = new Activity(visit.leaving, [this.#text]);
    this.#judging = new Activity(visit.leaving, this.#adviser.fields);
    this.#judging.cancelled = () => this.#show(this.#combat);
    visit.watch(() => ({ board: this.#text.value, ...this.#adviser.query() }));
    onPause(this.#text.element, this.#reading, () => this.#read());
    this.#adviser.settings.addEventListener("input", () => this.#remember());
    this.#field.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.#choose(undefined),
    );

    const answer = [this.#verdict, this.#advice, this.#judging.element, this.#adviser.buttons];
    const text = folded("Paste or copy the board as text", false, this.#text.element);
    this.element = h(
      "div",
      { class: "combat" },
      h("section", { class: "panel stack result", "aria-label": "Result" }, answer),
      h("section", { class: "stack board", "aria-label": "Board" }, [
        this.#tip,
        this.#field,
        this.#tools(),
        this.#reading.element,
        this.#adviser.settings,
        text,
      ]),
      this.#working,
    );
    void this.#read();
  }

  #tools(): HTMLElement {
    const undo = () => {
      this.#text.value = this.#earlier.pop() ?? this.#text.value;
      void this.#read();
    };
    const clear = () => {
      if (this.#board) return this.#change(emptied);
      this.#earlier.push(this.#text.value);
      this.#text.value = "";
      void this.#read();
    };
    const emptied = (board: Board) =>
      withSide(withSide(board, "attacker", { creatures: [] }), "defender", { creatures: [] });
    return row(
      button("Undo", "undo", undo),
      button("No blocks", undefined, () => this.#change((board) => withBlocks(board, []))),
      button("Clear", undefined, clear),
    );
  }

  /** Untrimmed, so that a refusal's line number is right. No text is a board to start afresh on. */
  get #file(): string {
    return this.#text.given ? this.#text.control.value : emptyBoard;
  }

  #remember(): void {
    this.#visit.remember({ board: this.#text.value, ...this.#adviser.query() });
  }

  async #read(): Promise<void> {
    this.#remember();
    this.#judging.stop();
    this.#chosen = undefined;
    const end = await this.#reading.run(undefined, async (asking) => {
      const file = this.#file;
      this.#board = (await askWithCards(magic.board({ file }), asking)).board;
      void this.#judge();
    });
    if (end !== "abandoned") this.#adviser.buttons.hidden = end === "refused";
    if (end !== "refused") return;
    this.#board = undefined;
    fill(this.#advice);
    this.#show(undefined, verdict("The board cannot be read", "The note under its text says why."));
  }

  async #judge(advice?: Child): Promise<void> {
    const timer = setTimeout(() => this.#show(undefined), lingerMs);
    fill(this.#advice, advice);
    const end = await this.#judging.run("Working it out", async (asking) => {
      const question = magic.combat({ file: this.#file, explain: true });
      const combat = await askWithCards(question, asking, solver).finally(() =>
        clearTimeout(timer),
      );
      this.#show(combat);
    });
    if (end === "refused") this.#show(undefined, verdict("That cannot happen"));
  }

  async #advise(doing: string, search: Search) {
    const board = this.#board;
    if (!board) return;
    await this.#judging.run(doing, async (asking) => {
      const [best, advice] = await search(board, asking);
      this.#change(() => best, advice);
    });
  }

  #change(edit: (board: Board) => Board, advice?: Child): void {
    if (!this.#board) return;
    this.#reading.stop();
    this.#earlier.push(this.#text.value);
    this.#board = edit(this.#board);
    this.#text.value = boardText(this.#board);
    this.#chosen = undefined;
    this.#remember();
    void this.#judge(advice);
  }

  #choose(blocker: number | undefined): void {
    this.#chosen = blocker;
    this.#draw();
  }

  #tap(role: Role, { number, home }: Creature): void {
    if (role === "defender") this.#choose(this.#chosen === number ? undefined : number);
    else if (this.#chosen && !home) this.#moves.block(number);
    else
      this.#change((board) =>
        withAttackers(board, (one) => (one.number === number ? home : !one.home)),
      );
  }

  readonly #moves: Moves = {
    tap: (role, creature) => this.#tap(role, creature),
    block: (attacker) => {
      const blocker = this.#chosen ?? 0;
      focusKey(this.#field, `blocker ${blocker}`);
      this.#change((board) => withBlock(board, blocker, attacker));
    },
    edit: (role, run) =>
      creatureDialog(role, run, this.#visit.leaving, (added) =>
        this.#change((board) => withReplaced(board, role, run, added)),
      ),
    editPlayer: (role) =>
      this.#board &&
      playerDialog(role, this.#board[role], this.#visit.leaving, (totals) =>
        this.#change((board) => withSide(board, role, totals)),
      ),
  };

  #show(combat: Combat | undefined, otherwise: Child = verdict("No result yet")): void {
    this.#combat = combat;
    fill(this.#verdict, combat ? combatVerdict(combat) : otherwise);
    fill(this.#working, combat && working(combat));
    this.#draw();
  }

  #draw(): void {
    const board = this.#board;
    const blocker = this.#chosen && board?.defender.creatures[this.#chosen - 1];
    const scene = board && {
      board,
      combat: this.#combat,
      chosen: this.#chosen,
      moves: this.#moves,
    };
    const tip = blocker
      ? `Now tap the attacker that ${blocker.label} blocks.`
      : "Tap a blocker, then its attacker. Tap an attacker alone to keep it back.";
    fill(this.#field, scene && battlefield(scene));
    if (this.#tip.textContent !== tip) fill(this.#tip, tip);
    this.#field.hidden = this.#tip.hidden = !board;
  }
}

const example = `Attackers: life 14
Serra Angel
Colossal Dreadmaw
Boggart Brute
White Knight
Blockers: life 7
Giant Spider, blocks 1
Hill Giant, blocks 2
Youthful Knight
Grizzly Bears`;

export const combatView: View = {
  id: "combat",
  title: "Combat",
  lead: "Who dies, and how should you block?",
  example: { board: example },
  open: (visit) => new CombatBoard(visit).element,
};
