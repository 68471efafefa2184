// The cards that one visit knows: the built-in ones, the user's own, and those that its link carries.
import { ArbitroError } from "../../package/src/errors.js";
import type { Warning } from "../../package/src/general/answers.js";
import type { Board, Card } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import type { Question } from "../../package/src/question.js";
import { referee, type Asking } from "../engine/engine.js";
import { restoreKept } from "../engine/kept.js";
import type { Query, Visit } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { unlessRefused } from "../ui/refusals.js";
import { shortList } from "../ui/words.js";
import { everythingOn, roles } from "./board.js";
import { onCardsChange } from "./card-file.js";
import { cardFileOf, noteOf, readNotes, type CardNote } from "./card-notes.js";
import { askWithCards } from "./names.js";

/** What an answer may say of the cards in its question. */
interface AboutCards {
  board?: Board;
  /** A card's own. */
  name?: string;
  warnings?: Warning[];
}

async function ownCard(name: string, asking: Asking): Promise<Card | undefined> {
  const card = await unlessRefused(askWithCards(magic.card(name), asking));
  return card?.name === name ? card : undefined;
}

/** A search leaves tokens out, so the text is also tried as a whole name. */
async function ownCardsLike(text: string, asking: Asking): Promise<Card[]> {
  const search = magic.cardsSearch(text, { top: 20, permanents: true });
  const found = await unlessRefused(askWithCards(search, asking));
  const named = await unlessRefused(askWithCards(magic.card(text), asking));
  return [...(found?.cards ?? []), ...(named ? [named] : [])];
}

let builtIn: Set<string> | undefined;

async function builtInNames(asking: Asking): Promise<Set<string>> {
  const question = magic.cardsSearch(undefined, { top: 1000, ...cardFileOf([]) });
  builtIn ??= new Set((await askWithCards(question, asking)).cards.map(({ name }) => name));
  return builtIn;
}

export function namesOn(board: Board | undefined): string[] {
  if (!board) return [];
  const cards = [...everythingOn(board), ...roles.flatMap((role) => board[role].hand ?? [])];
  return [...new Set(cards.flatMap(({ name }) => name ?? []))];
}

/** The texts that a refusal, or an answer's warnings, could not take for a card's name. */
function unknownIn(outcome: unknown): string[] {
  const said = outcome instanceof ArbitroError ? [outcome] : (outcome as AboutCards).warnings;
  const codes = ["unknown-name", "attributes-before-size", "label-starts-badly", "name-is-a-label"];
  // What follows a comma is the rest of the name or an attribute.
  return (said ?? []).flatMap(({ code, arguments: { text } }) =>
    codes.includes(code) && typeof text === "string" ? text.split(",", 1) : [],
  );
}

export class KnownCards {
  /** Every card met on this visit that is not built in. */
  readonly #notes = new Map<string, CardNote>();
  /** Those that only the link has. Unset until they are checked against the user's own. */
  #borrowed: Set<string> | undefined;
  #inUse: string[] = [];

  /** `changed` hears that the user has loaded or forgotten a card file. */
  constructor(visit: Visit, changed: () => void) {
    this.startFrom(visit.query.getAll("card"));
    onCardsChange(visit.leaving, () => {
      this.#dropOwn();
      this.#borrowed = undefined;
      changed();
    });
  }

  /** Knows these notes and no others, as if a link had brought them. */
  startFrom(texts: string[]): void {
    this.#notes.clear();
    for (const note of readNotes(texts)) this.#notes.set(note[0], note);
    this.#inUse = [...this.#notes.keys()];
    this.#borrowed = undefined;
  }

  /** Every note, for `startFrom`. */
  all(): string[] {
    return [...this.#notes.values()].map((note) => JSON.stringify(note));
  }

  /** Says which cards the question holds, for the link to carry. */
  use(names: string[]): void {
    this.#inUse = names;
  }

  query(): Query {
    const notes = this.#inUse.filter((name) => this.#notes.has(name));
    return { card: notes.map((name) => JSON.stringify(this.#notes.get(name))) };
  }

  /** A link can say anything of a card, so the reader is told which ones rest on its word. */
  credit(): Child {
    const names = this.#inUse.filter((name) => this.#borrowed?.has(name));
    const words = `Read from the link, and not from a card file: ${shortList(names, 4)}.`;
    return names.length > 0 && h("p", { class: "support" }, words);
  }

  async ask<Answer extends AboutCards>(
    make: (options: CardOptions) => Question<Answer>,
    asking: Asking,
    engine = referee,
  ): Promise<Answer> {
    this.#borrowed ??= await this.#check(asking);
    const answer = await (this.#borrowed.size > 0
      ? this.#askWithNotes(make, asking, engine)
      : askWithCards(make({}), asking, engine));
    await this.#note(answer.name ? [answer.name] : namesOn(answer.board), asking);
    return answer;
  }

  #dropOwn(): void {
    for (const name of this.#notes.keys())
      if (this.#borrowed?.has(name) === false) this.#notes.delete(name);
  }

  /** Where the user has a card of the link's too, the user's own is taken. */
  async #check(asking: Asking): Promise<Set<string>> {
    const borrowed = new Set<string>();
    for (const name of [...this.#notes.keys()]) {
      const own = await ownCard(name, asking);
      if (own) this.#notes.set(name, noteOf(own));
      else borrowed.add(name);
    }
    return borrowed;
  }

  async #note(names: string[], asking: Asking): Promise<void> {
    if (!(await restoreKept())) return;
    const common = await builtInNames(asking);
    for (const name of names.filter((each) => !common.has(each) && !this.#notes.has(each))) {
      const own = await ownCard(name, asking);
      if (own) this.#notes.set(name, noteOf(own));
    }
  }

  /** The library takes one card file, so the user's own cards join the notes as they are missed. */
  async #askWithNotes<Answer extends AboutCards>(
    make: (options: CardOptions) => Question<Answer>,
    asking: Asking,
    engine: typeof referee,
  ): Promise<Answer> {
    const known = this.#notes.size;
    const asked = askWithCards(make(cardFileOf([...this.#notes.values()])), asking, engine);
    const outcome = await asked.catch((error: unknown) => error);
    for (const text of unknownIn(outcome)) {
      for (const card of await ownCardsLike(text, asking)) this.#notes.set(card.name, noteOf(card));
    }
    return this.#notes.size > known ? this.#askWithNotes(make, asking, engine) : asked;
  }
}
