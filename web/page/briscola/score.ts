// The scorer: tap the cards won in each round.
import type { Card, DeckCard, Score } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { RefusalLine, textField } from "../ui/field.js";
import { icon } from "../ui/icons.js";
import { onPause } from "../ui/live.js";
import { button, chip, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted } from "../ui/words.js";
import { cardFace } from "./deck/card.js";
import { nameOf, pattern, patternField } from "./pattern.js";
import { Pile } from "./pile.js";

const roundNames = ["Round one", "Round two"] as const;

/** A match has no verdict without both rounds, nor is it lost while its cards are being tapped. */
function standing(score: Score, [one, two]: readonly Pile[], isCounting: boolean): Child {
  const { points, total, needed, opponent_needs } = score;
  const sum = counted(total, "point");
  if (!one?.field.given) return verdict(sum, "Tap or type the cards that you won in round one.");
  if (!two?.field.given) {
    const needs = `To win you need ${needed} in round two, and your opponent ${opponent_needs}.`;
    return verdict(sum, needs);
  }
  const lacking = needed - (points[1] ?? 0);
  if (lacking > 0 && isCounting) {
    return verdict(sum, `To win you need ${lacking} more. Tap Done if that is all.`);
  }
  const short = lacking > 0 && `, ${lacking} short of a win`;
  return verdict(score.verdict, `${points.join(" + ")} = ${sum} in all`, short);
}

class Scorer {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #piles;
  readonly #activity: Activity;
  readonly #standing = h("div", { role: "status" });
  readonly #warnings = h("div", { class: "doubts", role: "status" });
  readonly #idleTap = new RefusalLine();
  readonly #rounds = h("div", { class: "row" });
  readonly #cards = h("div", { class: "pile-picker" });
  #round: 0 | 1;
  /** From a tap on a card until Done, or until a pile is typed. */
  #isCounting: boolean;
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
    this.#isCounting = query.has("counting");
    this.#piles = [new Pile(fields[0]), new Pile(fields[1])] as const;
    this.#activity = new Activity(visit.leaving, fields);
    const piles = fields.map((field) => field.element);
    const typed = h("div", { class: "panel stack" }, piles, patternField());
    for (const pile of piles) pile.oninput = () => (this.#isCounting = false);
    visit.watch(() => this.#query());
    onPause(typed, this.#activity, () => this.#judge());
    const head = h("div", { class: "panel stack pinned" }, this.#standing, this.#rounds);
    const notices = [this.#activity.element, this.#idleTap.element, this.#warnings];
    this.element = h(
      "div",
      { class: "main-and-side" },
      h("div", { class: "stack" }, head, notices, this.#cards),
      typed,
    );
    this.#choose(this.#round);
  }

  get #pile(): Pile {
    return this.#piles[this.#round];
  }

  #query(): Query {
    const [one, two] = [this.#piles[0].field.value, this.#piles[1].field.value];
    return { one, two, round: String(this.#round + 1), counting: this.#isCounting ? "yes" : "" };
  }

  async #score(asking: Asking): Promise<void> {
    if (this.#deck.length === 0) this.#deck = (await referee.ask(briscola.cards(), asking)).cards;
    for (const pile of this.#piles) await pile.update(asking);
    this.#visit.remember(this.#query());
    this.#draw();
    const [one, two] = this.#piles;
    const score = await referee.ask(briscola.score(one.field.value, two.field.value), asking);
    fill(this.#warnings, warningList(score.warnings));
    fill(this.#standing, standing(score, this.#piles, this.#isCounting));
  }

  async #judge(): Promise<void> {
    this.#idleTap.show(undefined);
    if ((await this.#activity.run(undefined, (asking) => this.#score(asking))) !== "refused")
      return;
    fill(this.#standing, verdict("No score", "Put the cards right first."));
    fill(this.#warnings);
  }

  async #tap(card: Card): Promise<void> {
    this.#pile.tap(card);
    this.#isCounting = true;
    await this.#judge();
    if (!this.#pile.isPoints) return;
    this.#idleTap.show(`${roundNames[this.#round]} is given as points. Clear it to tap its cards.`);
  }

  #clear(): void {
    this.#pile.field.value = "";
    void this.#judge();
  }

  #done(): void {
    this.#isCounting = false;
    this.#choose(1);
  }

  #choose(round: 0 | 1): void {
    this.#round = round;
    fill(
      this.#rounds,
      ([0, 1] as const).map((each) =>
        chip(roundNames[each], each === round, () => this.#choose(each)),
      ),
      button("Done", undefined, () => this.#done(), { class: "plain" }),
      button("Clear", undefined, () => this.#clear(), { class: "plain" }),
    );
    void this.#judge();
  }

  #cardButton({ card, points }: DeckCard): HTMLElement {
    return h(
      "button",
      { class: "card", "data-key": card, onclick: () => void this.#tap(card) },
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
    if (this.#patternDrawn !== pattern()) this.#layOut();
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
