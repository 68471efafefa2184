// The combat view. The board's text is the one state: a tap rewrites it, and the library reads it.
import type { Combat, Doubt, ReadBoard, Token } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import { optimiser, type Asking } from "../engine/engine.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { focusKey } from "../ui/focus.js";
import type { ListField } from "../ui/list-field.js";
import { onPause } from "../ui/live.js";
import { button, folded, row } from "../ui/parts.js";
import { unlessRefused } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import type { Advice } from "./advice.js";
import { Adviser, type Search } from "./adviser.js";
import { battlefield, type Moves } from "./battlefield.js";
import { BoardText } from "./board-text.js";
import { blocksOf, boardOf, boardText, factLine } from "./board.js";
import type { Board, Creature, Role, Run } from "./board.js";
import { withChoice } from "./choices.js";
import { doubtsOfRefusal } from "./doubts.js";
import { cleared, unblocked, withAttackers, withBlock, withFact } from "./edits.js";
import { KnownCards, namesOn } from "./known-cards.js";
import { permanentDialog } from "./permanent-dialog.js";
import { playerDialog } from "./player-dialog.js";
import { choicePrompt, factPrompt, sizePrompt } from "./prompts.js";
import { Result } from "./result.js";
import { playList, readHand } from "./tricks.js";

/** The last result stays this long, so that the board does not blink between two quick ones. */
const lingerMs = 150;

class CombatBoard {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #cards: KnownCards;
  readonly #text: BoardText;
  readonly #adviser: Adviser;
  readonly #plays: ListField;
  readonly #reading: Activity;
  readonly #judging: Activity;
  readonly #searching: Activity;
  readonly #cancelPause: () => void;
  readonly #field = h("div", { class: "battlefield" });
  readonly #tip = h("p", { class: "support tip", role: "status" });
  readonly #result = new Result((doubt) => this.#remedy(doubt));
  readonly #advice = h("div", { class: "advice", role: "status" });
  readonly #cautions = h("div", { class: "stack close cautions", role: "status" });
  /** What the text holds. It is unset from the moment that the user types until that is read. */
  #board: Board | undefined;
  #combat: Combat | undefined;
  #tokens: readonly Token[] = [];
  #chosen: number | undefined;

