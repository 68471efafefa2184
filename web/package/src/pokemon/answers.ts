// Made from schema/pokemon.schema.json by `node web/building/types.mjs`. Do not edit.
// Pokémon's answers. Types are in lower case, and every figure but a chance is an exact fraction.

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
  /** Only if it was judged in Pokémon Champions. */
  champions?: true;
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
  /** If it has a format that is known. */
  legality?: Legality;
  /** With `--against`. */
  damage?: DamageRow[];
  /** With `damage` or `threats`: the members, as they fight there. */
  sets?: Participant[];
  /** What `damage` and `threats` take for granted, or why they are missing, as sentences. */
  damage_notes?: string[];
  /** With `--threats`: the worst first. */
  threats?: DamageRow[];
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

/** A number for each stat. */
export interface Stats {
  /** HP. */
  hp: number;
  /** Attack. */
  atk: number;
  /** Defense. */
  def: number;
  /** Special Attack. */
  spa: number;
  /** Special Defense. */
  spd: number;
  /** Speed. */
  spe: number;
}

/** A set, in the form that it fights in. */
export interface Participant extends Species {
  /** Or its stat points, in Champions. */
  evs: Stats;
  /** Null for none. */
  nature: string | null;
  /** The one that it fights with. */
  ability: string | null;
  /** As it was given. */
  item: string | null;
  /** What it has Terastallized to. */
  tera: string | null;
  /** What it could Terastallize to. */
  tera_type: string | null;
  /** From 1 to 100. */
  level: number;
  /** Before any stage, item or ability. */
  stats: Stats;
  /** Where its set is from, if a bare name took a usual one. */
  usual_in: string | null;
  /** As Showdown exports it. */
  paste: string;
}

/** What one move does. */
export interface BriefDamage {
  /** What else bears on the verdict, such as "after Focus Sash", or nothing. */
  causes: string;
  /** In the calculator's one-line form. */
  line: string;
  /** False when something that is not modelled could change it. */
  reliable: boolean;
  /** Its name. */
  move: string;
  /** The type that it strikes with. Null for none. */
  type: string | null;
  /** One use's least damage, whatever HP is left. */
  min: number;
  /** And its greatest. */
  max: number;
  /** The defender's greatest HP. */
  hp: number;
  /** What the defender has as the move begins. */
  hp_left: number;
  /** Such as "guaranteed 2HKO". */
  verdict: string;
  /** Entry n, from 0: the chance of a knock-out within n + 1 uses, if each hits and none is critical by chance. It is rounded to nine places, and only what is sure is 0 or 1. */
  ko: number[];
}

/** How it goes with every roll at one extreme. */
export interface Course {
  /** The defender's HP after each use. */
  hp: number[];
  /** A line for each use, and for each end of a turn at which something happens. */
  story: string[];
}

/** All about one move. */
export interface MoveDamage extends BriefDamage {
  /** As `ko`, with misses and critical hits left to chance. */
  odds: number[];
  /** One use's damage for each roll, the least first. Where the number of hits varies it has each number's. */
  rolls: number[];
  /** As it is used. */
  category: "physical" | "special";
  /** After the move's own changes to it; 0 for set damage, or if it is blocked. */
  power: number;
  /** As it is used. */
  priority: number;
  /**
   * The fewest and the most.
   *
   * @minItems 2
   * @maxItems 2
   */
  hits: [number, number];
  /** Why it is not reliable, as sentences. */
  doubts: string[];
  /** With `--explain`: each modifier, in order. */
  steps?: string[];
  /** With `--explain`. */
  lowest?: Course;
  /** With `--explain`. */
  highest?: Course;
}

/** A move's damage, and its chances to knock out. */
export interface Damage extends MoveDamage {
  /** The user of the move. */
  attacker: Participant;
  /** Its target. */
  defender: Participant;
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}

/** One of two sets that meet. */
export interface Contender extends Participant {
  /** With all that bears on it. */
  speed: number;
  /** The names in its team, if it was taken from a paste. */
  members: string[];
  /** Each of its damaging moves against the other. */
  moves: MoveDamage[];
}

/** Every move of two sets, both ways. */
export interface Versus {
  /** What holds of the whole field, however it came about, in the words of `--field`. */
  field: string[];
  /** Whether every move is, and the order. */
  reliable: boolean;
  /** Which moves first at the same priority, or 0 for a tie. */
  first: 0 | 1 | 2;
  /**
   * In the order asked.
   *
   * @minItems 2
   * @maxItems 2
   */
  sides: [Contender, Contender];
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}

/** One thing that a spread is to achieve. */
export interface Goal {
  /** Its option. */
  kind: "survive" | "ko" | "outspeed";
  /** As it was given. */
  text: string;
  /** How it goes with the spread or, if there is none, at its best. */
  line: string;
  /** It is one of some goals that cannot all be met, though any fewer can. */
  clashes: boolean;
}

/** The fewest EVs, or stat points, that meet some goals. */
export interface Spread {
  /** Whether a spread was found. */
  possible: boolean;
  /** False when the search ran out of budget. */
  proven: boolean;
  /** False when something that is not modelled could change it. */
  reliable: boolean;
  /** Null when none was found. */
  spent: number | null;
  /** How many more could be used. */
  left?: number;
  /** The spread. */
  evs?: Stats;
  /** The one that it has. */
  nature?: string | null;
  /** With the spread. */
  set?: Participant;
  /** In the order given. */
  goals: Goal[];
  /** Why it is not reliable, as sentences. */
  doubts: string[];
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}

