export type Card = string;
export type Verdict = "You Win!" | "You Lose!" | "Draw!";
export interface Score {
    verdict: Verdict | null;
    points: number[];
    total: number;
    needed: number;
    opponent_needs: number;
    piles?: {
        card: Card;
        points: number;
    }[][];
}
export interface Result {
    points: number[];
    winner: number | null;
}
export interface Trick {
    leader: number;
    cards: Card[];
    winner: number;
    points: number;
    reason: string;
    drawn: (Card | null)[];
}
export interface Match extends Result {
    format: "two-rounds" | "best-of";
    best_of?: number;
    round: number;
    carried: number[];
    wins: number[];
    verdict: Verdict | null;
    next_round: boolean;
}
export interface State extends Result {
    finished: boolean;
    trump: string;
    turn_up: Card | null;
    stock: number;
    hands: (Card[] | null)[];
    to_move: number | null;
    table: Card[];
    played: Card[];
    tricks: Trick[];
    swaps: {
        after: number;
        seat: number;
        given: Card;
        taken: Card;
    }[];
    match: Match | null;
    players: (string | null)[];
    event: string | null;
    date: string | null;
    note: string | null;
    level: string | null;
    seed: string | null;
    rules: string | null;
    games: Result[];
    record: string;
}
export interface CardNames {
    card: Card;
    rank: string;
    suit: string;
}
export interface Deck {
    cards: {
        card: Card;
        points: number;
        french: CardNames;
        italian: CardNames;
        spanish: CardNames;
    }[];
}
export interface Solution {
    points: number;
    card: Card | null;
    cards: Record<Card, number>;
    seat: number;
    taken: number;
    left: number;
    line: Card[];
    proven: boolean;
    bound: number;
    nodes: number;
}
export interface Best {
    card: Card;
    options: {
        card: Card;
        win: number;
    }[];
    proven: boolean;
    notes?: string[];
    facts?: {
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
    before: number;
    after: number;
    better: Card | null;
    mark: "inaccuracy" | "mistake" | "blunder" | null;
}
export interface Review {
    seat: number;
    finished: boolean;
    moves: ReviewedMove[];
    graph: {
        trick: number;
        win: number;
    }[];
    sides: {
        seat: number;
        name: string | null;
        start: number;
        result: number;
        lost_by_play: number;
        luck: number;
        inaccuracies: number;
        mistakes: number;
        blunders: number;
    }[];
}
export interface Arena {
    players: string[];
    score: number;
    interval: [number, number];
    games: number;
    wins: number;
    draws: number;
    losses: number;
    points: number;
    seed: string;
}
