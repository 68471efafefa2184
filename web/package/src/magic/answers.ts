// Made from schema/magic.schema.json by `node web/building/types.mjs`. Do not edit.
// Magic's answers. Creatures are numbered from 1 on each side.

import type { Warning } from "../general/answers.js";

/** What a card and a creature both have. */
export interface Traits {
  /** In lower case. */
  colours: string[];
  /** Its creature types, and others such as artifact. */
  types: string[];
  /** As cards print them: "flying", "toxic 2". */
  keywords: string[];
  /** Whether a part of its rules text is left out of every result. */
  unmodelled: boolean;
}

/** A creature card as Arbitro reads it. */
export interface Card extends Traits {
  /** The name of this face. */
  name: string;
  /** What was read but looks like a slip; absent if there is nothing, and in a search's list. */
  warnings?: Warning[];
  /** Null where the card prints a star. */
  power: number | null;
  /** Null where the card prints a star. */
  toughness: number | null;
  /** As printed: "3", "1+*". */
  printed_power: string;
  /** As printed. */
  printed_toughness: string;
  /** Its default worth. Null where the card prints a star. */
  worth: number | null;
  /** As printed. */
  type_line: string;
  /** Its rules text, with a newline between abilities. */
  text: string;
  /** The abilities that are left out of every result. */
  unmodelled_text: string[];
  /** Abilities that do nothing in combat, such as flash. */
  inert_text: string[];
}

/** The cards that a search by name found. */
export interface Cards {
  /** What was read but looks like a slip; absent if there is nothing. */
  warnings?: Warning[];
  /** The creature cards whose name holds the text. */
  cards: Card[];
}

/** A creature on the battlefield. */
export interface Creature extends Traits {
  /** Its place on its side. */
  number: number;
  /** Its card's name, if it has one. */
  name: string | null;
  /** Its name, or else its size. */
  label: string;
  /** With counters. */
  power: number;
  /** With counters. */
  toughness: number;
  /** Such as "tapped" or "1 +1/+1 counter". */
  condition: string[];
  /** What its death counts for in `material`. */
  worth: number;
  /** The band that it attacks in, or 0. */
  band: number;
  /** The attacker that it blocks, or 0. */
  blocks: number;
  /** Whether it is the attacking player's, but stays back. */
  home: boolean;
}

/** A creature, with its text. */
export interface WrittenCreature extends Creature {
  /** Text that reads back as this creature, less its `blocks` and `home`. */
  notation: string;
}

/** A player before combat. */
export interface Player {
  /** The life total. */
  life: number;
  /** The poison counters. */
  poison: number;
  /** The kinds of land controlled, for landwalk. */
  lands: string[];
}

/** A player and their creatures. */
export interface Side extends Player {
  /** In the order given, with `Nx` expanded. */
  creatures: Creature[];
}

/** A player and their creatures, each with its text. */
export interface WrittenSide extends Player {
  /** In the order given, with `Nx` expanded. */
  creatures: WrittenCreature[];
}

/** The position before combat. */
export interface Board {
  /** The attacking player. */
  attacker: Side;
  /** The defending player. */
  defender: Side;
}

/** The position before combat, with each creature's text. */
export interface WrittenBoard {
  /** The attacking player. */
  attacker: WrittenSide;
  /** The defending player. */
  defender: WrittenSide;
}

/** A card with rules text that the answer leaves out. */
export interface UnmodelledCard {
  /** The creature's label. */
  name: string;
  /** The abilities left out. */
  text: string[];
}

/** A part of every answer about creatures. */
export interface Unmodelled {
  /** The cards with rules text that the answer leaves out. */
  unmodelled: UnmodelledCard[];
}

/** A board as Arbitro reads it. */
export interface ReadBoard extends Unmodelled {
  /** Its blocks need not be legal. */
  board: WrittenBoard;
  /** What was read but looks like a slip. */
  warnings: Warning[];
}

/** A keyword that a creature can have. */
export interface Keyword {
  /** As cards print it. */
  name: string;
  /** What it takes, if anything. */
  parameter: "number" | "quality" | "land" | null;
  /** Its number in the Comprehensive Rules. */
  rule: string;
  /** What it does, in short. */
  meaning: string;
  /** False for one that is read, but changes no result. */
  modelled: boolean;
  /** Whether several copies add up. */
  cumulative: boolean;
  /** What it adds to a creature's default worth. */
  worth: number;
  /** What it adds to that for each point of power. */
  worth_per_power: number;
  /** Other words that are read as it. */
  spellings: string[];
}

/** The keywords that a creature can have. */
export interface Keywords {
  /** Every one. */
  keywords: Keyword[];
}

/** What an import of cards stored. */
export interface Imported {
  /** How many of the faces are creatures. */
  creatures: number;
  /** How many card faces, each counted once. */
  faces: number;
  /** How many tokens, which the other two counts leave out. */
  tokens: number;
  /** Where the index was saved. */
  path: string;
}

