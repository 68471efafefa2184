// The scorer: tap the cards won in each round.
import type { Card, Score, ScoredCard } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { language } from "../language/languages.js";
import { t, tContext, tPlural } from "../language/messages.js";
import type { Query, View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { RefusalLine, choiceField, textField } from "../ui/field.js";
import { icon } from "../ui/icons.js";
import { onPause } from "../ui/live.js";
import { button, chip, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { cardFace } from "./deck/card.js";
import { nameOf, pattern, patternField } from "./pattern.js";
import { Pile } from "./pile.js";
import { ownRuleSet, rankedDeck, ruleSetNamed, type RuleSet } from "./rule-sets.js";

const roundNames = () => [t("Round one"), t("Round two")] as const;

const inPoints = (count: number) => tPlural("{count} point", "{count} points", count);

/** The verdict is the judge's own words in every language, so the line under it says the result too. */
function result(score: Score, lacking: number): Child {
  const sum = `${score.points.join(" + ")} = ${inPoints(score.total)}`;
  const supports = {
    "You Win!": t("{sum} in all, which wins the match", { sum }),
    "Draw!": t("{sum} in all, which draws the match", { sum }),
    "You Lose!": t("{sum} in all, {lacking} short of a win", { sum, lacking }),
  };
  return (
    score.verdict && verdict(h("span", { lang: "en" }, score.verdict), supports[score.verdict])
  );
}

/** A match has no verdict without both rounds, nor is it lost while its cards are being tapped. */
function standing(score: Score, [one, two]: readonly Pile[], isCounting: boolean): Child {
  const { points, total, needed, opponent_needs } = score;
  const sum = inPoints(total);
  if (!one?.field.given) return verdict(sum, t("Tap or type the cards that you won in round one."));
  if (!two?.field.given) {
    const needs = { needed, other: opponent_needs };
    return verdict(
      sum,
      t("To win you need {needed} in round two, and your opponent {other}.", needs),
    );
  }
  const lacking = needed - (points[1] ?? 0);
  if (lacking > 0 && isCounting) {
    return verdict(sum, t("To win you need {lacking} more. Tap Done if that is all.", { lacking }));
  }
  return result(score, lacking);
}

/**
 * While none are named, the library warns of Portuguese words. A link of 1.0.0 names none, and means
 * Briscola's. Brisca counts as Briscola does.
 */
function rulesNamedBy(query: URLSearchParams): RuleSet | undefined {
  const isLink = query.has("round") || query.has("one");
  const rules = isLink || query.has("rules") ? ruleSetNamed(query.get("rules")) : ownRuleSet();
  if (rules === "bisca") return rules;
  return rules && (query.has("rules") || language() === "pt") ? "standard" : undefined;
}

function pointsField(rules: RuleSet | undefined) {
  return choiceField(tContext("scorer", "Points as in"), rules ?? "standard", [
    ["standard", t("Briscola or Brisca")],
    ["bisca", "Bisca"],
  ]);
}

class Scorer {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #piles;
  readonly #points;
  readonly #activity: Activity;
  readonly #standing = h("div", { role: "status" });
  readonly #warnings = h("div", { class: "doubts", role: "status" });
  readonly #idleTap = new RefusalLine();
  readonly #rounds = h("div", { class: "row" });
  readonly #cards = h("div", { class: "pile-picker" });
  #round: 0 | 1;
  /** From a tap on a card until Done, or until a pile is typed. */
  #isCounting: boolean;
  #deck: ScoredCard[] = [];
  #rules: RuleSet | undefined;
  #rulesRanked: RuleSet | undefined;
  #drawn = "";

  constructor(visit: Visit) {
    const { query } = visit;
    const fields = [
      textField(
        t("Cards of round one"),
        query.get("one"),
        t("Ah 3c, asso di coppe, or the points"),
        {
          operand: 1,
        },
      ),
      textField(t("Cards of round two"), query.get("two"), "", { operand: 2 }),
    ] as const;
    this.#visit = visit;
    this.#rules = rulesNamedBy(query);
    this.#points = pointsField(this.#rules);
    this.#points.control.oninput = () => (this.#rules = ruleSetNamed(this.#points.value));
    this.#round = query.get("round") === "2" ? 1 : 0;
    this.#isCounting = query.has("counting");
    this.#piles = [new Pile(fields[0]), new Pile(fields[1])] as const;
    this.#activity = new Activity(visit.leaving, fields);
    const piles = fields.map((field) => field.element);
    const typed = h(
      "div",
      { class: "panel stack" },
      piles,
      row(patternField(), this.#points.element),
    );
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
    const counting = this.#isCounting ? "yes" : "";
    return { one, two, round: String(this.#round + 1), counting, rules: this.#rules ?? "" };
  }

  async #score(asking: Asking): Promise<void> {
    const rules = this.#rules ?? "standard";
    if (rules !== this.#rulesRanked) this.#deck = await rankedDeck(rules, asking);
    this.#rulesRanked = rules;
    for (const pile of this.#piles) await pile.update(asking);
    this.#visit.remember(this.#query());
    this.#draw();
    const [one, two] = this.#piles;
    const score = await referee.ask(
      briscola.score(one.field.value, two.field.value, { rules: this.#rules }),
      asking,
    );
    fill(this.#warnings, warningList(score.warnings));
    fill(this.#standing, standing(score, this.#piles, this.#isCounting));
  }

  async #judge(): Promise<void> {
    this.#idleTap.show(undefined);
    if ((await this.#activity.run(undefined, (asking) => this.#score(asking))) !== "refused")
      return;
    fill(this.#standing, verdict(t("No score"), t("Put the cards right first.")));
    fill(this.#warnings);
  }

  async #tap(card: Card): Promise<void> {
    this.#pile.tap(card);
    this.#isCounting = true;
    await this.#judge();
    if (!this.#pile.isPoints) return;
    this.#idleTap.show(
      t("{round} is given as points. Clear it to tap its cards.", {
        round: roundNames()[this.#round],
      }),
    );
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
        chip(roundNames()[each], each === round, () => this.#choose(each)),
      ),
      button(t("Done"), undefined, () => this.#done(), { class: "plain" }),
      button(t("Clear"), undefined, () => this.#clear(), { class: "plain" }),
    );
    void this.#judge();
  }

  #cardButton({ card, points }: ScoredCard): HTMLElement {
    return h(
      "button",
      { class: "card", "data-key": card, onclick: () => void this.#tap(card) },
      cardFace(card, pattern()),
      spoken(`${nameOf(card)}, ${inPoints(points)}`),
      h("span", { class: "tally", "aria-hidden": true }, icon("check"), points > 0 && points),
    );
  }

  #layOut(): void {
    const group = (title: string, scoring: boolean) => {
      const cards = this.#deck.filter(({ points }) => points > 0 === scoring);
      return h("section", {}, h("h3", {}, title), row(cards.map((card) => this.#cardButton(card))));
    };
    fill(this.#cards, group(t("Cards that score"), true), group(t("Worth nothing"), false));
  }

  /** The buttons stay, since one that is replaced under a finger loses its tap. */
  #draw(): void {
    const drawing = `${pattern()} ${this.#rulesRanked}`;
    if (this.#drawn !== drawing) this.#layOut();
    this.#drawn = drawing;
    const won = this.#pile.cards;
    for (const card of this.#cards.querySelectorAll("button")) {
      card.setAttribute("aria-pressed", String(won.includes(card.dataset.key ?? "")));
    }
  }
}

export const scoreView: View = {
  id: "score",
  get title() {
    return tContext("view", "Score");
  },
  get lead() {
    return t("Tap the cards that you won.");
  },
  example: {},
  open: (visit) => new Scorer(visit).element,
};
