// The scorer: tap the cards won in each round.
import type { Deck, Score } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee } from "../engine/engine.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { textField } from "../ui/field.js";
import { icon } from "../ui/icons.js";
import { onPause } from "../ui/live.js";
import { button, chip, row, verdict } from "../ui/parts.js";
import { counted } from "../ui/words.js";
import { cardFace } from "./deck/card.js";
import { nameOf, pattern, patternField } from "./pattern.js";

const roundNames = ["Round one", "Round two"] as const;

function standing({ verdict: words, points, total, needed, opponent_needs }: Score): Child {
  if (words) return verdict(words, `${points.join(" + ")} = ${counted(total, "point")} in all`);
  const needs = `To win you need ${needed} in round two, and your opponent ${opponent_needs}.`;
  return verdict(counted(total, "point"), needs);
}

class Scorer {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #piles;
  readonly #activity: Activity;
  readonly #standing = h("div", { role: "status" });
  readonly #rounds = h("div", { class: "row" });
  readonly #cards = h("div", { class: "pile-picker" });
  #round: 0 | 1;
  #deck: Deck["cards"] = [];
  /** The fields' cards as the library last read them, with the taps since. */
  #won: string[][] = [];

  constructor(visit: Visit) {
    const { query } = visit;
    this.#visit = visit;
    this.#round = query.get("round") === "2" ? 1 : 0;
    this.#piles = [
      textField("Cards of round one", query.get("one"), "Ah 3c, or asso di coppe", { operand: 1 }),
      textField("Cards of round two", query.get("two"), "", { operand: 2 }),
    ] as const;
    this.#activity = new Activity(visit.leaving, this.#piles);
    const typed = h(
      "div",
      { class: "panel stack" },
      this.#piles.map((pile) => pile.element),
      patternField(),
    );
    visit.watch(() => this.#query());
    onPause(typed, this.#activity, () => this.#judge());
    const head = h("div", { class: "panel stack pinned" }, this.#standing, this.#rounds);
    this.element = h(
      "div",
      { class: "main-and-side" },
      h("div", { class: "stack" }, head, this.#activity.element, this.#cards),
      typed,
    );
    void this.#judge();
  }

  #query(): Query {
    return { one: this.#piles[0].value, two: this.#piles[1].value, round: String(this.#round + 1) };
  }

  async #judge(): Promise<void> {
    const [one, two] = [this.#piles[0].value, this.#piles[1].value];
    this.#visit.remember(this.#query());
    const end = await this.#activity.run(undefined, async (asking) => {
      if (this.#deck.length === 0) this.#deck = (await referee.ask(briscola.cards(), asking)).cards;
      // Two piles are always asked for first, so that a refusal says which one it is about.
      const both = await referee.ask(briscola.score(one, two, { explain: true }), asking);
      const over = two !== "" || this.#round === 1;
      this.#won = (both.piles ?? []).map((pile) => pile.map(({ card }) => card));
      const score = over ? both : await referee.ask(briscola.score(this.#won[0] ?? []), asking);
      fill(this.#standing, standing(score));
    });
    if (end === "refused") fill(this.#standing, verdict("No score", "Put the cards right first."));
    if (end !== "abandoned") this.#draw();
  }

  #setPile(cards: string[]): void {
    this.#won[this.#round] = cards;
    this.#piles[this.#round].value = cards.join(" ");
    this.#draw();
    void this.#judge();
  }

  #cardButton({ card, points }: Deck["cards"][number]): HTMLElement {
    const pile = this.#won[this.#round] ?? [];
    const won = pile.includes(card);
    const attributes = {
      class: "card",
      "data-key": card,
      "aria-pressed": won,
      onclick: () => this.#setPile(won ? pile.filter((each) => each !== card) : [...pile, card]),
    };
    const mark =
      won &&
      h("span", { class: "tally", "aria-hidden": true }, icon("check"), points > 0 && points);
    return h(
      "button",
      attributes,
      cardFace(card, pattern()),
      spoken(`${nameOf(card)}, ${counted(points, "point")}`),
      mark,
    );
  }

  #draw(): void {
    const choose = (round: 0 | 1) => () => {
      this.#round = round;
      void this.#judge();
    };
    const group = (title: string, cards: Deck["cards"]) =>
      h("section", {}, h("h3", {}, title), row(cards.map((card) => this.#cardButton(card))));
    fill(
      this.#rounds,
      ([0, 1] as const).map((round) =>
        chip(roundNames[round], round === this.#round, choose(round)),
      ),
      button("Clear", undefined, () => this.#setPile([]), { class: "plain" }),
    );
    fill(
      this.#cards,
      group(
        "Cards that score",
        this.#deck.filter(({ points }) => points > 0),
      ),
      group(
        "Worth nothing",
        this.#deck.filter(({ points }) => points === 0),
      ),
    );
  }
}

export const scoreView: View = {
  id: "score",
  title: "Score",
  lead: "Tap the cards that you won.",
  example: { one: "Ah Kh Qh 3d Jd Ac 3c Ks Js 7h 4d 2s" },
  open: (visit) => new Scorer(visit).element,
};
