// Made from schema/magic.schema.json by `node web/building/types.mjs`. Do not edit.
// Magic's answers. Creatures are numbered from 1 on each side.

import type { Warning } from "../general/answers.js";

/** What a card and a permanent both have. A permanent's are with static abilities applied. */
export interface Traits {
  /** In lower case. */
  colours: string[];
  /** Its creature types, and others such as artifact. */
  types: string[];
  /** As cards print them: "flying", "toxic 2". */
  keywords: string[];
  /** Of a permanent: whether it has text that was not read, and could act in some combat. Of a card: whether it has more text than keywords; see `reliable`. */
  unmodelled: boolean;
}

/** A line of rules text, and how it was read. */
export interface CardLine {
  /** As printed, less reminders. An ability's modes are part of its line. */
  text: string;
  /** It holds only `keywords`, is `idle` in combat, was `read` and is played, or is `unread`. */
  verdict: "keywords" | "idle" | "read" | "unread";
  /** What it was read as, why it is idle, or what comes of its being unread. */
  meaning: string;
}

/** A card or a token as Arbitro reads it. */
export interface Card extends Traits {
  /** The name of this face. */
  name: string;
  /** What was read but looks like a slip; absent if there is nothing, and in a search's list. */
  warnings?: Warning[];
  /** Null where the card prints a star, or has no size. */
  power: number | null;
  /** Null where the card prints a star, or has no size. */
  toughness: number | null;
  /** As printed: "3", "1+*", or "" for none. */
  printed_power: string;
  /** As printed. */
  printed_toughness: string;
  /** Its default worth. Null where `power` is. */
  worth: number | null;
  /** As printed. */
  type_line: string;
  /** Its rules text, with a newline between abilities. */
  text: string;
  /** The lines that hold more than keywords. `lines` says which of them are played. */
  unmodelled_text: string[];
  /** Abilities that do nothing in combat, such as flash. */
  inert_text: string[];
  /** Its mana cost: "{1}{G}", or "" for none. Null when the cards at hand do not say. */
  cost: string | null;
  /** Only on a transformed or flipped face: the cost that gives its mana value. */
  front_cost?: string;
  /** Only on a token, and true. */
  token?: boolean;
  /** Whether it can follow `with`: it is an Aura or Equipment, or has bestow. */
  attaches: boolean;
  /** Whether a board must give its size after its name. */
  needs_size: boolean;
  /** Whether all its text that could act in a combat was read. */
  reliable: boolean;
  /** Its text, line by line. */
  lines: CardLine[];
}

/** The cards that a search by name found. */
export interface Cards {
  /** What was read but looks like a slip; absent if there is nothing. */
  warnings?: Warning[];
  /** The creature cards whose name holds the text, or with `--permanents` all such permanents. */
  cards: Card[];
}

/** A part of everything on the battlefield. */
export interface Status {
  /** Such as "tapped" or "1 +1/+1 counter". */
  condition: string[];
  /** Only if `unmodelled`: the lines that were not read. */
  unread?: string[];
  /** Only on an Equipment, and true. */
  equipment?: boolean;
}

/** An Aura or Equipment that is attached. */
export interface Attachment extends Status {
  /** Its card's name. */
  name: string;
  /** Who controls it. */
  side: "attacker" | "defender";
  /** Whether it has text that was not read, and could act in some combat. */
  unmodelled: boolean;
  /** Text that reads back as it, after `with`. */
  notation: string;
}

/** What creatures and other permanents both have. */
export interface Bearer extends Traits, Status {
  /** What is attached to it. Absent or empty if nothing is. */
  attachments?: Attachment[];
}

/** A permanent that is no creature or Vehicle, and is not attached. */
export interface Permanent extends Bearer {
  /** Its card's name. */
  name: string;
}

/** A creature on the battlefield. */
export interface Creature extends Bearer {
  /** Its place on its side. */
  number: number;
  /** Its card's name, if it has one. */
  name: string | null;
  /** Its name, or else its size. */
  label: string;
  /** With counters and static abilities. */
  power: number;
  /** With counters and static abilities. */
  toughness: number;
  /** What its death counts for in `material`. */
  worth: number;
  /** The band that it attacks in, or 0. */
  band: number;
  /** The attacker that it blocks, or 0. A token made before blocks has a number after the last creature's. */
  blocks: number;
  /** Whether it is the attacking player's, but stays back. */
  home: boolean;
  /** Only on a board where some creature blocks several: the others that this one blocks. */
  also_blocks?: number[];
  /** Only if more than one: how many attackers it can block. */
  can_block?: number;
}

