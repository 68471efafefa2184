// Made from schema/pokemon.schema.json by `node web/building/types.mjs`. Do not edit.
// Pokémon's answers. Types are in lower case, and every figure is an exact fraction.

import type { Warning } from "../general/answers.js";

/** A Pokémon, in one form. */
export interface Species {
  /** In the national dex. Forms share it. */
  number: number;
  /** In the language of `--lang`. */
  name: string;
  /** In the generation that was asked about. */
  types: string[];
}

/** One of a Pokémon's own types against the other Pokémon. */
export interface TypeAttack {
  /** The attacking type. */
  type: string;
  /** Against each of the other's types. */
  factors: number[];
  /** Their product. */
  multiplier: number;
}

/** One side of a duel. */
export interface Duellist extends Species {
  /** With `--explain`: what its score is the mean of. */
  attacks?: TypeAttack[];
}

/** Which of two Pokémon wins on types. */
export interface Duel {
  /** The winner's number, or -1 for a tie. */
  winner: number;
  /** The winner's place in the question, or 0 for a tie. */
  side: 0 | 1 | 2;
  /**
   * Each one's mean multiplier against the other.
   *
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  /**
   * In the order asked.
   *
   * @minItems 2
   * @maxItems 2
   */
  pokemon: [Duellist, Duellist];
}

/** A Pokémon's record against the opponents. */
export interface Ranked extends Species {
  /** In the ranking. Those with as many wins share one. */
  place: number;
  /** Duels won. */
  wins: number;
  /** Duels tied. */
  ties: number;
  /** Duels lost. */
  losses: number;
  /** The sum of its margins. */
  margin: number;
}

/** Who beats the most. */
export interface Ranking {
  /** By wins, and then by number. */
  ranking: Ranked[];
  /** How many opponents there are. */
  opponents: number;
  /** What was read, but looks like a slip or is in doubt. */
  warnings?: Warning[];
}

/** A Pokémon, or a bare typing. */
export interface Target {
  /** In the national dex. Null for a bare typing. */
  number: number | null;
  /** Null for a bare typing. */
  name: string | null;
  /** Its own types. */
  types: string[];
  /** The ability that was applied. */
  ability: string | null;
  /** The item that it holds. */
  item: string | null;
  /** The type that it has Terastallized into. */
  tera: string | null;
}

/** An ability that would change the answer. */
export interface Alternative {
  /** Who may have it. */
  side: "target" | "attacker";
  /** Its name. */
  ability: string;
  /** The attacking type that it bears on. */
  type: string | null;
  /** The multiplier with that ability. */
  multiplier: number;
}

