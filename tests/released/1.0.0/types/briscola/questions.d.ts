import type { Contents } from "../host.js";
import type { Count, Optional, Options, SearchOptions, Seed } from "../question.js";
import type { Arena, Best, Card, Deck, Review, Score, Solution, State } from "./answers.js";
export type Cards = string | readonly Card[];
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert";
export type Player = Level | "random" | "greedy" | "sampler";
export interface DeckOptions extends Options {
    deck?: "french" | "italian" | "spanish" | undefined;
}
type Variant = "swap" | "brisca" | "bisca";
interface Game {
    file: Contents;
    rules: Variant | readonly Variant[];
    carried: number;
}
interface Moment {
    game: Count;
    until: Count;
}
interface View extends Moment, Omit<Game, "rules"> {
    turnUp: Card;
    hand: Cards;
    played: Cards;
    firstRound: boolean;
    level: Player;
    seed: Seed;
}
interface Position extends Game, Moment {
    hands: string | readonly Cards[];
    stock: Cards;
    trump: string;
    played: Cards;
}
interface Deal extends Game {
    seed: Seed;
    seats: 2 | 3 | 4 | 6;
    players: readonly string[];
    match: "one-round" | "two-rounds" | `best-of-${number}`;
    leader: number;
    level: Player;
}
interface Contest extends Pick<Deal, "match" | "seed"> {
    games: Count;
    wait: Count;
}
export type PositionOptions = Optional<Position> & DeckOptions;
export type BestOptions = Optional<View> & DeckOptions & SearchOptions;
export type ReviewOptions = Optional<Moment & {
    seat: Count;
    seed: Seed;
}> & DeckOptions & SearchOptions;
export type ArenaOptions = Optional<Contest> & SearchOptions;
export type DealOptions = Optional<Deal> & DeckOptions;
export declare const briscola: {
    score: (first: Cards, second?: Cards, options?: DeckOptions) => import("../question.js").Question<Score>;
    replay: (options: PositionOptions) => import("../question.js").Question<State>;
    solve: (options: PositionOptions & SearchOptions) => import("../question.js").Question<Solution>;
    best: ({ file, ...options }: BestOptions) => import("../question.js").Question<Best>;
    review: (record: Contents, options?: ReviewOptions) => import("../question.js").Question<Review>;
    arena: (first: Player, second: Player, options?: ArenaOptions) => import("../question.js").Question<Arena>;
    deal: ({ file, players, ...options }?: DealOptions) => import("../question.js").Question<State>;
    cards: (options?: Options) => import("../question.js").Question<Deck>;
};
export {};
