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
    type: string | null;
    multiplier: number;
  }[];
  notes: string[];
}

export interface Hit extends Matchup {
  multiplier: number;
  move: string | null;
  /** Null for a move with no type, such as Struggle. */
  type: string | null;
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
  /** When it is not proven. */
  nodes?: number;
  /** With `next`: the next-best teams. */
  next?: Lineup[];
}

export interface Member extends Species {
  nickname: string | null;
  ability: string | null;
  item: string | null;
  tera_type: string | null;
  moves: { name: string; type: string | null; damaging: boolean }[];
  /** What each type does to it. A member that holds its Mega Stone has two forms. */
  forms: (Species & { ability: string | null; multipliers: Record<string, number> })[];
}

export interface Opponent extends Species {
  /** Each member's margin against it. */
  margins: number[];
  /** The member to send, from 1. */
  send: number;
}

export interface Team extends Merit {
  name: string | null;
  format: string | null;
  generation: number;
  members: Member[];
  /** How many members are weak and resistant to each type. */
  weaknesses: Record<string, { weak: number; resistant: number }>;
  shared_weaknesses: string[];
  /** The opponents that the team cannot hit for neutral or better. */
  walls: Species[];
  /** The opponents that no member beats. */
  unanswered: Species[];
  opponents: number;
  /** The one swap that helps most. */
  swap: (Merit & { member: number; out: Species; in: Species }) | null;
  /** With `against`. */
  against?: Opponent[];
  notes: string[];
}

export interface Teams {
  teams: Team[];
  /** About the lines that were passed over. */
  notes: string[];
}
