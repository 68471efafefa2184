// The exchange of the turn-up, and what is too seldom needed to have a button beside the pad.
import { t } from "../../language/messages.js";
import { addressOf } from "../../shell/address.js";
import { copyButton } from "../../ui/copy.js";
import { openDialog } from "../../ui/dialog.js";
import { h, type Child } from "../../ui/dom.js";
import { button, folded, row } from "../../ui/parts.js";
import { inlineCard, patternField } from "../pattern.js";
import { downloadRecord } from "../saved-game.js";
import { dealsWon } from "./board.js";
import type { Deal, TableTap } from "./deal.js";
import type { Position } from "./position.js";
import { exchangeWords, trickWords } from "./prompt.js";

export interface TableActions {
  change(change: Partial<Deal>): void;
  correct(): void;
  setUp(): void;
  nextDeal(): void;
  newTable(): void;
}

/** Any of `choices` closes the dialog before it acts, so one that it opens gives the focus back. */
function openChoices(title: string, choices: Child, ...rest: Child[]): void {
  const list = h("div", { class: "choices" }, choices);
  const dialog = openDialog(title, [list, rest], () => dialog.close());
  const close = ({ target }: Event) => (target as Element).closest("button") && dialog.close();
  list.addEventListener("click", close, { capture: true });
  dialog.querySelector<HTMLElement>(".choices button")?.focus();
}

export function openExchanges(
  { deal, exchanges }: Position,
  choose: (tap: TableTap) => void,
): void {
  const choices = exchanges.map(({ tap, swap }) =>
    h(
      "button",
      { type: "button", onclick: () => choose(tap) },
      h("span", {}, exchangeWords(deal, swap)),
    ),
  );
  openChoices(t("Who exchanges the turn-up?"), choices);
}

export const recordButtons = (record: string) => [
  button(t("Save the record"), "save", () => downloadRecord(record)),
  copyButton(t("Copy the record"), record),
];

function trickList({ deal, state }: Position): Child {
  const items = state?.tricks.map(({ cards, winner, points }) =>
    h("li", {}, cards.map(inlineCard), " ", trickWords(deal, winner, points)),
  );
  return items?.[0] && folded(t("The tricks so far"), false, h("ol", { class: "tricks" }, items));
}

export function openMore(position: Position, record: string | undefined, actions: TableActions) {
  const deck = patternField();
  deck.addEventListener("input", () => actions.change({}));
  const { deal } = position;
  const choices = [
    record && button(t("Correct a tap"), undefined, () => actions.correct()),
    button(t("Names and settings"), "edit", () => actions.setUp()),
    button(t("Next deal"), undefined, () => actions.nextDeal()),
    button(t("New table"), undefined, () => actions.newTable()),
  ];
  const review = record && addressOf("briscola/review", { record, seat: "1" });
  openChoices(
    t("This deal"),
    choices,
    deal.wins.length > 0 && dealsWon(deal, deal.wins),
    deck,
    record && row(recordButtons(record)),
    review && h("a", { href: review }, t("Review the deal so far")),
    trickList(position),
  );
}
