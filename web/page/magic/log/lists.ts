// The entries of the list of games, and of a game's list of turns.
import type { LoggedGame } from "../../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { sketch } from "./life-graph.js";
import { marked, markNames, sign } from "./marks.js";
import type { Entry } from "./picker.js";
import { countOf, type Turn } from "./turns.js";
import { dateWords, resultWords } from "./words.js";

function findingCounts(game: LoggedGame): Child {
  const [mistakes, unsure] = [countOf("mistake", [game]), countOf("unsure", [game])];
  return [
    mistakes > 0 && [marked("mistake", counted(mistakes, "mistake")), " "],
    unsure > 0 && marked("unsure", `${unsure} not sure`),
  ];
}

export function gameEntry(game: LoggedGame): Entry {
  const words = [
    h("b", {}, spoken("Game "), `${game.number}. ${resultWords(game)} `),
    h("small", {}, dateWords(game), " "),
    h("small", {}, findingCounts(game)),
  ];
  return { value: game.number, face: [h("span", {}, words), sketch(game)] };
}

function shortDeed({ attacker, combat, isStale }: Turn): string {
  if (isStale) return "Skipped";
  if (attacker === "player") return combat ? "Attack" : "No attack";
  return combat?.blockers.length ? "Block" : "No block";
}

export function turnEntry(turn: Turn): Entry {
  const { number, mark } = turn;
  const face = [
    h("b", {}, `Turn ${number} `),
    h("small", {}, shortDeed(turn)),
    mark && [sign(mark), spoken(`, ${markNames[mark].toLowerCase()}`)],
  ];
  return { value: number, face };
}
