// Changing a board, and writing it out for the library to read back. Nothing here knows a rule.
import type * as Answers from "../../package/src/magic/answers.js";

export type Creature = Answers.WrittenCreature;
export type Side = Answers.WrittenSide;
export type Board = Answers.WrittenBoard;
export type Role = keyof Board;

/** Creatures that are drawn and edited as one. */
export interface Run {
  creature: Creature;
  copies: number;
}

/** Joins neighbours that `describe` cannot tell apart. */
export function runsOf(creatures: readonly Creature[], describe: (one: Creature) => string): Run[] {
  const runs: Run[] = [];
  for (const creature of creatures) {
    const last = runs.at(-1);
    if (last && describe(last.creature) === describe(creature)) last.copies++;
    else runs.push({ creature, copies: 1 });
  }
  return runs;
}

export function lineOf({ notation, home, blocks }: Creature): string {
  return `${notation}${home ? ", home" : ""}${blocks ? `, blocks ${blocks}` : ""}`;
}

export const withCopies = (copies: number, line: string) =>
  copies > 1 ? `${copies}x ${line}` : line;

function sideText(heading: string, { life, poison, lands, creatures }: Side): string {
  const totals = [
    `life ${life}`,
    poison && `poison ${poison}`,
    lands[0] && `lands ${lands.join(", ")}`,
  ];
  const lines = runsOf(creatures, lineOf).map((run) =>
    withCopies(run.copies, lineOf(run.creature)),
  );
  return [`${heading}: ${totals.filter(Boolean).join(", ")}`, ...lines].join("\n");
}

export const emptyBoard = "Attackers\nBlockers";

export function boardText({ attacker, defender }: Board): string {
  return `${sideText("Attackers", attacker)}\n${sideText("Blockers", defender)}`;
}

export function withSide(board: Board, role: Role, change: Partial<Side>): Board {
  return { ...board, [role]: { ...board[role], ...change } };
}

function withEach(board: Board, role: Role, change: (one: Creature) => Partial<Creature>): Board {
  const creatures = board[role].creatures.map((one) => ({ ...one, ...change(one) }));
  return withSide(board, role, { creatures });
}

/** `blocks` has an attacker's number, or 0, for each blocker. A short list leaves the rest free. */
export function withBlocks(board: Board, blocks: readonly number[]): Board {
  return withEach(board, "defender", ({ number }) => ({ blocks: blocks[number - 1] ?? 0 }));
}

export function withBlock(board: Board, blocker: number, blocks: number): Board {
  return withEach(board, "defender", ({ number }) => (number === blocker ? { blocks } : {}));
}

/** The others stay back, and whatever blocked them is free again. */
export function withAttackers(board: Board, attacks: (one: Creature) => boolean): Board {
  const sent = withEach(board, "attacker", (one) => ({ home: !attacks(one) }));
  const isHome = (number: number) => sent.attacker.creatures[number - 1]?.home;
  return withEach(sent, "defender", ({ blocks }) => (isHome(blocks) ? { blocks: 0 } : {}));
}

/** Puts `added` in the place of a run, or at the end. Blocks follow their attackers' numbers. */
export function withReplaced(board: Board, role: Role, run: Run | undefined, added: Creature[]) {
  const creatures = board[role].creatures;
  const start = run ? run.creature.number - 1 : creatures.length;
  const end = start + (run?.copies ?? 0);
  const placed = added.map((one) => ({
    ...one,
    home: one.home || (run?.creature.home ?? false),
    blocks: one.blocks || (run?.creature.blocks ?? 0),
  }));
  const all = [...creatures.slice(0, start), ...placed, ...creatures.slice(end)];
  const changed = withSide(board, role, {
    creatures: all.map((one, place) => ({ ...one, number: place + 1 })),
  });
  if (role === "defender") return changed;
  const moved = (number: number) => {
    if (number > end) return number + added.length - (end - start);
    return number <= start + added.length ? number : 0;
  };
  return withEach(changed, "defender", ({ blocks }) => ({ blocks: moved(blocks) }));
}
