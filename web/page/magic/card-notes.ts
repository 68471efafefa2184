// A card as a link carries it: its printed fields, which the reader's library reads for itself.
import type { Card } from "../../package/src/magic/answers.js";
import type { CardOptions } from "../../package/src/magic/questions.js";
import { colourLetters } from "./tile.js";

export type CardNote = [
  name: string,
  typeLine: string,
  power: string,
  toughness: string,
  colours: string,
  text: string,
  /** What gives its mana value. A note without one leaves that unknown. */
  cost?: string,
];

/** As a card index writes a cost that is not known. */
const unknownCost = "?";

/** A card index of version 1 kept only creatures' text, and no text would pass for a plain card. */
const lostText = "Its text was not kept.";

export function noteOf(card: Card): CardNote {
  const colours = card.colours.map((colour) => colourLetters[colour]).join("");
  const { name, type_line, printed_power, printed_toughness } = card;
  const types = card.token && !type_line.startsWith("Token") ? `Token ${type_line}` : type_line;
  const text = card.text || (card.reliable ? "" : lostText);
  const cost = card.front_cost ?? card.cost ?? unknownCost;
  return [name, types, printed_power, printed_toughness, colours, text, cost];
}

/** A note that is damaged is left out, so its card is refused as unknown. */
export function readNotes(texts: string[]): CardNote[] {
  const isNote = (value: unknown): value is CardNote =>
    Array.isArray(value) &&
    [6, 7].includes(value.length) &&
    value.every((each) => typeof each === "string");
  return texts.flatMap((text) => {
    try {
      return [JSON.parse(text) as unknown].filter(isNote);
    } catch {
      return [];
    }
  });
}

/** Options that put these cards, as a Scryfall file, in the place of the imported ones. */
export function cardFileOf(notes: readonly CardNote[]): CardOptions {
  const filler: CardNote = ["Arbitro's Filler", "Creature", "1", "1", "", ""]; // none is refused
  const cards = [filler, ...notes].map(
    ([name, type_line, power, toughness, colours, oracle_text, mana_cost = unknownCost]) => {
      return { name, type_line, power, toughness, colors: [...colours], oracle_text, mana_cost };
    },
  );
  const file = "the link's cards";
  return { cards: file, files: { [file]: JSON.stringify(cards) } };
}