/** A permanent's text. It holds nothing that a static ability gives. */
export interface Written {
  /** Text that reads back as it and its attachments, less its blocks and `home`. */
  notation: string;
  /** Only beside `attachments`: the same without them. */
  bare_notation?: string;
}

/** A creature, with its text. */
export interface WrittenCreature extends Creature, Written {}

/** Another permanent, with its text. */
export interface WrittenPermanent extends Permanent, Written {}

/** A number of something that a player has. */
export interface Tally {
  /** What is counted: "Swamp", "cards in graveyard". */
  name: string;
  /** How many. For a fact such as "monarch", 1 is yes and 0 is no. */
  count: number;
}

/** A card that a player holds. */
export interface CardInHand {
  /** The card's name. */
  name: string;
  /** As `--hand` reads it. */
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
  /** The lands as they were given, by kind. */
  land_counts: Tally[];
  /** What was said of this player for cards that ask, in the order given. */
  facts: Tally[];
  /** The open mana, as it was written. Absent if none was given. */
  mana?: string;
  /** Absent if no card was given. */
  hand?: CardInHand[];
}

/** A player and their permanents. */
export interface Side extends Player {
  /** In the order given, with `Nx` expanded. */
  creatures: Creature[];
  /** The others, in the order given. */
  permanents: Permanent[];
}

/** A player and their permanents, each with its text. */
export interface WrittenSide extends Player {
  /** In the order given, with `Nx` expanded. */
  creatures: WrittenCreature[];
  /** The others, in the order given. */
  permanents: WrittenPermanent[];
}

/** The position before combat. */
export interface Board {
  /** The attacking player. */
  attacker: Side;
  /** The defending player. */
  defender: Side;
}

/** The position before combat, with each permanent's text. */
export interface WrittenBoard {
  /** The attacking player. */
  attacker: WrittenSide;
  /** The defending player. */
  defender: WrittenSide;
}

/** A card with rules text that was not read, and could change the answer. */
export interface UnmodelledCard {
  /** The permanent's label. */
  name: string;
  /** The abilities left out. */
  text: string[];
}

/** One reason why an answer is not reliable. */
export interface Doubt {
  /** So far: `unread` text; a `fact` or a `choice` that was not given; an unknown mana `cost`; a fact that this combat may leave `outdated`; a `ward` that is taken to stop an ability; mana that is taken not to be paid (`payment`); a trick that could matter `before-attacks`; an `x` that was not given; text that later turns leave out (`next-turn`); a `limit` that cut the combat short. */
  kind: string;
  /** The reason in words. */
  message: string;
  /** Whose text it is. Absent for a limit, and null for a permanent with no name. */
  card?: string | null;
  /** That line of its text. Absent for a limit. */
  text?: string;
  /** The fact, or for a choice "color" or "type". Absent where neither is meant. */
  name?: string;
  /** Beside `name`: whose fact or choice it is. */
  side?: "attacker" | "defender";
}

/** A part of every answer about creatures: what it leaves out. */
export interface Unmodelled {
  /** The cards with rules text that was not read, and could change the answer. */
  unmodelled: UnmodelledCard[];
  /** False when something that is not modelled, or not given, could change the answer. */
  reliable: boolean;
  /** Only when it is not reliable: each reason. */
  doubts?: Doubt[];
}

/** A board as Arbitro reads it. */
export interface ReadBoard extends Unmodelled {
  /** Its blocks need not be legal. */
  board: WrittenBoard;
  /** What was read but looks like a slip. */
  warnings: Warning[];
  /** The same as in `board`. */
  attacker: WrittenSide;
  /** The same as in `board`. */
  defender: WrittenSide;
  /** Whether the board already shows all that triggers before blocks. */
  after_triggers: boolean;
  /** Whether it already shows what triggers at the beginning of combat. */
  after_beginning?: boolean;
  /** The plays for the referee, as they were written. Absent if there is none. */
  given_plays?: string[];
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
  /** How many faces of printings have an id of Arena's. */
  arena_ids?: number;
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
  /** Such as "attacks", "damage", "triggers" or "created". A later release may add kinds. */
  kind: string;
  /** Whose `creatures` these are. */
  side: "attacker" | "defender";
  /** The creatures that it is about, new tokens among them. Empty for a player or another permanent. */
  creatures: number[];
  /** On the other side. */
  targets: number[];
  /** The damage, life or counters, or 0. */
  amount: number;
}

/** A step of combat. */
export interface Step {
  /** Its name, from "Beginning of combat" to "End of combat". */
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
  /** Only when the attacking player loses the game, and true. */
  attacker_loses?: boolean;
}

