// A board as the page holds it, and its text for the library to read back. The text is made of each
// permanent's notation, never of its size or keywords, which hold what other cards give it.
import type * as Answers from "../../package/src/magic/answers.js";

export type Creature = Answers.WrittenCreature;
export type Permanent = Creature | Answers.WrittenPermanent;
export type Side = Answers.WrittenSide;
export type Role = keyof Answers.WrittenBoard;

export interface Board extends Answers.WrittenBoard {
  afterBeginning: boolean;
  afterTriggers: boolean;
  /** For the referee, as they were written. With none it finds the best. */
  plays: readonly string[];
}

/** Neighbours that are drawn and edited as one. */
export interface Run<One = Permanent> {
  first: One;
  /** Where it starts in its list, from 0. */
  start: number;
  copies: number;
}

export const roles: readonly Role[] = ["attacker", "defender"];

/** What the library calls a creature of each side. */
export const nouns = { attacker: "attacker", defender: "blocker" };

export const isCreature = (one: Answers.Creature | Answers.Permanent): one is Answers.Creature =>
  "number" in one;

export const boardOf = (read: Answers.ReadBoard): Board => ({
  ...read.board,
  afterBeginning: read.after_beginning ?? false,
  afterTriggers: read.after_triggers,
  plays: read.given_plays ?? [],
});

/** Every permanent, with those that are attached. */
export function everythingOn(board: Answers.Board) {
  return roles
    .flatMap((role) => [...board[role].creatures, ...board[role].permanents])
    .flatMap((one) => [one, ...(one.attachments ?? [])]);
}

/** Joins neighbours that `describe` cannot tell apart. */
export function runsOf<One>(all: readonly One[], describe: (one: One) => string): Run<One>[] {
  const runs: Run<One>[] = [];
  for (const [start, one] of all.entries()) {
    const last = runs.at(-1);
    if (last && describe(last.first) === describe(one)) last.copies++;
    else runs.push({ first: one, start, copies: 1 });
  }
  return runs;
}

/** The numbers of the attackers that it blocks. */
export function blocksOf({ blocks, also_blocks = [] }: Answers.Creature): number[] {
  return blocks ? [blocks, ...also_blocks] : [];
}

export const bareText = (one: Permanent) => one.bare_notation ?? one.notation;

export function withAttachments(text: string, attachments: readonly Answers.Attachment[] = []) {
  return [text, ...attachments.map(({ notation }) => `with ${notation}`)].join(", ");
}

export function lineOf(one: Permanent): string {
  const text = withAttachments(bareText(one), one.attachments);
  if (!isCreature(one)) return text;
  const blocks = blocksOf(one).map((attacker) => `blocks ${attacker}`);
  return [text, ...(one.home ? ["home"] : []), ...blocks].join(", ");
}

export const withCopies = (copies: number, line: string) =>
  copies > 1 ? `${copies}x ${line}` : line;

export function landsText({ land_counts }: Answers.Player): string {
  return land_counts.map(({ name, count }) => (count > 1 ? `${count} ${name}` : name)).join(", ");
}

export const factLine = ({ name, count }: Answers.Tally) => `fact ${count} ${name}`;

function sideLines(heading: string, side: Side): string[] {
  const { life, poison, facts, mana, hand = [], creatures, permanents } = side;
  const lands = landsText(side);
  const totals = [`life ${life}`, poison && `poison ${poison}`, lands && `lands ${lands}`];
  const runs = runsOf<Permanent>([...creatures, ...permanents], lineOf);
  return [
    `${heading}: ${totals.filter(Boolean).join(", ")}`,
    ...facts.map(factLine),
    ...(mana ? [`mana: ${mana}`] : []),
    ...hand.map(({ notation }) => `hand: ${notation}`),
    ...runs.map(({ first, copies }) => withCopies(copies, lineOf(first))),
  ];
}

export const emptyBoard = "Attackers\nBlockers";

/** The lines that say what the board already shows. */
export const momentLines = ({ afterBeginning, afterTriggers }: Board) => [
  ...(afterBeginning ? ["after beginning of combat"] : []),
  ...(afterTriggers ? ["after triggers"] : []),
];

export function boardText(board: Board): string {
  const { attacker, defender, plays } = board;
  return [
    ...sideLines("Attackers", attacker),
    ...momentLines(board),
    ...sideLines("Blockers", defender),
    ...plays.map((play) => `play: ${play}`),
  ].join("\n");
}
