// The combat view. The board's text is the one state: a tap rewrites it, and the library reads it.
import type { Combat } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import { solver } from "../engine/engine.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { focusKey } from "../ui/focus.js";
import { onPause } from "../ui/live.js";
import { button, folded, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { Adviser, type Advice, type Search } from "./adviser.js";
import { battlefield, type Moves } from "./battlefield.js";
import { BoardText } from "./board-text.js";
import { creatureDialog, playerDialog } from "./dialogs.js";
import {
  boardText,
  withAttackers,
  withBlock,
  withBlocks,
  withReplaced,
  withSide,
} from "./edits.js";
import type { Board, Creature, Role, Run } from "./edits.js";
import { KnownCards, namesOn } from "./known-cards.js";
import { combatVerdict, working } from "./outcome.js";

/** The last result stays this long, so that the board does not blink between two quick ones. */
const lingerMs = 150;

class CombatBoard {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #cards: KnownCards;
  readonly #text: BoardText;
  readonly #adviser: Adviser;
  readonly #reading: Activity;
  readonly #judging: Activity;
  readonly #searching: Activity;
  readonly #cancelPause: () => void;
  readonly #field = h("div", { class: "battlefield" });
  readonly #tip = h("p", { class: "support tip", role: "status" });
  readonly #verdict = h("div", { role: "status" });
  readonly #advice = h("div", { class: "advice", role: "status" });
  readonly #cautions = h("div", { class: "stack close cautions", role: "status" });
  readonly #working = h("div", { class: "stack working" });
  /** What the text holds. It is unset from the moment that the user types until that is read. */
  #board: Board | undefined;
  #combat: Combat | undefined;
  #chosen: number | undefined;

  constructor(visit: Visit) {
    const { query, leaving } = visit;
    this.#visit = visit;
    this.#cards = new KnownCards(visit, () => void this.#read());
    this.#text = new BoardText(query.get("board"), this.#cards, () => void this.#read());
    this.#adviser = new Adviser(query, this.#cards, (doing, search) => {
      void this.#advise(doing, search);
    });
    this.#reading = new Activity(leaving, [this.#text.field]);
    this.#judging = new Activity(leaving);
    this.#searching = new Activity(leaving, this.#adviser.fields);
    this.#cancelPause = onPause(this.#text.field.element, this.#reading, () => this.#read());
    this.#listen();
    this.element = this.#layOut();
    void this.#read();
  }

  #listen(): void {
    this.#visit.watch(() => this.#query());
    this.#text.field.element.addEventListener("input", () => this.#outdate(undefined));
    this.#adviser.settings.addEventListener("input", () => {
      this.#visit.remember(this.#query());
      this.#dropAdvice();
    });
    this.#field.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.#choose(undefined),
    );
  }

  #layOut(): HTMLElement {
    const result = h("section", { class: "panel stack result", "aria-label": "Result" }, [
      this.#verdict,
      this.#advice,
      this.#judging.element,
      this.#searching.element,
      this.#adviser.buttons,
    ]);
    const board = h("section", { class: "stack board", "aria-label": "Board" }, [
      this.#tip,
      this.#field,
      row(
        this.#text.buttons,
        button("No blocks", undefined, () => void this.#edit((each) => withBlocks(each, []))),
        button("Clear", undefined, () => void this.#clear()),
      ),
      this.#reading.element,
      this.#adviser.settings,
      folded("Paste or copy the board as text", false, this.#text.field.element),
    ]);
    const inSight = h("div", { class: "stack in-sight" }, result, this.#cautions);
    const answers = h("div", { class: "answers" }, inSight, this.#working);
    return h("div", { class: "combat" }, answers, board);
  }

  #query(): Query {
    return { board: this.#text.field.value, ...this.#adviser.query(), ...this.#cards.query() };
  }

  /** Ends all work on the text as it was. */
  #outdate(board: Board | undefined): void {
    this.#board = board;
    this.#chosen = undefined;
    this.#judging.stop();
    this.#dropAdvice();
  }

  #dropAdvice(): void {
    this.#searching.stop();
    fill(this.#advice);
  }

  /** `written` is the board that the text was made from, if the page wrote it. */
  async #read(written?: Board): Promise<void> {
    if (this.#visit.leaving.aborted) return;
    this.#cancelPause();
    this.#outdate(written);
    this.#text.record();
    this.#visit.remember(this.#query());
    const end = await this.#reading.run(undefined, async (asking) => {
      const question = (options: CardOptions) => magic.board({ file: this.#text.file, ...options });
      const { board, warnings } = await this.#cards.ask(question, asking);
      asking.signal.throwIfAborted();
      this.#board = board;
      this.#cards.use(namesOn(board));
      this.#visit.remember(this.#query());
      fill(this.#cautions, warningList(warnings), this.#cards.credit());
      void this.#judge();
    });
    if (end !== "abandoned") this.#adviser.buttons.hidden = end === "refused";
    if (end !== "refused") return;
    this.#outdate(undefined);
    fill(this.#cautions);
    this.#show(undefined, verdict("The board cannot be read", "The note under its text says why."));
  }

  /** The board of the text as it stands, which may have been pasted a moment ago. */
  async #current(): Promise<Board | undefined> {
    if (!this.#board) await this.#read();
    return this.#board;
  }

  async #judge(): Promise<void> {
    const timer = setTimeout(() => this.#show(undefined), lingerMs);
    const end = await this.#judging.run("Working it out", async (asking) => {
      const given = { file: this.#text.file, explain: true };
      const question = (options: CardOptions) => magic.combat({ ...given, ...options });
      const asked = this.#cards.ask(question, asking, solver);
      this.#show(await asked.finally(() => clearTimeout(timer)));
    });
    if (end === "refused") this.#show(undefined, verdict("That cannot happen"));
  }

  async #advise(doing: string, search: Search): Promise<void> {
    const board = await this.#current();
    if (!board) return;
    await this.#searching.run(doing, async (asking) => this.#follow(await search(board, asking)));
  }

  #follow({ board, words, danger }: Advice): void {
    this.#write(board);
    const show = danger && row(button("Show those blocks", "warning", () => this.#follow(danger)));
    fill(this.#advice, h("div", { class: "stack close", tabindex: 0 }, words, show));
  }

  #write(board: Board): void {
    this.#text.field.value = boardText(board);
    void this.#read(board);
  }

  async #edit(edit: (board: Board) => Board): Promise<void> {
    const board = this.#board ?? (await this.#current());
    if (board) this.#write(edit(board));
  }

  async #clear(): Promise<void> {
    const board = await this.#current();
    const none = { creatures: [] };
    if (board) return this.#write(withSide(withSide(board, "attacker", none), "defender", none));
    this.#text.field.value = "";
    await this.#read();
  }

  #choose(blocker: number | undefined): void {
    this.#chosen = blocker;
    this.#draw();
  }

  #tap(role: Role, { number, home }: Creature): void {
    if (role === "defender") this.#choose(this.#chosen === number ? undefined : number);
    else if (this.#chosen && !home) this.#block(number);
    else
      void this.#edit((board) =>
        withAttackers(board, (one) => (one.number === number ? home : !one.home)),
      );
  }

  #block(attacker: number): void {
    const blocker = this.#chosen ?? 0;
    focusKey(this.#field, `blocker ${blocker}`);
    void this.#edit((board) => withBlock(board, blocker, attacker));
  }

  #editCreature(role: Role, run: Run | undefined): void {
    creatureDialog(role, run, { leaving: this.#visit.leaving, cards: this.#cards }, (added) => {
      void this.#edit((board) => withReplaced(board, role, run, added));
    });
  }

  async #editPlayer(role: Role): Promise<void> {
    const side = (await this.#current())?.[role];
    if (!side) return;
    playerDialog(role, side, this.#visit.leaving, (player) => {
      void this.#edit((board) => withSide(board, role, player));
    });
  }

  /** A tile that is drawn from the text as it was stands for no creature of the new one. */
  readonly #moves: Moves = {
    tap: (role, creature) => this.#board && this.#tap(role, creature),
    block: (attacker) => this.#board && this.#block(attacker),
    edit: (role, run) => (this.#board ?? !run) && this.#editCreature(role, run),
    editPlayer: (role) => void this.#editPlayer(role),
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
