import type { Contents } from "../host.js";
import { fileQuestion, joined, question } from "../question.js";
import type { Optional, Options, Seed } from "../question.js";
import type { Card, Deck, Score, State } from "./answers.js";

/** A list of cards, or text with spaces or commas between them. */
export type Cards = string | readonly Card[];

export interface DeckOptions extends Options {
  /** Which short forms are read and given: Kc is 10B in italian and 12B in spanish. */
  deck?: "french" | "italian" | "spanish" | undefined;
}

interface Game {
  /** A record. */
  file: Contents;
  rules: "swap" | "bisca" | readonly ("swap" | "bisca")[];
  /** Says that this is round two of a match, and what the first seat took in round one. */
  carried: number;
}

interface Position extends Game {
  /** In playing order, the leader's first. */
  hands: string | readonly Cards[];
  /** From the top down; its last card is the turn-up. */
  stock: Cards;
  /** The trump suit, when there is no stock. */
  trump: string;
  /** The cards played from there, in order. */
  played: Cards;
  /** The record's Nth game, in place of its last. */
  game: number;
  /** The record's game as it stood after N cards. */
  until: number;
}

interface Deal extends Game {
  seed: Seed;
  seats: 2 | 3 | 4 | 6;
  players: readonly string[];
  match: "one-round" | "two-rounds" | `best-of-${number}`;
  leader: number;
}

export type PositionOptions = Optional<Position> & DeckOptions;
export type DealOptions = Optional<Deal> & DeckOptions;

const spaced = (cards: Cards | undefined) => joined(cards, " ");

function positionQuestion<Answer>(command: string, { file, ...options }: PositionOptions) {
  const hands = typeof options.hands === "string" ? [options.hands] : options.hands;
  return fileQuestion<Answer>(command, "record", file, {
    ...options,
    hands: hands?.map(spaced).join(" / "),
    stock: spaced(options.stock),
    played: spaced(options.played),
  });
}

export const briscola = {
  /** Judges a match from the cards won in its two rounds, or says what round two needs. */
  score: (first: Cards, second?: Cards, options: DeckOptions = {}) =>
    question<Score>("briscola score", [spaced(first), spaced(second)], options),

  /** Referees a record or a deal, and any cards played on from there. */
  replay: (options: PositionOptions) => positionQuestion<State>("briscola replay", options),

  /** Shuffles a new game or, given the record of a match, its next round. */
  deal: ({ file, players, ...options }: DealOptions = {}) =>
    fileQuestion<State>("briscola deal", "record", file, {
      ...options,
      players: joined(players, " / "),
    }),

  /** The 40 cards, with their points and names. */
  cards: (options: Options = {}) => question<Deck>("briscola cards", [], options),
};
