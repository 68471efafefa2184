// What comes of the advice if the opponent holds one of the cards that were asked about.
import type { Advice, Choice, Supposition } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { badge, button, notes, panel, row } from "../ui/parts.js";
import { causes } from "./doubts.js";
import { playsOf, summaryOf } from "./outcome.js";

/** Draws a choice on the board, under a title. */
export type ShowChoice = (choice: Choice, title: string) => void;

function verdictOn({ ruins, reliable, proven }: Supposition): Child {
  if (ruins) return badge("bad", "Ruins it");
  return reliable && proven ? badge("good", "Safe") : badge("warn", "Not known to be safe");
}

function supposition(item: Supposition, { board }: Advice, show: ShowChoice): Child {
  const { card, kept, best, ruins, proven, can_do_better, losing_turn } = item;
  const title = `Best against ${card}`;
  return h(
    "li",
    { class: "stack close" },
    row(h("b", {}, card), verdictOn(item)),
    causes(item.doubts),
    notes([
      ...playsOf(kept),
      summaryOf({ ...kept, board }),
      ...(losing_turn ? [`You then lose by force on turn ${losing_turn}.`] : []),
    ]),
    can_do_better
      ? row(button(title, undefined, () => show(best, title)))
      : ruins && proven && h("p", { class: "support" }, "Nothing does better against it."),
  );
}

function safestBlocks({ what_if, board }: Advice, show: ShowChoice): Child {
  const { safest, safest_proven, cards = [] } = what_if ?? {};
  if (!safest || cards.length < 2) return false;
  if (safest.score.lethal)
    return h("p", {}, `No blocks ${safest_proven ? "" : "that were found "}survive them all.`);
  const title = safest_proven ? "Safest against them all" : "Safest that was found";
  return [
    row(button(title, "shield", () => show(safest, title))),
    h("p", { class: "support" }, `At worst: ${summaryOf({ ...safest, board })}`),
  ];
}

export function whatIfPanel(advice: Advice, show: ShowChoice): Child {
  const items = advice.what_if?.cards.map((item) => supposition(item, advice, show));
  const list = items && h("ul", { class: "suppositions" }, items);
  return list && panel("What if they have one of these?", list, safestBlocks(advice, show));
}
