// A pile's field. A tap adds or removes one card, but only in text that the library reads as cards.
import type { Card } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { language } from "../language/languages.js";
import type { Field } from "../ui/field.js";
import { unlessRefused } from "../ui/refusals.js";
import { nameOf } from "./pattern.js";

/** Text as the library has read it. */
interface Reading {
  text: string;
  cards: Card[];
}

function withCard({ text, cards }: Reading, card: Card): Reading {
  const all = [...cards, card];
  if (/[\])}]/.test(text)) return { text: all.join(" "), cards: all }; // nothing may follow a list
  // Beside Italian words a French letter could be read in two ways.
  const inWords = /\p{L}{3}/u.test(text);
  if (text === "" && language() !== "en") return { text: nameOf(card), cards: all }; // Ah is English
  return { text: inWords ? `${text}, ${nameOf(card)}` : `${text} ${card}`.trim(), cards: all };
}

/** Unless the card stands alone between commas, the pile is written anew. */
function withoutCard({ text, cards }: Reading, card: Card): Reading {
  const rest = cards.filter((each) => each !== card);
  const parts = text.split(/\s*,\s*/);
  const others = parts.filter((part) => part !== card && part !== nameOf(card));
  return { text: others.length < parts.length ? others.join(", ") : rest.join(" "), cards: rest };
}

export class Pile {
  readonly field: Field;
  /** The last text that the library could read. */
  #reading: Reading = { text: "", cards: [] };
  /** Taps wait for the text to be read, since it may have been typed a moment ago. */
  readonly #taps: Card[] = [];

  constructor(field: Field) {
    this.field = field;
  }

  get cards(): Card[] {
    return this.#reading.cards;
  }

  get #isRead(): boolean {
    return this.#reading.text === this.field.value;
  }

  get isPoints(): boolean {
    return this.#isRead && this.cards.length === 0 && /\d/.test(this.field.value);
  }

  tap(card: Card): void {
    this.#taps.push(card);
  }

  /** Each pile is read alone, so that a slip in one leaves the other's cards ticked. */
  async update(asking: Asking): Promise<void> {
    if (!this.#isRead) await this.#read(asking);
    const taps = this.#taps.splice(0);
    if (this.#isRead && !this.isPoints) taps.forEach((card) => this.#toggle(card));
  }

  async #read(asking: Asking): Promise<void> {
    const text = this.field.value;
    const question = briscola.score(text, "", { explain: true });
    const pile = (await unlessRefused(referee.ask(question, asking)))?.piles?.[0];
    if (pile) this.#reading = { text, cards: pile.map(({ card }) => card) };
  }

  #toggle(card: Card): void {
    this.#reading = (this.cards.includes(card) ? withoutCard : withCard)(this.#reading, card);
    this.field.value = this.#reading.text;
  }
}
