// Briscola's answers. Seats and sides count from 1.

/** A card's short form in the deck that was asked for, such as "Ah". */
export type Card = string;
export type Verdict = "You Win!" | "You Lose!" | "Draw!";

export interface Score {
  /** Null with one pile. */
  verdict: Verdict | null;
  /** Of each pile. */
  points: number[];
  total: number;
  /** To win, in round two. */
  needed: number;
  opponent_needs: number;
  /** With `explain`. */
  piles?: { card: Card; points: number }[][];
}

export interface Result {
  /** By side. */
  points: number[];
  /** A side, 0 for a tie at the top, or null while cards remain. */
  winner: number | null;
}

export interface Trick {
  leader: number;
  /** In the order played. */
  cards: Card[];
  winner: number;
  points: number;
  reason: string;
  /** By seat. */
  drawn: (Card | null)[];
}

export interface Match extends Result {
  format: "two-rounds" | "best-of";
  best_of?: number;
  round: number;
  /** Each side's points before this round. */
  carried: number[];
  wins: number[];
  verdict: Verdict | null;
  /** Whether `deal` has another round to give. */
  next_round: boolean;
}

/** A game as it stands. */
export interface State extends Result {
  finished: boolean;
  trump: string;
  turn_up: Card | null;
  /** How many cards are left to draw, the turn-up included. */
  stock: number;
  /** By seat; null for a hand that the record does not hold. */
  hands: (Card[] | null)[];
  to_move: number | null;
  /** The cards of the unfinished trick. */
  table: Card[];
  played: Card[];
  tricks: Trick[];
  swaps: { after: number; seat: number; given: Card; taken: Card }[];
  match: Match | null;
  players: (string | null)[];
  event: string | null;
  date: string | null;
  note: string | null;
  level: string | null;
  seed: string | null;
  rules: string | null;
  /** Every game of the record, up to this one. */
  games: Result[];
  /** The text of a record file, which is all that the next question needs. */
  record: string;
}

export interface CardNames {
  card: Card;
  rank: string;
  suit: string;
}

export interface Deck {
  /** Suit by suit, strongest first. */
  cards: {
    card: Card;
    points: number;
    french: CardNames;
    italian: CardNames;
    spanish: CardNames;
  }[];
}

export interface Solution {
  /** What the player to move takes from here on, with best play. */
  points: number;
  card: Card | null;
  /** That figure for each card of the hand. */
  cards: Record<Card, number>;
  seat: number;
  taken: number;
  left: number;
  line: Card[];
  proven: boolean;
  /** `points` can be no more than this. */
  bound: number;
  nodes: number;
}

export interface Best {
  card: Card;
  /** Best first. `win` is a chance from 0 to 1, with a draw as half. */
  options: { card: Card; win: number }[];
  proven: boolean;
  /** With `explain`. */
  notes?: string[];
  facts?: {
    /** The player's, and then the opponent's. */
    points: number[];
    needed: number[] | null;
    trumps_out: Card[];
    high_cards_out: Card[];
    opponent_has_trump: number;
    opponent_holds: Record<Card, number>;
  };
}

export interface ReviewedMove {
  trick: number;
  seat: number;
  card: Card;
  /** The mover's chance to win, judged on what the mover could see. */
  before: number;
  after: number;
  better: Card | null;
  mark: "inaccuracy" | "mistake" | "blunder" | null;
}

export interface Review {
  /** Whose chance `graph` follows. */
  seat: number;
  finished: boolean;
  moves: ReviewedMove[];
  graph: { trick: number; win: number }[];
  sides: {
    seat: number;
    name: string | null;
    /** The chance to win at the start and at the end; `luck` less `lost_by_play` lies between. */
    start: number;
    result: number;
    lost_by_play: number;
    luck: number;
    inaccuracies: number;
    mistakes: number;
    blunders: number;
  }[];
}

/** Seen from the first player. */
export interface Arena {
  players: string[];
  /** Wins and half the draws, from 0 to 1, with its 95% interval. */
  score: number;
  interval: [number, number];
  games: number;
  wins: number;
  draws: number;
  losses: number;
  /** The mean of a round. */
  points: number;
  seed: string;
}
