// A search's answer, as the combat view shows it.
import type * as Answers from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { badge, notes, proof, row } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { percent } from "../ui/words.js";
import type { Board } from "./board.js";
import { causes, unreliable } from "./doubts.js";
import { withBlocks, withPlay } from "./edits.js";
import { playsOf } from "./outcome.js";
import { raceVerdict, turnByTurn } from "./race.js";
import { whatIfPanel } from "./what-if.js";

export interface Advice {
  /** With the answer drawn on it. */
  board: Board;
  words: Child;
  doubts: Answers.Doubt[] | undefined;
  /** Set where the board cannot hold the whole play, so that judging it anew could give another. */
  combat?: Answers.Combat | undefined;
  /** The same attack under other blocks, after which the swing back is lethal. */
  danger?: Advice | undefined;
  /** What is too long to stand beside the verdict, and the words on the button that leads to it. */
  outlook?: { label: string; draw(follow: (advice: Advice) => void): Child } | undefined;
}

function heading(title: string, { reliable, doubts }: Answers.Unmodelled, ...badges: Child[]) {
  return [
    row(h("b", {}, !reliable && unreliable("Not reliable: "), title), badges),
    causes(doubts),
  ];
}

/** An estimate is never shown as certain. */
export const chanceWords = (estimate: number) => percent(Math.min(Math.max(estimate, 0.01), 0.99));

function badgesOf({ prospects, proven, reliable }: Answers.Advice): Child {
  const { forced = null, estimate = null } = prospects ?? {};
  const chance =
    reliable &&
    !forced &&
    estimate !== null &&
    h("span", { class: "badge" }, `About ${chanceWords(estimate)} to win`);
  if (!proven) return [chance, proof(false)];
  if (!reliable) return false;
  if (!prospects) return proof(true);
  if (!forced) return chance;
  return forced === "win" ? badge("good", "Forced win") : badge("bad", "Forced loss");
}

function outlookOf(best: Answers.Advice, board: Board): Advice["outlook"] {
  const line = best.ahead?.line ?? [];
  if (!best.what_if && line.length === 0) return undefined;
  const outlook: NonNullable<Advice["outlook"]> = {
    label: best.what_if ? "What if…" : "Turn by turn",
    draw: (follow) => [
      whatIfPanel(best, (choice, title) => {
        const words = [h("b", {}, title), notes(["The board shows it with no such card played."])];
        follow({ board: withPlay(board, choice), words, doubts: best.doubts, outlook });
      }),
      turnByTurn("How it goes on", line),
    ],
  };
  return outlook;
}

/** The view's own warnings are the board's. */
const blunders = ["misses-forced-win", "walks-into-forced-loss"];

export function bestPlay(title: string, best: Answers.Advice, board: Board, more?: string): Advice {
  const opening = (best.before_blocks ?? []).map((line) => `Before blocks: ${line}.`);
  const lines = [...opening, ...playsOf(best), ...best.reason.trim().split("\n")];
  return {
    board: withPlay(board, best),
    words: [
      heading(title, best, badgesOf(best)),
      warningList(best.warnings.filter(({ code }) => blunders.includes(code))),
      notes(more ? [...lines, more] : lines),
    ],
    doubts: best.doubts,
    combat: opening.length > 0 || best.plays || best.prospects ? best : undefined,
    outlook: outlookOf(best, board),
  };
}

export function bestAttack(best: Answers.Attack, board: Board): Advice {
  const swing = best.prospects ? null : best.swing_back;
  const advice = bestPlay("Best attack", best, board, swing?.text);
  return {
    ...advice,
    danger: swing?.blocks && {
      board: withBlocks(advice.board, swing),
      doubts: best.doubts,
      words: [
        !best.reliable && h("b", {}, unreliable("Not reliable")),
        notes(["After these blocks, the swing back next turn is lethal."]),
      ],
    },
  };
}

export function raceAdvice(race: Answers.Race, board: Board): Advice {
  const { line, winner, proven, reliable, doubts } = race;
  const [first] = line;
  const sureness = proven ? reliable && badge("good", "Proven") : badge("warn", "Not proven");
  const title = winner ? "Turn by turn" : "Likely play";
  return {
    board: first ? withPlay(board, first) : board,
    words: [
      h("div", { class: "stack close race-verdict" }, heading(raceVerdict(race), race, sureness)),
      notes([`That is with no new cards.${first ? " The board shows turn 1." : ""}`]),
    ],
    doubts,
    combat: first && { ...race, ...first },
    outlook: first && { label: title, draw: () => turnByTurn(title, line) },
  };
}