  constructor(visit: Visit) {
    const { query, leaving } = visit;
    this.#visit = visit;
    this.#cards = new KnownCards(visit, () => void this.#read());
    this.#text = new BoardText(query.get("board"), this.#cards, () => void this.#read());
    this.#adviser = new Adviser(visit, this.#cards, {
      start: (doing, search) => void this.#advise(doing, search),
      changed: () => void this.#read(this.#board),
    });
    this.#plays = playList(() => this.#current(), this.#cards, {
      leaving,
      changed: (plays) => void this.#edit((board) => ({ ...board, plays })),
    });
    this.#reading = new Activity(leaving, [this.#text.field]);
    this.#judging = new Activity(leaving);
    this.#searching = new Activity(leaving, this.#adviser.fields);
    this.#cancelPause = onPause(this.#text.field.element, this.#reading, () => this.#read());
    this.#listen();
    this.element = this.#layOut();
    void this.#read().then(() => this.#board && this.#adviser.start(query.get("ask")));
  }

  #listen(): void {
    this.#visit.watch(() => this.#query());
    this.#text.field.element.addEventListener("input", () => this.#outdate(undefined));
    this.#field.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && this.#choose(undefined),
    );
  }

  #layOut(): HTMLElement {
    const result = h("section", { class: "panel stack result", "aria-label": "Result" }, [
      this.#result.verdict,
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
        button("No blocks", undefined, () => void this.#edit(unblocked)),
        button("Clear", undefined, () => void this.#clear()),
      ),
      this.#reading.element,
      this.#tricksPanel(),
      this.#adviser.settings,
      folded("Paste or copy the board as text", false, this.#text.field.element),
    ]);
    const inSight = h("div", { class: "stack in-sight" }, result, this.#cautions);
    const answers = h("div", { class: "answers" }, inSight, this.#result.details);
    return h("div", { class: "combat" }, answers, board);
  }

  #tricksPanel(): HTMLElement {
    const { whatIf } = this.#adviser;
    const hint = "Give a player's hand and mana by pressing its life total.";
    const parts = [h("p", { class: "support" }, hint), whatIf.element, this.#plays.element];
    return folded("Tricks", whatIf.texts.length > 0, parts);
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
    this.#result.showAdvice();
  }

  /** If the page wrote the text, it has the board that it was made from, and may have its combat. */
  async #read(written?: Board, known?: Combat): Promise<void> {
    if (this.#visit.leaving.aborted) return;
    this.#cancelPause();
    this.#outdate(written);
    this.#text.record();
    this.#visit.remember(this.#query());
    const end = await this.#reading.run(undefined, async (asking) => {
      const question = (options: CardOptions) => magic.board({ file: this.#text.file, ...options });
      const read = await this.#cards.ask(question, asking);
      const supposed = await this.#supposedNames(asking);
      asking.signal.throwIfAborted();
      this.#board = boardOf(read);
      this.#plays.texts = this.#board.plays;
      this.#cards.use([...new Set([...namesOn(read.board), ...supposed])]);
      this.#visit.remember(this.#query());
      fill(this.#cautions, warningList(read.warnings), this.#cards.credit());
      if (known) this.#show(known);
      else void this.#judge(read);
    });
    if (end !== "abandoned") this.#adviser.buttons.hidden = end === "refused";
    if (end === "refused") this.#showUnread();
  }

  /** A card that a link has spoilt is refused by the search that asks about it. */
  async #supposedNames(asking: Asking): Promise<string[]> {
    const { texts } = this.#adviser.whatIf;
    const hand = texts.length > 0 ? await unlessRefused(readHand(texts, this.#cards, asking)) : [];
    return hand?.map(({ name }) => name) ?? [];
  }

  #showUnread(): void {
    const addFact = sizePrompt(this.#reading.error, (role, fact) => {
      this.#text.field.enter(`${this.#text.file.trimEnd()}\n${role} ${factLine(fact)}`);
    });
    this.#outdate(undefined);
    fill(this.#cautions, addFact && h("div", { class: "panel" }, addFact));
    this.#showNone("The board cannot be read", [], "The note under its text says why.");
  }

  /** The board of the text as it stands, which may have been pasted a moment ago. */
  async #current(): Promise<Board | undefined> {
    if (!this.#board) await this.#read();
    return this.#board;
  }

  async #judge(read: ReadBoard): Promise<void> {
    const timer = setTimeout(() => this.#showNone("No result yet", read.doubts ?? []), lingerMs);
    const end = await this.#judging.run("Working it out", async (asking) => {
      const given = { file: this.#text.file, explain: true };
      const question = (options: CardOptions) => magic.combat({ ...given, ...options });
      const asked = this.#cards.ask(question, asking, optimiser);
      this.#show(await asked.finally(() => clearTimeout(timer)));
    });
    if (end === "refused") this.#showNone("That cannot happen", doubtsOfRefusal(read));
  }

  async #advise(doing: string, search: Search): Promise<void> {
    const board = (await this.#adviser.whatIf.add()) && (await this.#current());
    if (!board) return;
    await this.#searching.run(doing, async (asking) => {
      const advice = await search(board, asking);
      const note = this.#searching.wasCutShort && h("p", {}, "Cancelled. This is the best so far.");
      this.#follow({ ...advice, words: [note, advice.words] });
    });
  }

  #follow({ board, words, doubts, combat, danger, outlook }: Advice): void {
    this.#write(board, combat);
    this.#result.showAdvice(
      doubts,
      outlook?.draw((other) => this.#follow(other)),
    );
    const buttons =
      (danger ?? outlook) &&
      row(
        danger && button("Show those blocks", "warning", () => this.#follow(danger)),
        outlook && button(outlook.label, undefined, () => this.#result.goToOutlook()),
      );
    fill(this.#advice, h("div", { class: "stack close", tabindex: 0 }, words, buttons));
  }

  #write(board: Board, combat?: Combat): void {
    this.#text.field.value = boardText(board);
    void this.#read(board, combat);
  }

  async #edit(edit: (board: Board) => Board): Promise<void> {
    const board = this.#board ?? (await this.#current());
    if (board) this.#write(edit(board));
  }

  async #clear(): Promise<void> {
    const board = await this.#current();
    if (board) return this.#write(cleared(board));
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
    const blocker = this.#chosen;
    if (!blocker) return;
    focusKey(this.#field, `blocker ${blocker}`);
    void this.#edit((board) => withBlock(board, blocker, attacker));
  }

  async #editPermanent(role: Role, run: Run | undefined): Promise<void> {
    const board = this.#board ?? (await this.#current());
    const { leaving } = this.#visit;
    const keep = (changed: Board) => this.#write(changed);
    if (board) permanentDialog({ board, role, run, leaving, cards: this.#cards, keep });
  }

  async #editPlayer(role: Role): Promise<void> {
    const board = await this.#current();
    const { leaving } = this.#visit;
    const keep = (changed: Board) => this.#write(changed);
    if (board) playerDialog({ board, role, leaving, cards: this.#cards, keep });
  }

  #remedy(doubt: Doubt): Child {
    const { kind, side, name } = doubt;
    const settle = (edit: (board: Board) => Board) => {
      focusKey(this.#field, side ?? "attacker"); // the field is about to go
      void this.#edit(edit);
    };
    if (kind === "fact" && side && name)
      return factPrompt(side, name, (role, fact) => settle((board) => withFact(board, role, fact)));
    const choose = (words: string) => settle((board) => withChoice(board, doubt, words));
    return kind === "choice" && choicePrompt(doubt, this.#visit.leaving, choose);
  }

  /** A tile that is drawn from the text as it was stands for no creature of the new one. */
  readonly #moves: Moves = {
    tap: (role, creature) => this.#board && this.#tap(role, creature),
    block: (attacker) => this.#board && this.#block(attacker),
    edit: (role, run) => (this.#board ?? !run) && void this.#editPermanent(role, run),
    editPlayer: (role) => void this.#editPlayer(role),
  };

  #show(combat: Combat): void {
    this.#combat = combat;
    this.#tokens = combat.tokens ?? [];
    this.#result.show(combat);
    this.#draw();
  }

  /** Tokens that are blocked stay, so that a refused block of one can be put right. */
  #showNone(words: string, doubts: readonly Doubt[], support?: string): void {
    const blocked = this.#board?.defender.creatures.flatMap(blocksOf) ?? [];
    const count = this.#board?.attacker.creatures.length ?? 0;
    const areNeeded = blocked.some((number) => number > count);
    this.#combat = undefined;
    this.#tokens = this.#tokens.filter(
      ({ attacks, number }) => areNeeded && attacks && number > count,
    );
    this.#result.showNone(words, doubts, support);
    this.#draw();
  }

  #draw(): void {
    const board = this.#board;
    const blocker = this.#chosen && board?.defender.creatures[this.#chosen - 1];
    const scene = board && {
      board,
      combat: this.#combat,
      tokens: this.#tokens,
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
  lead: "Who dies, and what is the best play?",
  example: { board: example },
  open: (visit) => new CombatBoard(visit).element,
};