/** The cards that are stored after an update. */
export interface Updated extends Imported {
  /** False when they were less than a day old, and nothing was asked for. */
  downloaded: boolean;
  /** Whose cards they are. */
  source: "scryfall" | "mtgjson";
  /** The source's address. */
  url: string;
}

/** One sentence of a combat's story. Like events of several creatures are told as one. */
export interface Event {
  /** The sentence. */
  text: string;
  /** Its number in the Comprehensive Rules. */
  rule: string | null;
  /** Such as "attacks", "damage" or "trample". */
  kind: string;
  /** Whose `creatures` these are. */
  side: "attacker" | "defender";
  /** The creatures that it is about. */
  creatures: number[];
  /** On the other side. */
  targets: number[];
  /** The damage, life or counters, or 0. */
  amount: number;
}

/** A step of combat. */
export interface Step {
  /** Its name. */
  title: string;
  /** In order. */
  events: Event[];
}

/** Who dies when the first creature attacks and the second blocks it. */
export interface Duel extends Unmodelled {
  /** The place of `verdict` in its list. */
  outcome: 0 | 1 | 2 | 3;
  /** The outcome in words. */
  verdict: "Neither Die" | "1st Dies" | "2nd Dies" | "Both Die";
  /** With `--explain`: what happens, in order. */
  steps?: Step[];
  /** With `--explain`: the two creatures. */
  board?: Board;
  /** What was read but looks like a slip; absent if there is nothing. */
  warnings?: Warning[];
}

/** Seen from the attacker, and compared in this order. */
export interface Score {
  /** Whether the defender loses. */
  lethal: boolean;
  /** The worth of the dead blockers less that of the dead attackers. */
  material: number;
  /** The defender's net life lost, plus the attacker's life gained, plus twice the poison given. */
  life: number;
}

/** A creature after combat. */
export interface Aftermath {
  /** One that returns has died and come back. */
  fate: "survives" | "dies" | "returns";
  /** The damage marked on it. */
  damage: number;
  /** Its +1/+1 counters or, below 0, its -1/-1 counters. */
  counters: number;
  /** Its shield counters. */
  shields: number;
  /** The damage that it dealt to the defending player. */
  player_damage: number;
}

/** What one combat comes to. */
export interface Outcome {
  /** In ascending order. */
  attackers_dead: number[];
  /** In ascending order. */
  blockers_dead: number[];
  /** A creature that returns is also in its dead list. */
  attackers_returned: number[];
  /** A creature that returns is also in its dead list. */
  blockers_returned: number[];
  /** After combat. */
  attacker_life: number;
  /** After combat. */
  defender_life: number;
  /** After combat. */
  defender_poison: number;
  /** Why the defender has lost. */
  loss: "life" | "poison" | "commander" | "keep-life" | null;
  /** What the attacker makes greatest, and the defender least. */
  score: Score;
  /** For each creature of the attacking player. */
  attackers_after: Aftermath[];
  /** For each creature of the defending player. */
  blockers_after: Aftermath[];
  /** With `--explain`: what happens, in order. */
  steps?: Step[];
}

/** What happens, with the blocks as declared. */
export interface Combat extends Outcome, Unmodelled {
  /** False when the search was stopped, and this is its best answer so far. */
  proven: boolean;
  /** The board that was asked about. */
  board: Board;
  /** What was read but looks like a slip. */
  warnings: Warning[];
}

/** An attack and its blocks, and what they come to. */
export interface Choice extends Outcome {
  /** The creatures that attack. */
  attackers: number[];
  /** For each blocker its attacker's number, or 0. */
  blocks: number[];
}

/** The best choice, and how sure it is. */
export interface Advice extends Choice, Combat {
  /** Why, in words. */
  reason: string;
  /** No choice is better than this for the player who chooses. */
  bound: Score;
  /** The nodes spent. Only when the answer is not proven. */
  nodes?: number;
}

/** The best blocks. */
export interface Block extends Advice {
  /** The next-best blocks that `--next` asks for. */
  next?: Choice[];
}

/** The opponent's attack on the next turn. */
export interface SwingBack {
  /** Whether it can win after any legal blocks. Null when that is not known. */
  lethal: boolean | null;
  /** False when not every block or division of damage could be tried, or a crew was assumed. */
  proven: boolean;
  /** Whether it is safe only if damage is divided to prevent it, which may not be as the score would have it. */
  needs_care: boolean;
  /** Whether it wins only if the opponent has declined to block. */
  only_unblocked: boolean;
  /** The same in words. */
  text: string;
  /** When it wins only after other blocks than the best: for each blocker its attacker's number, or 0. */
  blocks?: number[];
}

/** A part of every choice of attack. */
export interface Swing {
  /** Whether the opponent can win next turn. Null when the game is over. */
  swing_back: SwingBack | null;
}

/** An attack, its best blocks, and the swing back. */
export interface AttackChoice extends Choice, Swing {}

/** The best attack against the best blocks. */
export interface Attack extends Advice, Swing {
  /** The next-best attacks that `--next` asks for. */
  next?: AttackChoice[];
}
