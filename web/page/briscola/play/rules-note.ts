// The rules of the game on the table, folded away.
import type { ScoredCard, State } from "../../../package/src/briscola/answers.js";
import { t } from "../../language/messages.js";
import { Activity } from "../../ui/activity.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { notes } from "../../ui/parts.js";
import { suitOf } from "../deck/card.js";
import { inlineCard } from "../pattern.js";
import { rankedDeck, ruleSetNamed, ruleSets } from "../rule-sets.js";
import { isInPairs, seatCount } from "./seats.js";

const ruleSetOf = (state: State) => ruleSetNamed(state.rules) ?? "standard";

function sentences(state: State): string[] {
  return [
    t(
      "Any card may be played. The highest trump takes the trick, or else the highest card of the suit led.",
    ),
    seatCount(state) === 3 &&
      t("Each plays alone, with one card left out of the deck, and the most points win."),
    isInPairs(state) &&
      t("Partners add their points, and show each other their hands for the last three tricks."),
    isInPairs(state) && t("A big card is worth 10 or 11 points, and is not a trump."),
    ruleSetOf(state) === "brisca" &&
      t(
        "Once your side has won a trick, you may swap the 7 of trumps for a higher turn-up, or the 2 for a 7, 6, 5 or 4.",
      ),
    state.end_at_61 && t("The round ends as soon as a side has 61 points."),
  ].filter((sentence) => sentence !== false);
}

function ranking(deck: ScoredCard[], { turn_up }: State): Child {
  const trumps = deck.filter(({ card }) => suitOf(card) === suitOf(turn_up ?? ""));
  return [
    h("p", {}, t("The cards from the highest down, with their points:")),
    h(
      "ol",
      { class: "ranking" },
      trumps.map(({ card, points }) => h("li", {}, inlineCard(card), points)),
    ),
  ];
}

export class RulesNote {
  readonly element: HTMLDetailsElement;
  readonly #title = h("summary");
  readonly #body = h("div", { class: "stack close" });
  readonly #activity: Activity;
  #state: State | undefined;

  constructor(leaving: AbortSignal) {
    this.#activity = new Activity(leaving);
    this.element = h(
      "details",
      { class: "rules", ontoggle: () => this.#draw() },
      this.#title,
      this.#activity.element,
      this.#body,
    );
  }

  show(state: State): void {
    const rules = ruleSets.find(([each]) => each === ruleSetOf(state))?.[1] ?? "";
    this.#state = state;
    fill(this.#title, t("The rules of this game: {rules}", { rules }));
    this.#draw();
  }

  #draw(): void {
    const state = this.#state;
    if (!state || !this.element.open) return;
    void this.#activity.run(undefined, async (asking) => {
      const deck = await rankedDeck(ruleSetOf(state), asking);
      fill(this.#body, ranking(deck, state), notes(sentences(state)));
    });
  }
}
