import type { Contents } from "../host.js";
import { fileQuestion, joined, question } from "../question.js";
import type { Count, Optional, Options, SearchOptions, Seed } from "../question.js";
import type { Arena, Best, Card, Deck, Review, Score, Solution, State } from "./answers.js";

/** A list of cards, or text with spaces or commas between them. */
export type Cards = string | readonly Card[];

export type Level = "beginner" | "easy" | "medium" | "hard" | "expert";

export type Player = Level | "random" | "greedy" | "sampler";

export type Language = "en" | "es" | "it" | "pt";

export interface LanguageOptions extends Options {
  /** Of the text for people: `reason`, `notes`, and the `message` of a refusal or a warning. */
  language?: Language | undefined;
}

export interface DeckOptions extends LanguageOptions {
  /** Which short forms are read and given: Kc is 10B in italian and 12B in spanish. */
  deck?: "french" | "italian" | "spanish" | undefined;
}

type Variant = "swap" | "brisca" | "bisca" | "standard";

interface Game {
  /** A record. */
  file: Contents;
  rules: Variant | readonly Variant[];
  /** Says that this is round two of a match, and what the first seat took in round one. */
  carried: number;
}

interface Moment {
  /** The record's Nth game, in place of its last. */
  game: Count;
  /** The record's game as it stood after N cards. */
  until: Count;
}

export type Signal = "nothing" | "trumps" | "big-card" | "both";

interface View extends Moment, Game {
  /** Three play each alone, and four in pairs. */
  seats: 2 | 3 | 4;
  /** As it was dealt, before any swap. */
  turnUp: Card;
  hand: Cards;
  /** Every card played so far, in order, with `swap(3)` for a swap by seat 3. */
  played: Cards;
  /** The cards that the partner still holds, once the stock is gone. */
  partner: Cards;
  /** What the partner says that it holds now. */
  signal: Signal;
  /** The card that three players took out of the deck. */
  leftOut: Card;
  /** This is round one of a match of two, so every point counts. */
  firstRound: boolean;
  level: Player;
  seed: Seed;
}

interface Position extends Game, Moment {
  /** In playing order, the leader's first. */
  hands: string | readonly Cards[];
  /** From the top down; its last card is the turn-up. */
  stock: Cards;
  /** The trump suit, when there is no stock. */
  trump: string;
  /** The cards played from there, in order. */
  played: Cards;
}

interface Deal extends Game {
  seed: Seed;
  seats: 2 | 3 | 4 | 6;
  /** Their names, or how many they are. */
  players: readonly string[] | number;
  match: "one-round" | "two-rounds" | `best-of-${number}`;
  leader: number;
  /** The game is over as soon as a side has 61 points. Not for a match of two rounds. */
  endAt61: boolean;
  /** Of the computer's seat, for the record's tag. */
  level: Player;
}

interface Contest extends Pick<Deal, "match" | "seed" | "rules">, Pick<View, "seats"> {
  /** At four seats, a third player that partners each of the two. */
  partner: Player;
  /** A multiple of the number of sides: each deal is played from each. */
  games: Count;
  /** In milliseconds, for an outside program, which only the tool can start. */
  wait: Count;
}

export type ScoreOptions = { rules?: Variant | undefined } & DeckOptions;
export type PositionOptions = Optional<Position> & DeckOptions;
export type BestOptions = Optional<View> & DeckOptions & SearchOptions;
export type ReviewOptions = Optional<Moment & { seat: Count; seed: Seed }> &
  DeckOptions &
  SearchOptions;
export type ArenaOptions = Optional<Contest> & LanguageOptions & SearchOptions;
export type DealOptions = Optional<Deal> & DeckOptions;

const spaced = (cards: Cards | number | undefined) => joined(cards, " ");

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
  /** Judges a match from the cards or points won in its two rounds, or says what round two needs. */
  score: (first: Cards | number, second?: Cards | number, options: ScoreOptions = {}) =>
    question<Score>("briscola score", [spaced(first), spaced(second)], options),

  /** Referees a record or a deal, and any cards played on from there. */
  replay: (options: PositionOptions) => positionQuestion<State>("briscola replay", options),

  /** The best play for two players when every card is known. */
  solve: (options: PositionOptions & SearchOptions) =>
    positionQuestion<Solution>("briscola solve", options),

  /** The card to play, knowing only what the player to move can see. */
  best: ({ file, ...options }: BestOptions) =>
    fileQuestion<Best>("briscola best", "record", file, {
      ...options,
      hand: spaced(options.hand),
      partner: spaced(options.partner),
      played: spaced(options.played),
    }),

  /** Each move of a recorded game, judged on what its player could see. */
  review: (record: Contents, options: ReviewOptions = {}) =>
    fileQuestion<Review>("briscola review", "record", record, options),

  /** Measures one player against another on duplicate deals. */
  arena: (first: Player, second: Player, options: ArenaOptions = {}) =>
    question<Arena>("briscola arena", [first, second], options),

  /** Shuffles a new game or, given the record of a match, its next round. */
  deal: ({ file, players, ...options }: DealOptions = {}) =>
    fileQuestion<State>("briscola deal", "record", file, {
      ...options,
      players: joined(players, " / "),
    }),

  /** The 40 cards, with their points and names. */
  cards: (options: LanguageOptions = {}) => question<Deck>("briscola cards", [], options),
};