/** A creature after combat. */
export interface Aftermath {
  /** One that returns has died and come back. One that has `left` did not die. */
  fate: "survives" | "dies" | "returns";
  /** The damage marked on it. */
  damage: number;
  /** Its +1/+1 counters or, below 0, its -1/-1 counters. */
  counters: number;
  /** Its shield counters. */
  shields: number;
  /** The damage that it dealt to the defending player. */
  player_damage: number;
  /** Only if it left the battlefield without dying: how. */
  left?: "exiled" | "bounced";
}

/** A creature token that is made in the combat. */
export interface Token {
  /** Who controls it. */
  side: "attacker" | "defender";
  /** It follows those of its side's creatures. */
  number: number;
  /** Such as "Soldier token". */
  name: string | null;
  /** As it was made, with no effect applied. */
  power: number;
  /** Likewise. */
  toughness: number;
  /** Whether it is an attacking creature. */
  attacks: boolean;
  /** As a creature's. */
  fate: "survives" | "dies" | "returns";
  /** Only if it left the battlefield without dying: how. */
  left?: "exiled" | "bounced";
}

/** A player, a creature, another permanent or a card. A player has only `side`. */
export interface Party {
  /** The player, or its controller. */
  side: "attacker" | "defender";
  /** Its number, if it is a creature. */
  creature?: number;
  /** Absent if it has none. */
  name?: string;
}