/** A place among other speeds. */
export interface Placing {
  /** With all that bears on it. */
  speed: number;
  /** How many of the others it moves before. */
  before: number;
  /** How many it ties with. */
  ties: number;
  /** How many it moves after. */
  after: number;
}

/** Its place if one thing were changed. */
export interface SpeedVariant extends Placing {
  /** That thing, such as "Choice Scarf". */
  with: string;
}

/** Another Pokémon at one speed. */
export interface SpeedTier extends Species {
  /** With all that bears on it. */
  speed: number;
  /** When it moves, beside the set that was asked about. */
  moves: "before" | "tie" | "after";
  /** Its EVs, and what multiplies its speed. */
  how: string;
}

/** A set's place among the usual speeds. */
export interface Speed extends Placing {
  /** False when something that is not modelled could change the set's own speed. */
  reliable: boolean;
  /** Its EVs, and what multiplies its speed. */
  how: string;
  /** The one that was asked about. */
  set: Participant;
  /** Those that the rules have. */
  variants: SpeedVariant[];
  /** In the order in which they move. */
  tiers: SpeedTier[];
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}

/** A tier or a regulation. */
export interface Format {
  /** As `--format` takes it. */
  id: string;
  /** As Showdown writes it. */
  name: string;
  /** 9 for Champions. */
  generation: number;
  /** Whether it is of Pokémon Champions. */
  champions: boolean;
  /** Whether it is for double battles. */
  doubles: boolean;
  /** The highest. */
  level: number;
  /** How many forms a player may choose from. */
  legal: number;
  /** How many restricted Pokémon a team may have. */
  restricted: number;
}

/** The formats that are known. */
export interface Formats {
  /** By id. */
  formats: Format[];
}

/** Whether a team's size, species, abilities, items and EVs suit its format. */
export interface Legality {
  /** Its id. */
  format: string;
  /** Moves are not looked at. */
  legal: boolean;
  /** What is wrong, in words. */
  breaches: string[];
}

/** A member and an opponent trading their best hits. */
export interface Race {
  /** False when something that is not modelled could change any of their moves. */
  reliable: boolean;
  /** The member's best, or null if none does damage. `ko` goes only as far as an even chance. */
  deals: BriefDamage | null;
  /** The opponent's. */
  takes: BriefDamage | null;
  /**
   * The member's, and the opponent's.
   *
   * @minItems 2
   * @maxItems 2
   */
  speeds: [number, number];
  /** Who moves first with those moves: 1 for the member, 2 for the opponent, 0 for a tie. */
  first: 0 | 1 | 2;
  /** Who would land the last hit sooner, by the uses that each is as likely as not to need. */
  winner: 0 | 1 | 2;
}

/** An opponent against each member, by real damage. */
export interface DamageRow extends Participant {
  /** How many of the races it wins. */
  beats: number;
  /** By member. */
  races: Race[];
}

/** A chance to win, in which a draw counts half. */
export interface WinChance {
  /** An estimate, inside `bounds`. */
  win: number;
  /**
   * The least and the most that it can be, which are proved.
   *
   * @minItems 2
   * @maxItems 2
   */
  bounds: [number, number];
}

/** A first move or, between teams, a member to pick. */
export interface BattleChoice {
  /** The move's, or the member's with what tells it from others of its species. */
  name: string;
  /** Whether the side Terastallizes with the move. */
  tera: boolean;
  /** Its weight in the side's best mix. */
  share: number;
}

/** One side of a battle. */
export interface BattleSide {
  /** Its one set, or its team. */
  members: Participant[];
  /** In the order of the table. */
  choices: BattleChoice[];
}

/** A one-on-one battle in which both sides choose as well as can be. The chance is the first side's. */
export interface Battle extends WinChance {
  /** False when something that is not modelled came into play. */
  reliable: boolean;
  /** Whether the bounds are within a millionth. The search stops sooner, at `--within`. */
  proven: boolean;
  /** How many the search spent, over all its battles. */
  nodes: number;
  /** Whether a side has several members, so that the choices are picks. */
  teams: boolean;
  /**
   * In the order asked.
   *
   * @minItems 2
   * @maxItems 2
   */
  sides: [BattleSide, BattleSide];
  /** The first side's chance, with a row for each of its choices and a column for each of the other's. */
  table: WinChance[][];
  /** The likeliest course of the battle: what happens on entry, each turn, and how it ends. Empty between teams. */
  line: string[];
  /** Why it is not reliable, as sentences. */
  doubts: string[];
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}

/** A set, with its mean chance against the opponents. */
export interface RankedSet extends Participant, WinChance {
  /** In how many battles its chance is proved to be above a half. */
  favoured: number;
  /** In how many it is proved to be below a half. */
  unfavoured: number;
  /** In how many something that is not modelled came into play. */
  unreliable: number;
}

/** Sets in the order of their solved battles: the answer of `rank` and `counters` with `--battles`. */
export interface BattleRanking {
  /** Whether every battle is. */
  reliable: boolean;
  /** The best chance first. For `counters`, only those whose `win` is above a half. */
  sets: RankedSet[];
  /** How many sets there are before `--top`. */
  count: number;
  /** How many opponents there are. */
  opponents: number;
  /** How many the search spent, over all its battles. */
  nodes: number;
  /** Why it is not reliable, as sentences. */
  doubts: string[];
  /** What was taken for granted, as sentences. */
  notes: string[];
  /** What was read, but looks like a slip or is in doubt. */
  warnings: Warning[];
}
