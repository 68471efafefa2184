// Made from schema/briscola.schema.json by `node web/building/types.mjs`. Do not edit.
// Briscola's answers. Seats and sides count from 1. A chance to win counts a draw as half.

import type { Warning } from "../general/answers.js";

/** A card's short form in the deck that was asked for, such as "Ah". */
export type Card = string;

/** The result of a match of two rounds. */
export type Verdict = "You Win!" | "You Lose!" | "Draw!";

/** A card of a pile. */
export interface ScoredCard {
  /** Its short form. */
  card: Card;
  /** What it is worth. */
  points: number;
}

/** A match judged from the cards won in its rounds. */
export interface Score {
  /** Null with one pile. */
  verdict: Verdict | null;
  /** Of each pile. */
  points: number[];
  /** Of the piles together. */
  total: number;
  /** To win, in round two. */
  needed: number;
  /** What the opponent needs to win, in round two. */
  opponent_needs: number;
  /** With `--explain`: the cards of each pile, which are none for a round given as points. */
  piles?: ScoredCard[][];
  /** What was read, but could be meant in another way. */
  warnings: Warning[];
}

/** Who has won, or is ahead. */
export interface Result {
  /** By side. */
  points: number[];
  /** A side, 0 for a tie at the top, or null while there is play left. */
  winner: number | null;
}

/** A finished trick. */
export interface Trick {
  /** The seat that led. */
  leader: number;
  /** In the order played. */
  cards: Card[];
  /** The seat that took it. */
  winner: number;
  /** What its cards are worth. */
  points: number;
  /** Why it was won: "highest_trump", "only_trump", "highest_of_suit" or "unanswered". */
  reason: string;
  /** By seat; null where none was drawn, or the record does not say. */
  drawn: (Card | null)[];
}

/** An exchange of the turn-up. */
export interface Swap {
  /** How many cards had been played. */
  after: number;
  /** Who made it. */
  seat: number;
  /** The new turn-up. */
  given: Card;
  /** The old turn-up. */
  taken: Card;
}

/** An exchange of the turn-up that may be made now. */
export interface OpenSwap {
  /** Who may make it. */
  seat: number;
  /** The trump in that hand. */
  give: Card;
  /** The turn-up. */
  take: Card;
}

/** A match of several rounds, as it stands. */
export interface Match extends Result {
  /** Whether the points of two rounds are added, or rounds won are counted. */
  format: "two-rounds" | "best-of";
  /** The most rounds of a best-of match. */
  best_of?: number;
  /** This game's place in the match. */
  round: number;
  /** Each side's points before this round. */
  carried: number[];
  /** Each side's rounds won. */
  wins: number[];
  /** For the first side, once a match of two rounds is over. */
  verdict: Verdict | null;
  /** Whether `deal` has another round to give. */
  next_round: boolean;
}

/** A game as it stands. */
export interface State extends Result {
  /** Whether every card has been played, or a side has 61 in a game that ends there. */
  finished: boolean;
  /** The trump suit's name. */
  trump: string;
  /** Null when there is none. */
  turn_up: Card | null;
  /** How many cards are left to draw, the turn-up included. */
  stock: number;
  /** By seat; null for a hand that the record does not hold. */
  hands: (Card[] | null)[];
  /** The seat to move. Null when the game is over. */
  to_move: number | null;
  /** The cards of the unfinished trick. */
  table: Card[];
  /** Every card played, in order. */
  played: Card[];
  /** By seat, what it would tell a partner that it holds; null for a hand that the record does not hold. A big card is worth 10 or 11 and is not a trump. */
  signals: ("nothing" | "trumps" | "big-card" | "both" | null)[];
  /** Null when nobody may, or the record does not show who holds the card. */
  may_swap: OpenSwap | null;
  /** In order. */
  tricks: Trick[];
  /** In order. */
  swaps: Swap[];
  /** Null for a single round. */
  match: Match | null;
  /** Their names, by seat. */
  players: (string | null)[];
  /** The record's `event` tag. */
  event: string | null;
  /** The record's `date` tag. */
  date: string | null;
  /** The record's `note` tag. */
  note: string | null;
  /** The record's `level` tag. */
  level: string | null;
  /** The record's `seed` tag. */
  seed: string | null;
  /** The variant's name. Null for plain Briscola. */
  rules: string | null;
  /** Whether the game is over as soon as a side has 61 points. */
  end_at_61: boolean;
  /** Every game of the record, up to this one. */
  games: Result[];
  /** The text of a record file, which is all that the next question needs. */
  record: string;
  /** What was read, but could be meant in another way. */
  warnings: Warning[];
}

/** A card's names in one deck. */
export interface CardNames {
  /** Its short form. */
  card: Card;
  /** Its rank's name. */
  rank: string;
  /** Its suit's name. */
  suit: string;
}

/** A card, with its points and names. */
export interface DeckCard {
  /** Its short form in the French deck. */
  card: Card;
  /** What it is worth. */
  points: number;
  /** In the French deck. */
  french: CardNames;
  /** In the Italian deck. */
  italian: CardNames;
  /** In the Spanish deck. */
  spanish: CardNames;
}

/** The 40 cards. */
export interface Deck {
  /** Suit by suit, strongest first. */
  cards: DeckCard[];
}

