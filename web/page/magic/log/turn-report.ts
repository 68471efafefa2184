// What was done in a turn, and the verdict on it.
import type { Decision } from "../../../package/src/magic/answers.js";
import { h, type Child } from "../../ui/dom.js";
import { notes, proof, row } from "../../ui/parts.js";
import { capitalised } from "../../ui/words.js";
import { unreliable } from "../doubts.js";
import { sign } from "./marks.js";
import { choicesOf } from "./scenes.js";
import type { Turn } from "./turns.js";
import { combatLines, deedWords, prospectWords } from "./words.js";

const part = (title: string, body: Child) =>
  h("div", { class: "stack close" }, h("h3", {}, title), body);

function noVerdict({ isStale }: Turn): string {
  return isStale
    ? "Not reviewed: the log lacks a message, so the board is stale, and an attack may be missing."
    : "No choice of yours was reviewed in this turn.";
}

/** The turn and its verdict, which is what a screen reader hears when another is chosen. */
export function turnVerdict(turn: Turn): Child {
  const { number, decision, mark } = turn;
  const caution = decision && !decision.reliable && h("b", {}, unreliable("Not reliable. "));
  return [
    h("h2", {}, `Turn ${number}: ${deedWords(turn)}`),
    h(
      "p",
      { class: `judgement ${mark ?? ""}` },
      mark && sign(mark),
      h("span", {}, caution, decision?.text ?? noVerdict(turn)),
    ),
  ];
}

function happened({ combat }: Turn): Child {
  if (!combat) return false;
  const lines = combatLines(combat);
  if (combat.more_combats) lines.push("The turn had several combats; only the first is reviewed.");
  if (combat.referee === "differs")
    lines.push("Sizes and keywords alone do not account for the damage.");
  return part("What happened", notes(lines));
}

function comparison(decision: Decision): Child {
  const entries = choicesOf(decision).map(({ label, choice }) => [
    h("dt", {}, `${label}: ${choice.text}`),
    decision.kept_trick && choice === decision.played
      ? h("dd", {}, "It needed the trick that you kept.")
      : h("dd", {}, prospectWords(choice.prospects, decision.turn)),
  ]);
  const body = [
    h("dl", { class: "facts" }, entries),
    decision.proven === false && row(proof(false)),
  ];
  return entries.length > 0 && part("The choice", body);
}

function excuses({ excuses, was_best, won }: Decision): Child {
  if (won && !was_best) return false;
  const title = was_best === false ? "What could explain your play" : "What the board leaves out";
  return (
    excuses.length > 0 && part(title, notes(excuses.map(({ text }) => `${capitalised(text)}.`)))
  );
}

export function turnDetails(turn: Turn): Child {
  const { decision } = turn;
  return [happened(turn), decision && [comparison(decision), excuses(decision)]];
}
