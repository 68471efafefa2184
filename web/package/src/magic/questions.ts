import type { Contents } from "../host.js";
import { fileQuestion, question } from "../question.js";
import type { Count, Optional, Options, Question, SearchOptions } from "../question.js";
import type * as Answers from "./answers.js";

/** One permanent's text, such as "4/4 trample" or "Serra Angel, with Rancor", or a list of them. */
export type Creatures = string | readonly string[];

export interface CardOptions extends Options {
  /** The path of a Scryfall or MTGJSON file to use in place of the imported cards. */
  cards?: string | undefined;
}

interface Board {
  /** A board file, which the other options add to. */
  file: Contents;
  attacker: Creatures;
  blocker: Creatures;
  /** The defender's. Life is 20 unless given. */
  life: Count;
  poison: Count;
  /** Such as "3 Swamp, 1 Forest". */
  lands: string | readonly string[];
  /** What a card asks about the player, such as "7 cards in graveyard" or "monarch". */
  fact: string | readonly string[];
  attackerLife: Count;
  attackerPoison: Count;
  attackerLands: string | readonly string[];
  attackerFact: string | readonly string[];
  /** An instant that the defender holds, such as "Giant Growth", or a list of them. */
  hand: string | readonly string[];
  /** The defender's open mana, such as "UUR" or "2GG". */
  mana: string;
  attackerHand: string | readonly string[];
  attackerMana: string;
  /** The board already shows all that triggers before blocks. */
  afterTriggers: boolean;
}

export type BoardOptions = Optional<Board> & CardOptions;

export interface PlayOptions {
  /** A trick that is played, such as "attacker casts Giant Growth on attacker 1", or a list. */
  play?: string | readonly string[] | undefined;
}

interface TrickOptions extends BoardOptions, SearchOptions {
  /** Nobody casts a spell or activates an ability, even one that needs no mana. */
  noTricks?: boolean | undefined;
}

export interface RaceOptions extends TrickOptions {
  /** How many to search, counting both players'. 20 unless given. */
  turns?: Count | undefined;
}

/** `attackerFact` is of the first creature's player. */
export type DuelOptions = Optional<Pick<Board, "fact" | "attackerFact">> & CardOptions;

export interface CombatOptions extends TrickOptions {
  /** Falling below this counts as losing. */
  keepLife?: Count | undefined;
}

export interface BlockOptions extends CombatOptions {
  /** How many next-best choices to add. */
  next?: Count | undefined;
  /** Plays to win the game, and not for the score of this one combat. */
  ahead?: boolean | undefined;
  /** With `ahead`, the turns of both players to search. 4 unless given. */
  turns?: Count | undefined;
  /** A card that the opponent may hold, or a list of them. Each is tried by itself. */
  whatIf?: string | readonly string[] | undefined;
}

export interface AttackOptions extends BlockOptions {
  /** Only attacks after which the swing back is not lethal. */
  safe?: boolean | undefined;
}

export interface LogOptions extends CardOptions, SearchOptions {
  /** Only this game, counted from 1. */
  game?: Count | undefined;
  /** Only this turn of that game. */
  turn?: Count | undefined;
  /** Adds that turn as a board file. */
  board?: boolean | undefined;
  /** The step of that board. That of the player's own choice unless given. */
  before?: "attack" | "blocks" | "damage" | undefined;
  /** Lists only the decisions that have a finding. */
  mistakes?: boolean | undefined;
  /** Only lists the games and their combats. */
  noReview?: boolean | undefined;
  /** Also a last game that has not ended in the log. */
  unfinished?: boolean | undefined;
}

export interface CardsSearchOptions extends CardOptions {
  /** The most cards to list. 20 unless given. */
  top?: Count | undefined;
  /** Lists every permanent, and not only creatures. */
  permanents?: boolean | undefined;
  /** Lists instants and cards with flash, in place of creatures. */
  instants?: boolean | undefined;
}

export interface UpdateOptions extends Options {
  /** Whose cards to take. Scryfall's unless given. */
  source?: "scryfall" | "mtgjson" | undefined;
  /** Takes the larger file of every printing, which names the cards in Arena's logs. */
  printings?: boolean | undefined;
  /** Another address for Scryfall's bulk-data object, or for MTGJSON's file. */
  url?: string | undefined;
  /** Downloads even within a day of the last time. */
  force?: boolean | undefined;
}

function boardQuestion<Answer>(command: string, { file, ...options }: BoardOptions) {
  return fileQuestion<Answer>(command, "board", file, options);
}

export const magic = {
  /** Who dies when the first creature attacks and the second blocks it. Or give the bracket form. */
  duel: (first: string, second?: string, options: DuelOptions = {}) =>
    question<Answers.Duel>("magic duel", [first, second], options),

  /** What happens, with the blocks as declared. */
  combat: (options: CombatOptions & PlayOptions) =>
    boardQuestion<Answers.Combat>("magic combat", options),

  /** The best blocks. */
  block: (options: BlockOptions) => boardQuestion<Answers.Block>("magic block", options),

  /** The best attack against the best blocks. */
  attack: (options: AttackOptions) => boardQuestion<Answers.Attack>("magic attack", options),

  /** Who wins the board as it stands, and on which turn. */
  race: (options: RaceOptions) => boardQuestion<Answers.Race>("magic race", options),

  /** Reviews the Arena log at a path that `addLogFile` or `files` has been given. */
  log: (path: string, options: LogOptions = {}) =>
    question<Answers.Log>("magic log", [path], options),

  /** A board as the library reads it. Its blocks need not be legal. */
  board: (options: BoardOptions & PlayOptions) =>
    boardQuestion<Answers.ReadBoard>("magic board", options),

  /** A card, and how each line of its text is read. */
  card: (name: string, options: CardOptions = {}) =>
    question<Answers.Card>("magic card", [name], options),

  /** Downloads every card and imports them. No other function uses the network. */
  cardsUpdate: (options: UpdateOptions = {}): Question<Promise<Answers.Updated>> => ({
    ...question("magic cards update", [], options),
    downloads: true,
  }),

  /** Learns every card of the file at a path that `addCardFile` or `files` has been given. */
  cardsImport: (path: string, options: Options = {}) =>
    question<Answers.Imported>("magic cards import", [path], options),

  /** The creature cards, or all permanents, whose name holds some text. */
  cardsSearch: (text?: string, options: CardsSearchOptions = {}) =>
    question<Answers.Cards>("magic cards search", [text], options),

  /** The keywords that a creature can have. */
  keywords: (options: Options = {}) => question<Answers.Keywords>("magic keywords", [], options),
};
