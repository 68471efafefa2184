// The scorer: tap the cards won in each round.
import type { DeckCard, Score } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { textField } from "../ui/field.js";
import { icon } from "../ui/icons.js";
import { onPause } from "../ui/live.js";
import { button, chip, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted } from "../ui/words.js";
import { cardFace } from "./deck/card.js";
import { nameOf, pattern, patternField } from "./pattern.js";
import { Pile } from "./pile.js";

const roundNames = ["Round one", "Round two"] as const;

/** A match has no verdict until round two has been given. */
function standing(score: Score, [one, two]: string[]): Child {
  const { points, total, needed, opponent_needs } = score;
  const sum = counted(total, "point");
  if (two) return verdict(score.verdict, `${points.join(" + ")} = ${sum} in all`);
  const needs = `To win you need ${needed} in round two, and your opponent ${opponent_needs}.`;
  return verdict(sum, one ? needs : "Tap or type the cards that you won in round one.");
}

class Scorer {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #piles;
  readonly #activity: Activity;
  readonly #standing = h("div", { role: "status" });
  readonly #warnings = h("div", { class: "doubts", role: "status" });
  readonly #rounds = h("div", { class: "row" });
  readonly #cards = h("div", { class: "pile-picker" });
  #round: 0 | 1;
  #deck: DeckCard[] = [];
  #patternDrawn = "";

  constructor(visit: Visit) {
    const { query } = visit;
    const fields = [
      textField("Cards of round one", query.get("one"), "Ah 3c, asso di coppe, or the points", {
        operand: 1,
      }),
      textField("Cards of round two", query.get("two"), "", { operand: 2 }),
    ] as const;
    this.#visit = visit;
    this.#round = query.get("round") === "2" ? 1 : 0;
    this.#piles = [new Pile(fields[0]), new Pile(fields[1])] as const;
    this.#activity = new Activity(visit.leaving, fields);
    const typed = h(
      "div",
      { class: "panel stack" },
      fields.map((field) => field.element),
      patternField(),
    );
    visit.watch(() => this.#query());
    onPause(typed, this.#activity, () => this.#judge());
    const head = h("div", { class: "panel stack pinned" }, this.#standing, this.#rounds);
    this.element = h(
      "div",
      { class: "main-and-side" },
      h("div", { class: "stack" }, head, this.#activity.element, this.#warnings, this.#cards),
      typed,
    );
    this.#choose(this.#round);
  }

  get #pile(): Pile {
    return this.#piles[this.#round];
  }

  #query(): Query {
    const [one, two] = [this.#piles[0].field.value, this.#piles[1].field.value];
    return { one, two, round: String(this.#round + 1) };
  }

  /** Each pile is read alone first, so that a slip in one leaves the other's cards ticked. */
  async #score(asking: Asking): Promise<Score> {
    for (const pile of this.#piles) {
      const text = pile.field.value;
      const question = briscola.score(text, "", { explain: true });
      const cards = (await referee.ask(question, asking).catch(() => undefined))?.piles?.[0];
      if (cards) pile.read = { text, cards: cards.map(({ card }) => card) };
    }
    const [one, two] = this.#piles;
    return referee.ask(briscola.score(one.field.value, two.field.value), asking);
  }

  async #judge(): Promise<void> {
    this.#visit.remember(this.#query());
    const end = await this.#activity.run(undefined, async (asking) => {
      if (this.#deck.length === 0) this.#deck = (await referee.ask(briscola.cards(), asking)).cards;
      const score = await this.#score(asking);
      fill(this.#warnings, warningList(score.warnings));
      fill(
        this.#standing,
        standing(
          score,
          this.#piles.map(({ field }) => field.value),
        ),
      );
    });
    if (end === "refused") {
      fill(this.#standing, verdict("No score", this.#remedy()));
      fill(this.#warnings);
    }
    if (end !== "abandoned") this.#draw();
  }

  /** On a phone the fields are forty cards away. */
  #remedy(): Child {
    const slip = this.#piles.findIndex(({ field }) => field.control.matches("[aria-invalid=true]"));
    const field = this.#piles[slip]?.field;
    if (!field) return "Put the cards right first.";
    const label = `Correct ${roundNames[slip]?.toLowerCase()}`;
    return button(label, "warning", () => field.control.focus(), { class: "chip" });
  }

  #changed(): void {
    this.#draw();
    void this.#judge();
  }

  #choose(round: 0 | 1): void {
    const clear = () => {
      this.#pile.field.value = "";
      this.#changed();
    };
    this.#round = round;
    fill(
      this.#rounds,
      ([0, 1] as const).map((each) =>
        chip(roundNames[each], each === round, () => this.#choose(each)),
      ),
      button("Clear", undefined, clear, { class: "plain" }),
    );
    this.#changed();
  }

  #cardButton({ card, points }: DeckCard): HTMLElement {
    const onclick = () => {
      this.#pile.toggle(card);
      this.#changed();
    };
    return h(
      "button",
      { class: "card", "data-key": card, onclick },
      cardFace(card, pattern()),
      spoken(`${nameOf(card)}, ${counted(points, "point")}`),
      h("span", { class: "tally", "aria-hidden": true }, icon("check"), points > 0 && points),
    );
  }

  #layOut(): void {
    const group = (title: string, scoring: boolean) => {
      const cards = this.#deck.filter(({ points }) => points > 0 === scoring);
      return h("section", {}, h("h3", {}, title), row(cards.map((card) => this.#cardButton(card))));
    };
    fill(this.#cards, group("Cards that score", true), group("Worth nothing", false));
    this.#patternDrawn = pattern();
  }

  /** The buttons stay, since one that is replaced under a finger loses its tap. */
  #draw(): void {
    if (this.#deck.length > 0 && this.#patternDrawn !== pattern()) this.#layOut();
    const won = this.#pile.cards;
    for (const card of this.#cards.querySelectorAll("button")) {
      card.setAttribute("aria-pressed", String(won.includes(card.dataset.key ?? "")));
    }
  }
}

export const scoreView: View = {
  id: "score",
  title: "Score",
  lead: "Tap the cards that you won.",
  example: {},
  open: (visit) => new Scorer(visit).element,
};
