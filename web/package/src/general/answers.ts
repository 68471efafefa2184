// Made from schema/general.schema.json by `node web/building/types.mjs`. Do not edit.
// Refusals, and the answers that belong to no game.

/** Text that cannot be read (`syntax`), no such name or value (`unknown`), against the game's rules (`illegal`), past a documented limit (`limit`), a file or stream that failed (`io`), or no such command or option (`usage`). */
export type RefusalKind = "syntax" | "unknown" | "illegal" | "limit" | "io" | "usage";

/** Where a fault is, as far as that is known. Numbers count from 1. */
export interface Place {
  /** The option whose value is at fault, such as "--life". */
  option?: string;
  /** The operand at fault. */
  operand?: number;
  /** The file's path. */
  file?: string;
  /** The line of a file or stream. */
  line?: number;
  /** The place in that line. */
  column?: number;
  /** The place in a file, in bytes. */
  byte?: number;
  /** Magic: whose creature it is. */
  side?: string;
  /** Magic: the creature's number on its side. */
  creature?: number;
  /** Pokémon: the team's place in its file. */
  team?: number;
  /** Pokémon: the member's place in its team. */
  member?: number;
  /** Pokémon: the goal of a spread, counted over all its kinds. */
  goal?: number;
  /** Briscola: the pile. */
  pile?: number;
  /** Briscola: the hand of a deal. */
  hand?: number;
  /** Briscola: the record's tag. */
  tag?: string;
  /** Briscola: the trick. */
  trick?: number;
  /** Briscola: the deal of an arena. */
  deal?: number;
  /** Magic: the play, among those that were given. */
  play?: number;
  /** The card's place in its list. */
  card?: number;
}

/** Something that was read but looks like a slip. It is worded and placed as a refusal is. */
export interface Warning {
  /** The cause and the place, in one line of English. */
  message: string;
  /** A stable name for this fault, such as "not-a-number". */
  code: string;
  /** The values in the message, by name. With `code`, enough to word it anew. */
  arguments: {
    [k: string]: string | number | string[];
  };
  /** Where the fault is. */
  place: Place;
}

/** Why a question was refused. */
export interface Fault extends Warning {
  /** The broad kind. */
  kind: RefusalKind;
}

/** What any command may print in place of its answer. */
export interface Refusal {
  /** Why. */
  error: Fault;
}

/** A command's option. */
export interface Option {
  /** Without its dashes. */
  name: string;
  /** Its short form, if it has one. */
  letter: string | null;
  /** What help calls its value. Null for a flag. */
  value: string | null;
  /** Whether it may be given more than once. */
  repeats: boolean;
  /** What it does. */
  help: string;
  /** The values that it takes, where they are a closed list. */
  choices: string[];
}

/** A row of the command table. */
export interface Command {
  /** Null for a command of no game. */
  game: string | null;
  /** Its words after the game's. */
  name: string;
  /** As help shows them. */
  operands: string | null;
  /** What it does. */
  summary: string;
  /** Words as typed in a shell, without the tool's name. */
  example: string;
  /** Whether it holds standard input, and so cannot run in a batch. */
  interactive: boolean;
  /** Its own, and then those of every command. */
  options: Option[];
}

/** The command table, or the part that help was asked for. */
export interface Catalogue {
  /** Game by game. */
  commands: Command[];
}

/** A manual page or a completion script. */
export interface Document {
  /** All of it. */
  text: string;
}

/** The release of Arbitro. */
export interface Version {
  /** Such as "1.0.0". */
  version: string;
}
