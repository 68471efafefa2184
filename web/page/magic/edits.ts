// Changing a board. Nothing here knows a rule.
import type { Choice, Tally } from "../../package/src/magic/answers.js";
import { blocksOf, isCreature } from "./board.js";
import type { Board, Creature, Role, Run, Side } from "./board.js";

/** What takes a run's place. */
export type Added = Pick<Side, "creatures" | "permanents">;

export const nothing: Added = { creatures: [], permanents: [] };

export function withSide(board: Board, role: Role, change: Partial<Side>): Board {
  return { ...board, [role]: { ...board[role], ...change } };
}

export function withFact(board: Board, role: Role, fact: Tally): Board {
  const others = board[role].facts.filter(({ name }) => name !== fact.name);
  return withSide(board, role, { facts: [...others, fact] });
}

/** It keeps the life, the poison, the lands and the mana. */
export function cleared(board: Board): Board {
  const none = { ...nothing, facts: [], hand: [] };
  const empty = withSide(withSide(board, "attacker", none), "defender", none);
  return { ...empty, afterBeginning: false, afterTriggers: false, plays: [] };
}

function blocking(creature: Creature, attackers: readonly number[]): Creature {
  const [blocks = 0, ...also_blocks] = attackers.filter((number) => number > 0);
  return { ...creature, blocks, also_blocks };
}

function withEachBlocker(board: Board, attackers: (one: Creature) => number[]): Board {
  const creatures = board.defender.creatures.map((one) => blocking(one, attackers(one)));
  return withSide(board, "defender", { creatures });
}

type Blocks = Partial<Pick<Choice, "blocks" | "more_blocks">>;

/** With the blocks of an answer. */
export function withBlocks(board: Board, { blocks = [], more_blocks = [] }: Blocks): Board {
  return withEachBlocker(board, ({ number }) => [
    blocks[number - 1] ?? 0,
    ...more_blocks.filter(({ blocker }) => blocker === number).map(({ attacker }) => attacker),
  ]);
}

export const unblocked = (board: Board) => withBlocks(board, {});

/** One that can block several takes one more, or lets that one go. With 0 it blocks none. */
function blocksAfterTap(blocker: Creature, attacker: number): number[] {
  const before = blocksOf(blocker);
  if (!blocker.can_block || !attacker) return [attacker];
  if (before.includes(attacker)) return before.filter((number) => number !== attacker);
  return [...before, attacker].slice(-blocker.can_block);
}

export function withBlock(board: Board, blocker: number, attacker: number): Board {
  return withEachBlocker(board, (one) =>
    one.number === blocker ? blocksAfterTap(one, attacker) : blocksOf(one),
  );
}

/** The others stay back. What blocked them is free again, and so is what blocked a new token. */
export function withAttackers(board: Board, attacks: (one: Creature) => boolean): Board {
  const creatures = board.attacker.creatures.map((one) => ({ ...one, home: !attacks(one) }));
  return withEachBlocker(withSide(board, "attacker", { creatures }), (one) =>
    blocksOf(one).filter((number) => creatures[number - 1]?.home === false),
  );
}

export type Play = Blocks & Pick<Choice, "attackers">;

/** With the attack and the blocks of an answer. */
export function withPlay(board: Board, play: Play): Board {
  const attackers = new Set(play.attackers);
  const sent = withAttackers(board, ({ number }) => attackers.has(number));
  return withBlocks({ ...sent, plays: [] }, play);
}

function spliced<One>(all: readonly One[], run: Run | undefined, added: readonly One[]): One[] {
  const start = run?.start ?? all.length;
  return [...all.slice(0, start), ...added, ...all.slice(start + (run?.copies ?? 0))];
}

/**
 * Blocks follow their attackers' numbers. Those on new tokens go, as the tokens may differ.
 * Plays go if the numbers in them could come to mean other creatures.
 */
function withCreatures(board: Board, role: Role, run: Run | undefined, added: Creature[]): Board {
  const before = board[role].creatures;
  const old = run && before[run.start];
  const placed = added.map((one) => ({
    ...blocking(one, blocksOf(one.blocks || !old ? one : old)),
    home: one.home || (old?.home ?? false),
  }));
  const creatures = spliced(before, run, placed).map((one, at) => ({ ...one, number: at + 1 }));
  const plays = run && run.copies !== added.length ? [] : board.plays;
  const changed = withSide({ ...board, plays }, role, { creatures });
  if (role === "defender") return changed;
  const [start, copies] = [run?.start ?? before.length, run?.copies ?? 0];
  const moved = (number: number) => {
    if (number > before.length) return 0;
    if (number > start + copies) return number + added.length - copies;
    return number <= start + added.length ? number : 0;
  };
  return withEachBlocker(changed, (one) => blocksOf(one).map(moved));
}

/** Puts `added` in the place of a run, or at the end. */
export function withReplaced(board: Board, role: Role, run: Run | undefined, added: Added): Board {
  const [ofCreatures, ofOthers] = run && isCreature(run.first) ? [run] : [undefined, run];
  const permanents = spliced(board[role].permanents, ofOthers, added.permanents);
  return withSide(withCreatures(board, role, ofCreatures, added.creatures), role, { permanents });
}
