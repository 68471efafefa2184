// Magic's answers. Creatures are numbered from 1 on each side.

interface Traits {
  colours: string[];
  types: string[];
  /** As cards print them: "flying", "toxic 2". */
  keywords: string[];
  /** Whether a part of its rules text is left out of every result. */
  unmodelled: boolean;
}

export interface Card extends Traits {
  name: string;
  /** Null where the card prints a star. */
  power: number | null;
  toughness: number | null;
  printed_power: string;
  printed_toughness: string;
  worth: number | null;
  type_line: string;
  text: string;
  unmodelled_text: string[];
  /** Abilities that do nothing in combat, such as flash. */
  inert_text: string[];
}

export interface Creature extends Traits {
  number: number;
  name: string | null;
  /** Its name, or else its size. */
  label: string;
  /** With counters. */
  power: number;
  toughness: number;
  /** Such as "tapped" or "1 +1/+1 counter". */
  condition: string[];
  worth: number;
  band: number;
  /** The attacker that it blocks, or 0. */
  blocks: number;
  home: boolean;
}

export interface WrittenCreature extends Creature {
  /** Text that reads back as this creature, less its `blocks` and `home`. */
  notation: string;
}

export interface Side<One = Creature> {
  life: number;
  poison: number;
  lands: string[];
  creatures: One[];
}

export interface Board<One = Creature> {
  attacker: Side<One>;
  defender: Side<One>;
}

export interface Unmodelled {
  /** The cards with rules text that the answer leaves out. */
  unmodelled: { name: string; text: string[] }[];
}

export interface ReadBoard extends Unmodelled {
  board: Board<WrittenCreature>;
}

export interface Keyword {
  name: string;
  parameter: "number" | "quality" | "land" | null;
  rule: string;
  meaning: string;
  modelled: boolean;
  cumulative: boolean;
  worth: number;
  worth_per_power: number;
  spellings: string[];
}

export interface Imported {
  creatures: number;
  faces: number;
  /** Of the index, among `files`. */
  path: string;
}

export interface Step {
  title: string;
  events: {
    text: string;
    rule: string | null;
    kind: string;
    side: "attacker" | "defender";
    creatures: number[];
    /** On the other side. */
    targets: number[];
    amount: number;
  }[];
}

export interface Duel extends Unmodelled {
  /** The place of `verdict` in its list. */
  outcome: 0 | 1 | 2 | 3;
  verdict: "Neither Die" | "1st Dies" | "2nd Dies" | "Both Die";
  /** These two come with `explain`. */
  steps?: Step[];
  board?: Board;
}

/** Seen from the attacker, and compared in this order. */
export interface Score {
  lethal: boolean;
  material: number;
  life: number;
}

export interface Aftermath {
  fate: "survives" | "dies" | "returns";
  damage: number;
  counters: number;
  shields: number;
  /** That it dealt to the defending player. */
  player_damage: number;
}

export interface Outcome {
  attackers_dead: number[];
  blockers_dead: number[];
  /** A creature that returns is also in its dead list. */
  attackers_returned: number[];
  blockers_returned: number[];
  attacker_life: number;
  defender_life: number;
  defender_poison: number;
  /** Why the defender has lost. */
  loss: "life" | "poison" | "commander" | "keep-life" | null;
  score: Score;
  attackers_after: Aftermath[];
  blockers_after: Aftermath[];
  /** With `explain`. */
  steps?: Step[];
}

export interface Combat extends Outcome, Unmodelled {
  proven: boolean;
  board: Board;
}

export interface Choice extends Outcome {
  attackers: number[];
  /** For each blocker its attacker's number, or 0. */
  blocks: number[];
}

export interface Block<One = Choice> extends Choice, Combat {
  reason: string;
  /** No choice is better than this for the player who chooses. */
  bound: Score;
  /** When it is not proven. */
  nodes?: number;
  /** With `next`: the next-best choices. */
  next?: One[];
}

export interface Swing {
  /** Whether the opponent can win next turn. Null when the game is over. */
  swing_back: { lethal: boolean | null; only_unblocked: boolean; text: string } | null;
}

export interface Attack extends Block<Choice & Swing>, Swing {}
