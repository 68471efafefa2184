// The form that says who sits at the table, and by which rules they play.
import { t } from "../../language/messages.js";
import { fill, h, newId, type Child } from "../../ui/dom.js";
import { checkbox, choiceField, textField } from "../../ui/field.js";
import { button, chip, row, submitButton } from "../../ui/parts.js";
import { capitalised } from "../../ui/words.js";
import { nameOf, patternField } from "../pattern.js";
import { ruleSets } from "../rule-sets.js";
import { longestName, seatCounts, seatsOf, tapped, yourSeat, type Deal } from "./deal.js";
import { nameAt, roleAt, roleName } from "./names.js";
import type { Notes } from "./notebook.js";
import type { Pack } from "./pack.js";

export interface SetupActions {
  change(change: Partial<Deal>): void;
  start(): void;
  undo(): void;
}

function ruleWords(rules: Deal["rules"]): string {
  return {
    standard: t("The ace and the 3 are the big cards."),
    brisca: t("As Briscola, and the 7 or the 2 of trumps may be exchanged for the turn-up."),
    bisca: t("The ace and the 7 are the big cards, and the jack beats the queen."),
  }[rules];
}

function question(label: string, chips: Child, support?: string): HTMLElement {
  const heading = h("h2", { id: newId() }, label);
  return h(
    "div",
    { class: "question", role: "group", "aria-labelledby": heading.id },
    heading,
    h("div", { class: "chips" }, chips),
    support && h("p", { class: "support" }, support),
  );
}

export class Setup {
  readonly element: HTMLElement;
  readonly #actions: SetupActions;
  readonly #questions = h("div", { class: "stack" });
  readonly #names = h("div", { class: "names" });
  readonly #more = h("div", { class: "stack" });
  readonly #buttons = h("div", { class: "row" });
  #nameFields: HTMLInputElement[] = [];
  #seating = "";

  constructor(actions: SetupActions) {
    this.#actions = actions;
    const onsubmit = (event: Event) => {
      event.preventDefault();
      actions.start();
    };
    const parts = [this.#questions, this.#buttons, this.#names, this.#more];
    this.element = h("form", { class: "panel stack setup", onsubmit }, parts);
  }

  #choice(key: string, label: string, on: boolean, change: Partial<Deal>): HTMLElement {
    const made = chip(label, on, () => on || this.#actions.change(change));
    made.dataset.key = key;
    return made;
  }

  #askAbout(deal: Deal): Child {
    const seatChips = seatCounts.map((seats) => {
      const leader = deal.leader > seats ? yourSeat : deal.leader;
      const change = { seats, leader, leftOut: "", wins: [] };
      return this.#choice(`seats-${seats}`, String(seats), seats === deal.seats, change);
    });
    const ruleChips = ruleSets.map(([rules, name]) =>
      this.#choice(rules, name, rules === deal.rules, { rules, leftOut: "" }),
    );
    const leaderChips = seatsOf(deal).map((leader) =>
      this.#choice(`leader-${leader}`, nameAt(deal, leader), leader === deal.leader, { leader }),
    );
    return [
      question(t("Players"), seatChips),
      question(t("Rules"), ruleChips, ruleWords(deal.rules)),
      question(t("Who leads"), leaderChips),
    ];
  }

  /** The fields are made anew only when the seats change, or typing would lose its place. */
  #showNames(deal: Deal): void {
    const seating = `${deal.seats} ${deal.clockwise}`;
    if (seating !== this.#seating) {
      const fields = seatsOf(deal).map((seat) => textField(roleName(roleAt(deal, seat)), ""));
      this.#nameFields = fields.map(({ control }) => control);
      const heading = h("h2", {}, t("Names, if you like"));
      fill(
        this.#names,
        heading,
        fields.map(({ element }) => element),
      );
    }
    this.#seating = seating;
    this.#nameFields.forEach((field, at) => {
      Object.assign(field, { maxLength: longestName, autocapitalize: "words" });
      field.oninput = () =>
        this.#actions.change({ names: this.#nameFields.map(({ value }) => value) });
      if (field !== document.activeElement) field.value = deal.names[at] ?? "";
    });
  }

  #custom(label: string, deal: Deal, custom: "clockwise" | "endsAt61"): HTMLElement {
    const { control, element } = checkbox(label, deal[custom]);
    control.oninput = () => this.#actions.change({ [custom]: control.checked });
    return element;
  }

  #leftOut({ leftOut, taps }: Deal, pack: Pack): HTMLElement {
    const dealt = [...tapped(taps, "turn-up"), ...tapped(taps, "hand")];
    const blanks = pack.filter(({ points, card }) => points === 0 && !dealt.includes(card));
    const cards = blanks.map(({ card }) => card).sort();
    const field = choiceField(t("Card left out"), leftOut, [
      ["", t("Any that is worth nothing")],
      ...cards.map((card) => [card, capitalised(nameOf(card))] as const),
    ]);
    field.control.oninput = () => this.#actions.change({ leftOut: field.value });
    return field.element;
  }

  /** Once a card has fallen, only what cannot spoil the record may change. */
  show({ deal, earlier }: Notes, pack: Pack): void {
    const isUnderWay = tapped(deal.taps, "play").length > 0;
    const isFresh = deal.taps.length === 0;
    const deck = patternField();
    deck.addEventListener("input", () => this.#actions.change({}));
    fill(this.#questions, !isUnderWay && this.#askAbout(deal));
    this.#questions.hidden = isUnderWay;
    this.#showNames(deal);
    fill(
      this.#more,
      row(deck, deal.seats === 3 && !isUnderWay && this.#leftOut(deal, pack)),
      !isUnderWay && this.#custom(t("End once a side has 61"), deal, "endsAt61"),
      deal.seats > 2 && this.#custom(t("Play goes clockwise"), deal, "clockwise"),
    );
    fill(
      this.#buttons,
      submitButton(isFresh ? t("Start") : t("Go on")),
      isFresh &&
        earlier[0] &&
        button(t("Back to the last deal"), "undo", () => this.#actions.undo()),
    );
  }

  focus(): void {
    this.#buttons.querySelector("button")?.focus({ preventScroll: true });
  }
}
