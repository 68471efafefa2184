// The form that says what kind of game is dealt next.
import type { DealOptions } from "../../../package/src/briscola/questions.js";
import { t } from "../../language/messages.js";
import { saveSetting, setting } from "../../shell/settings.js";
import { h } from "../../ui/dom.js";
import { checkbox, choiceField, textField, type Choices, type Field } from "../../ui/field.js";
import { button, row } from "../../ui/parts.js";
import { stockNames } from "../players.js";
import { ownRuleSet, ruleSetNamed, ruleSets } from "../rule-sets.js";

export interface GameKind {
  seats: number;
  /** The seats that are not the computer's. */
  people: number[];
  dealing: DealOptions;
}

const tableChoices = (): Choices => [
  ["2", t("You against Arbitro")],
  ["3", t("Three, each alone")],
  ["4", t("Four, in pairs")],
  ["2 people", t("Two people on this device")],
  ["4 people", t("Two people as partners")],
];

const formats = () =>
  [
    ["one-round", t("One round")],
    ["two-rounds", t("Two rounds")],
    ["best-of-3", t("Best of three")],
  ] as const;

/** Saves what the user enters in the field, and nothing before, so that a default may still change. */
function remembered<Kind extends Field>(name: string, field: Kind): Kind {
  field.control.addEventListener("input", () => saveSetting(name, field.value));
  return field;
}

function rememberedChoice(
  label: string,
  name: string,
  choices: Choices,
  usual: string | null = null,
) {
  const saved = choices.find(([value]) => value === setting(name))?.[0];
  return remembered(name, choiceField(label, saved ?? usual, choices));
}

function nameField(label: string, place: number) {
  const name = `briscola.name-${place}`;
  const field = textField(label, setting(name) ?? null);
  field.control.maxLength = 16;
  return remembered(name, field);
}

/** A record parts names with slashes, and keeps them on one line. */
const recordedName = ({ value }: Field) => value.replace(/[/\p{Cc}]/gu, " ").trim();

export class NextGame {
  readonly element: HTMLElement;
  readonly #table = rememberedChoice(t("Who plays"), "briscola.table", tableChoices());
  readonly #rules = rememberedChoice(t("Rules"), "briscola.rules", ruleSets, ownRuleSet());
  readonly #format = rememberedChoice(t("Length"), "briscola.format", formats());
  readonly #endAt61 = checkbox(
    t("End once a side has 61"),
    setting("briscola.end-at-61") === "yes",
  );
  readonly #names = [nameField(t("First player"), 1), nameField(t("Second player"), 2)];
  readonly #namesRow = row(this.#names.map(({ element }) => element));

  constructor(deal: () => void) {
    const { control } = this.#endAt61;
    control.oninput = () => void saveSetting("briscola.end-at-61", control.checked ? "yes" : "");
    this.element = h(
      "section",
      { class: "panel stack next-game", oninput: () => this.#reconcile() },
      h("h2", {}, t("Next game")),
      this.#table.element,
      this.#namesRow,
      row(this.#rules.element, this.#format.element),
      this.#endAt61.element,
      row(button(t("New game"), undefined, deal, { class: "primary" })),
    );
    this.#reconcile();
  }

  /** Points are added over two rounds only between two sides, and then every point counts. */
  #reconcile(): void {
    const isForThree = this.#table.value === "3";
    for (const option of this.#format.control.options) {
      option.disabled = isForThree && option.value === "two-rounds";
      if (option.disabled && option.selected) this.#format.value = "one-round";
    }
    this.#endAt61.control.disabled = this.#format.value === "two-rounds";
    this.#namesRow.hidden = !this.#isForTwoPeople;
  }

  get #isForTwoPeople(): boolean {
    return this.#table.value.endsWith("people");
  }

  /** Two people sit opposite each other. */
  get kind(): GameKind {
    const seats = parseInt(this.#table.value);
    const people = this.#isForTwoPeople ? [1, 1 + seats / 2] : [1];
    const typed = this.#isForTwoPeople ? this.#names.map(recordedName) : [];
    const nameOf = (seat: number, usual: string) =>
      (typed[people.indexOf(seat)] ?? usual) || t("Seat {seat}", { seat });
    const { checked, disabled } = this.#endAt61.control;
    const dealing = {
      players: stockNames[seats]?.map((name, index) => nameOf(index + 1, name)),
      leader: 1 + Math.floor(Math.random() * seats),
      rules: ruleSetNamed(this.#rules.value),
      match: formats().find(([each]) => each === this.#format.value)?.[0],
      endAt61: checked && !disabled,
    };
    return { seats, people, dealing };
  }
}
