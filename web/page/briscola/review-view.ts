import { t, tContext } from "../language/messages.js";
import type { View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h } from "../ui/dom.js";
import { areaField, choiceField, numberField, type Choices, type Field } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { live } from "../ui/live.js";
import { chip, folded, row } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { patternField } from "./pattern.js";
import { hashOf } from "./record.js";
import { reviewOf } from "./review.js";
import { sampleGame } from "./sample-game.js";
import { finishedRecord } from "./saved-game.js";
import { recordWarnings } from "./warnings.js";

const seats = (): Choices => [
  ["", tContext("seat", "Any")],
  ["1", tContext("seat", "First")],
  ["2", tContext("seat", "Second")],
  ["3", tContext("seat", "Third")],
  ["4", tContext("seat", "Fourth")],
];

/** What the user gave outlasts the view, so that showing another record loses nothing. */
const given = { drafts: [] as string[], opened: "" };

const draftLabel = (place: number) =>
  place === 0 ? t("As typed") : t("As typed ({number})", { number: place + 1 });

/** A chip for each record that can go in the field. `chosen` hears of any but a typed change. */
function recordMenu(record: Field, own: string | undefined, chosen: () => void): HTMLElement {
  const menu = h("div", {
    class: "chips",
    role: "group",
    "aria-label": tContext("records", "Games"),
  });
  const offered = (): (readonly [string, string | undefined])[] => [
    [t("Your last game"), own],
    ...given.drafts.map((text, place) => [draftLabel(place), text] as const),
    [t("As opened"), given.opened],
    [t("A sample"), sampleGame],
  ];
  const holds = (text: string | undefined) => text?.trim() === record.value;
  /** Where typing goes: to the draft that is in the field, or else to a new one. */
  let draft = 0;
  const draw = (typed: boolean) => {
    if (typed) given.drafts[draft] = record.value;
    else draft = [...given.drafts, record.value].indexOf(record.value);
    if (!offered().some(([, text]) => holds(text))) given.opened = record.value;
    fill(
      menu,
      offered().map(([label, text]) => text && chip(label, holds(text), () => record.enter(text))),
    );
  };
  record.control.addEventListener("input", (event) => {
    const typed = event instanceof InputEvent;
    if (!typed) chosen();
    draw(typed);
  });
  draw(false);
  return menu;
}

function reviewer(visit: Visit, own: string | undefined): HTMLElement {
  // A game that has ended since the view was left comes first, but a link shows its own.
  const mark = String(hashOf(own ?? ""));
  const latest = visit.query.has("latest") || (own && visit.mark && visit.mark !== mark);
  const query = latest ? new URLSearchParams({ record: own ?? sampleGame }) : visit.query;
  const record = areaField(t("The game's record"), query.get("record"), 14, anywhere);
  const seat = choiceField(t("Seat in the graph"), query.get("seat"), seats(), {
    option: "--seat",
  });
  const game = numberField(t("Game of the record"), query.get("game"), t("The last"), {
    option: "--game",
  });
  const startAfresh = () => {
    record.refuse(undefined);
    seat.value = game.value = "";
  };
  record.element.classList.add("record");
  return live(
    {
      ...visit,
      remember: (question) => visit.remember(question, mark),
      watch: (question) => visit.watch(question, mark),
    },
    {
      form: [
        recordMenu(record, own, startAfresh),
        openButton(t("Open a record"), record),
        folded(t("Paste a record, and settings"), matchMedia("(width >= 900px)").matches, [
          record.element,
          row(seat.element, game.element),
          patternField(),
        ]),
      ],
      fields: [seat, game, record],
      query: () => ({ record: record.value, seat: seat.value, game: game.value }),
      answer: async (asking) => {
        if (!record.given)
          return h("p", { class: "empty" }, t("Open or paste the record of a game."));
        const file = record.control.value;
        const review = await reviewOf(file, asking, { seat: seat.given, game: game.given });
        return [await recordWarnings(file, asking, game.given), review];
      },
    },
  );
}

export const reviewView: View = {
  id: "review",
  get title() {
    return tContext("view", "Review");
  },
  get lead() {
    return t("Was it skill or luck?");
  },
  example: { latest: "yes" },
  open(visit) {
    const waiting = new Activity(visit.leaving);
    void waiting.run(undefined, async (asking) => {
      waiting.element.replaceWith(reviewer(visit, await finishedRecord(asking)));
    });
    return waiting.element;
  },
};
