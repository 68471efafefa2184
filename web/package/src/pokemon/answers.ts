// Pokémon's answers. Types are in lower case, and every figure is an exact fraction.

export interface Species {
  /** In the national dex. Forms share it. */
  number: number;
  name: string;
  types: string[];
}

export interface Duellist extends Species {
  /** With `explain`: each own type's factor against each of the other's types, and their product. */
  attacks?: { type: string; factors: number[]; multiplier: number }[];
}

export interface Duel {
  /** The winner's number, or -1 for a tie. */
  winner: number;
  /** 0 for a tie. */
  side: 0 | 1 | 2;
  scores: [number, number];
  pokemon: [Duellist, Duellist];
}

export interface Ranked extends Species {
  place: number;
  wins: number;
  ties: number;
  losses: number;
  margin: number;
}

export interface Ranking {
  ranking: Ranked[];
  opponents: number;
}

/** A Pokémon or a bare typing, which has no name or number. */
export interface Target {
  number: number | null;
  name: string | null;
  types: string[];
  ability: string | null;
  item: string | null;
  tera: string | null;
}

export interface Matchup {
  target: Target;
  /** Where an ability that a side may have would change the answer. */
  alternatives: {
    side: "target" | "attacker";
    ability: string;
    type: string;
    multiplier: number;
  }[];
  notes: string[];
}

export interface Hit extends Matchup {
  multiplier: number;
  move: string | null;
  type: string;
  /** With `explain`. */
  steps?: string[];
}

export interface Weaknesses extends Matchup {
  multipliers: Record<string, number>;
}

export interface Chart {
  generation: number;
  types: string[];
  /** By the attacking type and then the defending one. */
  rows: number[][];
}

export interface Counters {
  counters: (Species & { margin: number; scores: [number, number] })[];
  /** How many there are in all. */
  count: number;
  target: Target;
}

export interface Names {
  /** Only a Pokémon has a number and types. */
  names: (Partial<Species> & { name: string })[];
}

export interface Recruit extends Species {
  base_stats: number;
  /** Others in the pool that would score the same. */
  same_typing: string[];
  /** How many opponents meet this member and are beaten. */
  answered: number;
  /** Their names, for the best team alone. */
  answers?: string[];
}

export interface Merit {
  /** How many opponents some member beats. */
  answered: number;
  /** The sum over all opponents of the best member's margin. */
  margin: number;
}

export interface Lineup extends Merit {
  team: Recruit[];
  unanswered: string[];
}

export interface Build extends Lineup {
  opponents: number;
  proven: boolean;
  /** No team is better than this. */
  bound: Merit;
  /** With `explain`. */
  nodes?: number;
  next_best: Lineup[];
}
