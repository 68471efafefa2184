// A pile's field. A tap adds or removes one card, and leaves the rest of the text, slips and all.
import type { Card } from "../../package/src/briscola/answers.js";
import type { Field } from "../ui/field.js";
import { nameOf } from "./pattern.js";

/** Text as the library has read it. */
interface Reading {
  text: string;
  cards: Card[];
}

const shortForms = (text: string): Card[] => text.match(/\b[A2-7JQK][hdcs]\b/g) ?? [];

const trimmed = (text: string) => text.replace(/^[\s,]+/, "");

const cut = (text: string, words: string) =>
  trimmed(text.replace(new RegExp(`[\\s,]*\\b${words}\\b`), ""));

function withCard({ text, cards }: Reading, card: Card): Reading {
  const all = [...cards, card];
  if (/[\])]$/.test(text)) return { text: all.join(" "), cards: all }; // nothing may follow a list
  // Beside Italian words a French letter could be read in two ways.
  const inWords = /\p{L}{3}/u.test(text);
  return { text: inWords ? `${text}, ${nameOf(card)}` : `${text} ${card}`.trim(), cards: all };
}

function withoutCard({ text, cards }: Reading, card: Card): Reading {
  const rest = cards.filter((each) => each !== card);
  const plain = /^([A2-7JQK][hdcs]\b[\s,]*)*$/.test(text);
  const shorter = cut(text, plain ? card : `${nameOf(card)}$`);
  return { text: shorter === text ? rest.join(" ") : shorter, cards: rest };
}

export class Pile {
  readonly field: Field;
  /** The last text that the library could read. */
  read: Reading = { text: "", cards: [] };

  constructor(field: Field) {
    this.field = field;
  }

  /** The part of the field that has been read, and what has been typed around it since. */
  #parts(): { before: string; read: Reading; after: string } {
    const text = this.field.value;
    const at = text.indexOf(this.read.text);
    if (at < 0) return { before: "", read: { text: "", cards: [] }, after: text };
    const after = text.slice(at + this.read.text.length);
    return { before: text.slice(0, at), read: this.read, after };
  }

  get cards(): Card[] {
    const { before, read, after } = this.#parts();
    return [...shortForms(before), ...read.cards, ...shortForms(after)];
  }

  toggle(card: Card): void {
    const { before, read, after } = this.#parts();
    const text = this.field.value;
    if (read.cards.includes(card)) {
      this.read = withoutCard(read, card);
      this.field.value = trimmed(before + this.read.text + after);
    } else if (read.text === text) {
      this.read = withCard(read, card);
      this.field.value = this.read.text;
    } else {
      this.field.value = this.cards.includes(card) ? cut(text, card) : `${text} ${card}`;
    }
  }
}