/** The best play for two players when every card is known. */
export interface Solution {
  /** What the player to move takes from here on, with best play. */
  points: number;
  /** The card to play. Null when the game is over. */
  card: Card | null;
  /** That figure for each card of the hand. */
  cards: {
    [k: string]: number;
  };
  /** The seat to move. */
  seat: number;
  /** The points that it has already. */
  taken: number;
  /** The points still to be taken. */
  left: number;
  /** Best play by both, in order. */
  line: Card[];
  /** False when the search was stopped, and the figures are the least that is sure. */
  proven: boolean;
  /** `points` can be no more than this. */
  bound: number;
  /** The nodes spent. */
  nodes: number;
  /** What was read, but could be meant in another way. */
  warnings: Warning[];
}

/** A card that could be played. */
export interface Candidate {
  /** Its short form. */
  card: Card;
  /** The chance to win after playing it. */
  win: number;
  /** Whether `win` is a certain draw under best play, and not an even chance. */
  draw: boolean;
}

/** What another seat probably holds, by its play. */
export interface LikelyHand {
  /** Without a record, seat 1 is the one that led the first trick. */
  seat: number;
  /** The chance that it holds a trump. */
  has_trump: number;
  /** The chance that it holds each card, the likeliest first. */
  holds: {
    [k: string]: number;
  };
  /** Whether it seems to play by simple rules of thumb, and not as the expert would. */
  by_rule: boolean;
}

/** What a player who counts cards would know. */
export interface Facts {
  /** By side, in playing order from the player's own. */
  points: number[];
  /** What each still needs, to be sure to win. Null in round one of two. */
  needed: number[] | null;
  /** The trumps that the player has not seen. */
  trumps_out: Card[];
  /** The cards of the other suits that are worth 10 or 11, and that the player has not seen. */
  high_cards_out: Card[];
  /** Each other seat, in playing order from the player's. */
  hands: LikelyHand[];
  /** The chance that the next player holds a trump. */
  opponent_has_trump: number;
  /** The chance that the next player holds each card, the likeliest first. */
  opponent_holds: {
    [k: string]: number;
  };
}

/** The card to play, knowing only what the player to move can see. */
export interface Best {
  /** The card to play. */
  card: Card;
  /** Whether to take the turn-up first. The cards are then of the hand after that. */
  swap: boolean;
  /** Best first. */
  options: Candidate[];
  /** Whether no chance rests on a guess. */
  proven: boolean;
  /** With `--explain`: the reasons, in sentences. */
  notes?: string[];
  /** With `--explain`: the figures behind them. */
  facts?: Facts;
  /** Only when the card is a big trump and a smaller one would take the trick: why, in words. */
  reason?: string;
  /** What was read, but could be meant in another way. */
  warnings: Warning[];
}

/** A move, judged on what the mover could see. */
export interface ReviewedMove {
  /** The trick that it was played to. */
  trick: number;
  /** The mover. */
  seat: number;
  /** The card played. */
  card: Card;
  /** The mover's chance to win with the best card. */
  before: number;
  /** The mover's chance to win with the card played. */
  after: number;
  /** Whether `before` is a certain draw. */
  draw_before: boolean;
  /** Whether `after` is a certain draw. */
  draw_after: boolean;
  /** A card that was clearly better, if any. */
  better: Card | null;
  /** Whether the mover could have taken the turn-up first, as `before` and `better` then assume. */
  missed_swap: boolean;
  /** How bad it was, if it was bad. */
  mark: "inaccuracy" | "mistake" | "blunder" | null;
}

/** A point of a review's graph. */
export interface GraphPoint {
  /** The trick that it stands for. */
  trick: number;
  /** The chance to win. */
  win: number;
  /** Whether `win` is a certain draw. */
  draw: boolean;
}

/** One player's game. `result` is `start` plus `luck`, less `lost_by_play` and `lost_by_partner`, plus `gained_from_opponent`. */
export interface ReviewedSide {
  /** The player. */
  seat: number;
  /** From the record. */
  name: string | null;
  /** The chance to win at the start. */
  start: number;
  /** The chance to win at the end. */
  result: number;
  /** Whether `result` is a draw, and not an even chance. */
  draw: boolean;
  /** The chance that the player's own moves gave away. */
  lost_by_play: number;
  /** The chance that the partner's moves gave away; 0 where there is no partner, or its hand is not known. */
  lost_by_partner: number;
  /** The chance that the other side's moves gave away. Null among three, and when the record has one hand, so that they cannot be told from luck. */
  gained_from_opponent: number | null;
  /** The rest of the change. It takes in the other seats' errors only when `gained_from_opponent` is null. */
  luck: number;
  /** How many moves have that mark. */
  inaccuracies: number;
  /** How many moves have that mark. */
  mistakes: number;
  /** How many moves have that mark. */
  blunders: number;
}

/** Each move of a recorded game, judged. */
export interface Review {
  /** Whose chance `graph` follows. */
  seat: number;
  /** Whether every card has been played. */
  finished: boolean;
  /** In order. */
  moves: ReviewedMove[];
  /** That seat's chance at each of its moves, and at the end if the game is over. */
  graph: GraphPoint[];
  /** Each player whose hand the record holds. */
  sides: ReviewedSide[];
  /** What was read, but could be meant in another way. */
  warnings: Warning[];
}

/** One player measured against another on duplicate deals, seen from the first. */
export interface Arena {
  /** As they were given. */
  players: string[];
  /** Wins and half the draws, as a share of the games. */
  score: number;
  /**
   * The score's 95% interval.
   *
   * @minItems 2
   * @maxItems 2
   */
  interval: [number, number];
  /** How many were played. */
  games: number;
  /** Games won. */
  wins: number;
  /** Games drawn. */
  draws: number;
  /** Games lost. */
  losses: number;
  /** The mean of a round. */
  points: number;
  /** In decimal, since it may use all 64 bits. */
  seed: string;
}
