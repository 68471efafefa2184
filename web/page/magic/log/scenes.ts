// The boards that a turn can be looked at on.
import type { Decision, LoggedBoards, LoggedChoice } from "../../../package/src/magic/answers.js";
import type { Play } from "../edits.js";
import type { Turn } from "./turns.js";

export interface Scene {
  label: string;
  caption: string;
  /** The board file, as the library wrote it. */
  file: string;
  /** What is drawn on it, where the file does not say. */
  play: Play | undefined;
  /** Whether that play was not made, so that the file is not its board. */
  isSupposed: boolean;
  /** The search that the battlefield opens with. Without one it only referees. */
  search: "attack" | "block" | undefined;
}

const searches = { attack: "attack", blocks: "block", damage: undefined } as const;

/** A file for `magic attack` keeps nothing back, not even what cannot attack. */
const noAttack: Play = { attackers: [] };

/** The choices that a decision sets side by side. A finding may rest on another than the best. */
export function choicesOf({ played, best, instead, was_best, won }: Decision) {
  const choices: [label: string, LoggedChoice | undefined | false][] = [
    ["Your play", played],
    ["Instead", instead?.text !== best?.text && instead],
    ["Best play", (!(was_best || won) || instead?.text === best?.text) && best],
  ];
  return choices.flatMap(([label, choice]) => (choice ? { label, choice } : []));
}

function decisionScenes(decision: Decision): Scene[] {
  const { board: file, step } = decision;
  return choicesOf(decision).map(({ label, choice }) => {
    const isAnswered = step === "attack" && choice.attackers.length > 0;
    const caption = isAnswered
      ? "The blocks here are the best against this attack, whatever the opponent did."
      : "The outcome is the referee's.";
    const isSupposed = choice !== decision.played;
    return { label, caption, file, play: choice, isSupposed, search: searches[step] };
  });
}

const steps = {
  attack: ["Before the attack", "As it stood before attackers were declared."],
  blocks: ["At blocks", "The blocks are those that were made, and the outcome is the referee's."],
  damage: ["At damage", "The sizes and keywords just before damage, with no rules text."],
} as const;

function stepScene(step: keyof LoggedBoards, file: string): Scene {
  const [label, caption] = steps[step];
  const play = step === "attack" ? noAttack : undefined;
  return { label, caption, file, play, isSupposed: false, search: searches[step] };
}

/** The first is the one to open on. */
export function scenesOf({ combat, decision }: Turn): Scene[] {
  const judged = decision ? decisionScenes(decision) : [];
  const boards = { ...combat?.boards, ...(decision && { [decision.step]: decision.board }) };
  const others = (["blocks", "damage", "attack"] as const).flatMap((step) => {
    const file = boards[step];
    return file && !(judged.length > 0 && step === decision?.step) ? stepScene(step, file) : [];
  });
  return [...judged, ...others];
}