/** A spell that is cast, or an ability that is activated. */
export interface Play {
  /** The play in words, as `--play` reads it. */
  text: string;
  /** Which of the two it is. */
  kind: "cast" | "activate";
  /** When it is played. */
  step: "after attackers" | "after blockers" | "after first strike" | "after damage";
  /** Whether something else is still on the stack. */
  responds: boolean;
  /** The card, or the permanent that has the ability. */
  source: Party;
  /** In the order of its text. */
  targets: Party[];
  /** Which of the source's it is. Absent if there is only one. */
  ability?: number;
  /** Absent if there is only one. */
  mode?: number;
  /** Absent if the cost has no X. */
  x?: number;
  /** What a cost sacrifices, taps, exiles or returns. Absent if that is nothing, or the source. */
  payment?: Party;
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
  /** Those that were exiled or bounced, and did not die. Absent where only keywords are at work. */
  attackers_removed?: number[];
  /** Likewise. */
  blockers_removed?: number[];
  /** After combat. Absent where only keywords are at work. */
  attacker_poison?: number;
  /** The creature tokens that were made. Absent or empty if none was. */
  tokens?: Token[];
  /** The tricks that are played, in order. Absent if there is none. */
  plays?: Play[];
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

/** A block that `blocks` has no room for. */
export interface MoreBlock {
  /** Its number. */
  blocker: number;
  /** The number of the one that it blocks. */
  attacker: number;
}

/** What comes of a choice in the game, for the player who chooses. */
export interface Prospects {
  /** What is proven with no new cards. Null if neither is. */
  forced: "win" | "loss" | null;
  /** On which that happens, where this turn is 1. */
  turn: number | null;
  /** The turns, of both players, for which `forced` is proven. */
  turns_searched: number;
  /** The chance to win with new cards to come, which is not proven. Null if there is none. */
  estimate: number | null;
}

/** An attack and its blocks, and what they come to. */
export interface Choice extends Outcome {
  /** The creatures that attack. */
  attackers: number[];
  /** For each blocker its attacker's number, or 0. */
  blocks: number[];
  /** Second blocks, and those of new tokens. Absent if there is none. */
  more_blocks?: MoreBlock[];
  /** Targets, crews, new tokens and other choices before blocks, as sentences. Absent where only keywords are at work. */
  before_blocks?: string[];
  /** Only under `--ahead`, and absent even then if the board is too large for it. */
  prospects?: Prospects;
}

/** One turn of a line of play. Its attacker is the player whose turn it is, and the creatures are numbered anew. */
export interface Turn extends Choice {
  /** Counted from 1 for the turn that was asked about. */
  turn: number;
  /** 1 for the player who attacks in turn 1. */
  player: 1 | 2;
  /** The turn in words, on several lines. */
  text: string;
  /** At the start of this turn's combat. */
  board: Board;
}

/** How the game goes on after the advice. */
export interface Ahead {
  /** That were to be searched. */
  turns: number;
  /** Whether the loser would have won on its own next turn. */
  by_a_turn: boolean;
  /** From turn 2 to a forced end; empty if there is none. */
  line: Turn[];
}

/** What comes of the advice if the opponent holds one card, by the score of this combat. */
export interface Supposition extends Unmodelled {
  /** Its name. */
  card: string;
  /** Whether the advice then loses the game or material, or is no longer lethal. */
  ruins: boolean;
  /** Only under `--ahead`, if the card turns the advice into a forced loss after this combat: the turn of that loss. `best` then plays to win. */
  losing_turn?: number;
  /** Whether `best` scores better than `kept`, or avoids its loss. */
  can_do_better: boolean;
  /** False when a search was stopped. */
  proven: boolean;
  /** The advice, as it then goes. */
  kept: Choice;
  /** For a player who knew of the card. */
  best: Choice;
}

/** The cards of `--what-if`. */
export interface WhatIf {
  /** In the order given. */
  cards: Supposition[];
  /** For blocks: those whose worst score against any one card is the best, as they go against that card. */
  safest?: Choice;
  /** Beside `safest`: false when its search was stopped. */
  safest_proven?: boolean;
}

/** The best choice, and how sure it is. */
export interface Advice extends Choice, Combat {
  /** Why, in words. */
  reason: string;
  /** No choice is better than this for the player who chooses. Under `--ahead`, which does not go by the score, it is the choice's own. */
  bound: Score;
  /** The nodes spent. Only when the answer is not proven. */
  nodes?: number;
  /** Only under `--ahead`. */
  ahead?: Ahead;
  /** Only under `--what-if`. */
  what_if?: WhatIf;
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
  /** False when not every block or division of damage could be tried, a crew was assumed, or some text is left out. */
  proven: boolean;
  /** Whether it is safe only if damage is divided to prevent it, which may not be as the score would have it. */
  needs_care: boolean;
  /** Whether it wins only if the opponent has declined to block. */
  only_unblocked: boolean;
  /** The same in words. */
  text: string;
  /** When it wins only after other blocks than the best: for each blocker its attacker's number, or 0. */
  blocks?: number[];
  /** Second blocks, and those of new tokens. Absent if there is none. */
  more_blocks?: MoreBlock[];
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

/** Who wins the board as it stands, with no new cards. */
export interface Race extends Unmodelled {
  /** 1 for the player who attacks first, 2 for the other, or 0 if neither can force a win in `turns_searched`. */
  winner: 0 | 1 | 2;
  /** Of the quickest forced win, counting both players' turns. */
  turn: number | null;
  /** False when the search was stopped before `turns`, or rests on an assumption. */
  proven: boolean;
  /** That were to be searched. */
  turns: number;
  /** For which the verdict holds. */
  turns_searched: number;
  /** Whether the loser would have won on its own next turn. */
  by_a_turn: boolean;
  /** The same in words. */
  verdict: string;
  /** The best play of both; or with no winner, the first turns of likely play. */
  line: Turn[];
  /** The board that was asked about. */
  board: Board;
  /** What was read but looks like a slip. */
  warnings: Warning[];
}

/** Both life totals at the end of a turn. */
export interface LoggedLife {
  /** Both players' turns count, and 0 is the start of the game. */
  turn: number;
  /** That of the player whose log it is. */
  player: number;
  /** The opponent's. */
  opponent: number;
}

/** An attacker or a blocker, as the log last showed it before damage. */
export interface LoggedFighter {
  /** Null if its card is not known. */
  name: string | null;
  /** Its name, or else its types, and its size. */
  label: string;
  /** Of its printing; 0 if it is face down. */
  arena_id: number;
  /** With every effect applied. */
  power: number;
  /** Likewise. */
  toughness: number;
  /** In lower case. */
  colours: string[];
  /** Its creature types, and others such as artifact. */
  types: string[];
  /** Those that the log shows. */
  keywords: string[];
  /** Whether it had left the battlefield by the end of combat, for any cause. */
  lost: boolean;
}

/** A creature that attacked. */
export interface LoggedAttacker extends LoggedFighter {
  /** Whether it joined the attack after that was declared. */
  joined: boolean;
  /** False if it attacked a planeswalker or a battle. */
  at_player: boolean;
}

/** A creature that blocked. */
export interface LoggedBlocker extends LoggedFighter {
  /** The attackers that it blocked, counted from 1 in the combat's `attackers`. */
  blocks: number[];
}

/** Board files of one combat. Each is absent if the log lacks it, and under `--no-review`. */
export interface LoggedBoards {
  /** Before the attack, for `magic attack`. */
  attack?: string;
  /** Before blocks, for `magic block`. It also has the blocks that were made. */
  blocks?: string;
  /** Before damage, for `magic combat`: sizes, keywords, blocks and divisions, with no rules text. */
  damage?: string;
}

/** A turn in which some creature attacked. */
export interface LoggedCombat {
  /** Both players' turns count. */
  turn: number;
  /** Whose turn it was. */
  attacker: "player" | "opponent";
  /** In the order in which they were seen to attack. */
  attackers: LoggedAttacker[];
  /** Those that blocked. */
  blockers: LoggedBlocker[];
  /** As attackers were declared. */
  attacker_life_before: number;
  /** Likewise. */
  defender_life_before: number;
  /** When the combat or the game ended. */
  attacker_life: number;
  /** Likewise. */
  defender_life: number;
  /** Whether the log lacks a message, so that this may be incomplete, and has no boards. */
  stale: boolean;
  /** The turn had several, and only the first is reviewed. */
  more_combats: boolean;
  /** Whether the referee gets the deaths and life totals of the log from the board before damage. Null if it was not asked: no damage was dealt, or something else happened amid it. */
  referee: "agrees" | "differs" | null;
  /** Its board files. */
  boards: LoggedBoards;
}

/** An attack or blocks, by the creatures' numbers in the decision's `board`. */
export interface LoggedChoice {
  /** The choice in words, such as "do not block". */
  text: string;
  /** The numbers of those that attack. */
  attackers: number[];
  /** For each blocker its attacker's number, or 0. For an attack these are the best blocks against it. */
  blocks: number[];
  /** Further blocks, if there are any. */
  more_blocks?: MoreBlock[];
  /** What comes of it. Its turns count from this one. */
  prospects: Prospects;
}

/** Something that could explain a play. */
export interface Excuse {
  /** The first four are gaps in the board, and the rest are not. */
  kind:
    | "unknown-ability"
    | "unknown-effect"
    | "unread-text"
    | "other-defender"
    | "open-mana"
    | "own-trick"
    | "lost-anyway"
    | "other-gain";
  /** A phrase that names it. */
  text: string;
}

/** One of the player's attacks or blocks, or a choice to make none. */
export interface Decision {
  /** Both players' turns count. */
  turn: number;
  /** Which was chosen. */
  step: "attack" | "blocks";
  /** The board file that it was judged on. */
  board: string;
  /** The verdict in words. */
  text: string;
  /** What was picked out, if anything. */
  finding: "missed-lethal" | "losing-block" | "losing-attack" | "needless-loss" | null;
  /** Whether there is a finding, and no excuse. */
  mistake: boolean;
  /** False if the board has a gap that could change the verdict. */
  reliable: boolean;
  /** The gaps in the board and, unless the play was best, what else could explain it. */
  excuses: Excuse[];
  /** Whether no play was found to be better. This and the keys below are absent if the play could not be judged. */
  was_best?: boolean;
  /** Whether you won the game in this turn. */
  won?: boolean;
  /** Whether the prospects of `played` rest on a trick that you did not play. */
  kept_trick?: boolean;
  /** As for `--ahead`, of the best choice. */
  proven?: boolean;
  /** What was done. */
  played?: LoggedChoice;
  /** The best by `--ahead`. */
  best?: LoggedChoice;
  /** With a finding, the choice that it rests on. */
  instead?: LoggedChoice;
}

/** One game of a log. */
export interface LoggedGame {
  /** Counted from 1 in the log. */
  number: number;
  /** Of its match, likewise. */
  match: number;
  /** Counted from 1, or 0 if the log does not say. */
  number_in_match: number;
  /** In seconds since 1970; absent if the log does not say. */
  started?: number;
  /** For the player whose log it is. Null if the game breaks off. */
  result: "won" | "lost" | "drawn" | null;
  /** What ended it. */
  ending: "play" | "concession" | "time" | null;
  /** At the start, and after each turn. */
  life: LoggedLife[];
  /** The turns that are not reviewed because the log lacks a message. */
  stale_turns: number[];
  /** Both players'. */
  combats: LoggedCombat[];
  /** Those where the player had a choice. */
  decisions: Decision[];
}

/** The games in Arena's log. */
export interface Log {
  /** In their order. */
  games: LoggedGame[];
  /** With `--board`, that board file. */
  board?: string;
  /** False under `--no-review`. */
  reviewed: boolean;
  /** How many decisions are mistakes. */
  mistakes: number;
  /** Whether every decision is. */
  reliable: boolean;
  /** Whether the cards that were looked in have Arena's ids, and among them each card whose abilities a decision needed. */
  knows_cards: boolean;
  /** What was left out. */
  warnings: Warning[];
}