/** A part of every answer about hitting a target. */
export interface Matchup {
  /** As it was read. */
  target: Target;
  /** Where an ability that a side may have would change the answer. */
  alternatives: Alternative[];
  /** Remarks for the reader. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings?: Warning[];
}

/** The multiplier of a move or a type. */
export interface Hit extends Matchup {
  /** 0 for an immunity. */
  multiplier: number;
  /** Null when a type was asked about. */
  move: string | null;
  /** The type that it strikes with. Null for a move with no type, such as Struggle. */
  type: string | null;
  /** With `--explain`: the working, in order. */
  steps?: string[];
}

/** Every type's multiplier against a target. */
export interface Weaknesses extends Matchup {
  /** By the attacking type. */
  multipliers: {
    [k: string]: number;
  };
}

/** A generation's type chart. */
export interface Chart {
  /** Whose chart it is. */
  generation: number;
  /** In the order of the rows and columns. */
  types: string[];
  /** By the attacking type and then the defending one. */
  rows: number[][];
}

/** A Pokémon that beats the target. */
export interface Counter extends Species {
  /** Its score less the target's. */
  margin: number;
  /**
   * Its own, and then the target's.
   *
   * @minItems 2
   * @maxItems 2
   */
  scores: [number, number];
  /** Its only ability, if that changes the scores. */
  ability?: string | null;
}

/** What beats a target. */
export interface Counters extends Matchup {
  /** The widest margin first. */
  counters: Counter[];
  /** How many there are in all. */
  count: number;
}

/** A Pokémon, move, ability, item or type. */
export interface Name {
  /** Only a Pokémon has one. */
  number?: number;
  /** A Pokémon's is in the language of `--lang`. */
  name: string;
  /** Only a Pokémon has them. */
  types?: string[];
}

/** The names that fit some text, or all of a kind. */
export interface Names {
  /** Those found. */
  names: Name[];
}

/** A member of a team that Arbitro built. */
export interface Recruit extends Species {
  /** The total of its base stats. */
  base_stats: number;
  /** Others in the pool that would score the same. */
  same_typing: string[];
  /** How many opponents meet this member and are beaten. */
  answered: number;
  /** Their names, for the best team alone. */
  answers?: string[];
}

/** How good a team is, compared in this order. */
export interface Merit {
  /** How many opponents some member beats. */
  answered: number;
  /** The sum over all opponents of the best member's margin. */
  margin: number;
}

/** A team that Arbitro built. */
export interface Lineup extends Merit {
  /** Its members. */
  team: Recruit[];
  /** The opponents that no member beats. */
  unanswered: string[];
}

/** The best team by types. */
export interface Build extends Lineup {
  /** How many opponents there are. */
  opponents: number;
  /** False when the search was stopped, and this is its best team so far. */
  proven: boolean;
  /** No team is better than this. */
  bound: Merit;
  /** The nodes spent. Only when the answer is not proven. */
  nodes?: number;
  /** The next-best teams that `--next` asks for. */
  next?: Lineup[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings?: Warning[];
}

/** A member's move. */
export interface Move {
  /** In English. */
  name: string;
  /** The type that it strikes with, if any. */
  type: string | null;
  /** False for a status move. */
  damaging: boolean;
}

/** A form that a member can take in battle. */
export interface Form extends Species {
  /** Its ability in this form. */
  ability: string | null;
  /** What each type does to it. */
  multipliers: {
    [k: string]: number;
  };
}

/** A member of a team that was given. */
export interface Member extends Species {
  /** As pasted. */
  nickname: string | null;
  /** As pasted, or the only one that it can have. */
  ability: string | null;
  /** The item that it holds. */
  item: string | null;
  /** As pasted. */
  tera_type: string | null;
  /** In the order pasted. */
  moves: Move[];
  /** A member that holds its Mega Stone has two. */
  forms: Form[];
}

/** One form of an opponent, set against a team. */
export interface OpponentForm extends Target {
  /** Each member's margin against it. */
  margins: number[];
  /** The member to send, from 1. */
  send: number;
  /** The form that this member takes, if it changes form or Terastallizes. */
  send_as?: Target;
}

/** One of the teams in a file. */
export interface TeamEntry {
  /** From its header. */
  name: string | null;
  /** How many members it has. */
  size: number;
}

/** An opponent, set against a team. */
export interface Opponent extends Species {
  /** Each member's margin against it, in the form that is worse for that member. */
  margins: number[];
  /** The member to send, from 1. */
  send: number;
  /** The form that this member takes, if it changes form or Terastallizes. */
  send_as?: Target;
  /** Its place in `opposing_teams`, from 1. */
  team?: number;
  /** As it comes in and, if it may choose to, after it Terastallizes or changes form. */
  forms?: OpponentForm[];
}

/** How a team takes one type. */
export interface Exposure {
  /** How many members are weak to it. */
  weak: number;
  /** How many resist it or are immune. */
  resistant: number;
}

/** A change of one member, and the team's merit after it. */
export interface Swap extends Merit {
  /** The place of the one that leaves, from 1. */
  member: number;
  /** The one that leaves. */
  out: Species;
  /** The one that joins. */
  in: Species;
}

/** A team's weak points and coverage. */
export interface Team extends Merit {
  /** From the paste's header. */
  name: string | null;
  /** From the paste's header. */
  format: string | null;
  /** The one that it was judged in. */
  generation: number;
  /** In the order given. */
  members: Member[];
  /** By the attacking type. */
  weaknesses: {
    [k: string]: Exposure;
  };
  /** The types that two or more members are weak to, the worst first. */
  shared_weaknesses: string[];
  /** The opponents that the team cannot hit for neutral or better. */
  walls: Species[];
  /** The opponents that no member beats. */
  unanswered: Species[];
  /** How many opponents there are. */
  opponents: number;
  /** The one swap that helps most. Null when none helps. */
  swap: Swap | null;
  /** With `--against`: each opponent. */
  against?: Opponent[];
  /** Remarks for the reader. */
  notes: string[];
}

/** A report on each team of a file or list. */
export interface Teams {
  /** In the order given. */
  teams: Team[];
  /** About the lines that were passed over. */
  notes: string[];
  /** With `--list`, which leaves `teams` empty: every team of the file. */
  all_teams?: TeamEntry[];
  /** With `--against`: all its teams, even if `--against-team` chose one. */
  opposing_teams?: TeamEntry[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings?: Warning[];
}
