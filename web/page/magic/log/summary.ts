// What a review comes to as a whole, and the offer of the cards that it lacks.
import type { Log, LoggedGame } from "../../../package/src/magic/answers.js";
import { h, type Child } from "../../ui/dom.js";
import { button, row, verdict } from "../../ui/parts.js";
import { warningList } from "../../ui/warnings.js";
import { counted, listed } from "../../ui/words.js";
import type { CardOffer } from "../card-file.js";
import { unreliable } from "../doubts.js";
import type { OpenLog } from "./session.js";
import { countOf } from "./turns.js";

function tally(games: readonly LoggedGame[]): string {
  const counts = (["won", "lost", "drawn", null] as const).flatMap((wanted) => {
    const { length } = games.filter(({ result }) => result === wanted);
    return length > 0 ? `${length} ${wanted ?? "unfinished"}` : [];
  });
  return `${listed(counts)}.`;
}

function headline({ games, mistakes, reliable }: Log, isExample: boolean): Child {
  if (games.length === 0) {
    return verdict("This log has no whole game", "Arena keeps its last run's in Player-prev.log.");
  }
  const unsure = countOf("unsure", games);
  const none = reliable ? "No mistake found" : "No sure mistake found";
  const found = mistakes > 0 ? counted(mistakes, "mistake") : none;
  return verdict(
    `${found} in ${counted(games.length, "game")}`,
    isExample && "A made-up log: ",
    tally(games),
    unsure > 0 && ` ${counted(unsure, "finding is", "findings are")} not sure.`,
    " Only attacks and blocks are reviewed.",
  );
}

function caution({ games, reliable }: Log): Child {
  const all = games.flatMap(({ decisions }) => decisions);
  const { length } = all.filter((decision) => !decision.reliable);
  const cause = `the board leaves out an ability or an effect in ${length} of ${counted(all.length, "choice")}.`;
  return !reliable && h("p", { class: "causes" }, h("b", {}, unreliable("Not reliable: ")), cause);
}

export function summary(log: OpenLog, review: Log): Child {
  const game = log.unfinishedGame;
  const include = () => void log.includeUnfinished();
  return [
    headline(review, log.isExample),
    caution(review),
    warningList(review.warnings),
    game !== undefined && row(button(`Include game ${game}`, "plus", include)),
  ];
}

export const lacksCards = ({ games, knows_cards }: Log): boolean =>
  games.length > 0 && !knows_cards;

export const arenaCards: CardOffer = {
  title: "Name Arena's cards",
  words: [
    "Names and rules text need every printing, a much larger download from Scryfall than the usual ",
    "25 MB. Or load its Default Cards or MTGJSON's AllPrintings. Nothing of the log is sent.",
  ],
  downloadLabel: "Download every printing",
  printings: true,
};
