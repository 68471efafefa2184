// The advice, which stays out of sight until it is asked for.
import type { Best, Card, State } from "../../../package/src/briscola/answers.js";
import { briscola } from "../../../package/src/briscola/questions.js";
import { solver } from "../../engine/engine.js";
import { language } from "../../language/languages.js";
import { t } from "../../language/messages.js";
import { Activity } from "../../ui/activity.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h, spoken, type Child } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { button, chip, notes } from "../../ui/parts.js";
import { warningList } from "../../ui/warnings.js";
import { adviceBudget, chance, prospect } from "../chances.js";
import { cardFace } from "../deck/card.js";
import { nameOf, pattern, theCard, withCards } from "../pattern.js";
import { signals, yourSeat, type Deal, type Signal, type TableTap } from "./deal.js";
import { mayShowPartner, partnerHand } from "./partner.js";
import type { Offer, Position } from "./position.js";
import { exchangeWords } from "./prompt.js";

export interface AdviceActions {
  tapCard(card: Card): void;
  tap(tap: TableTap): void;
  change(change: Partial<Deal>): void;
}

const signalName = (signal: Signal) =>
  ({
    nothing: t("Nothing"),
    trumps: t("Trumps"),
    "big-card": t("A big card"),
    both: t("Both"),
  })[signal];

export const canAdvise = ({ step, state }: Position) =>
  step === "play" && state?.to_move === yourSeat;

export class Advice {
  readonly #dialog: HTMLDialogElement;
  readonly #actions: AdviceActions;
  readonly #closing = new AbortController();
  readonly #activity = new Activity(this.#closing.signal);
  readonly #answer = h("div", { class: "stack close", role: "status" });
  readonly #partner = h("div", { class: "stack close" });
  readonly #reasons = h("div");

  constructor(actions: AdviceActions) {
    this.#actions = actions;
    const body = [this.#activity.element, this.#answer, this.#partner, this.#reasons];
    this.#dialog = openDialog(t("Advice"), body, () => this.close());
    this.#dialog.classList.add("counsel");
    this.#dialog.addEventListener("close", () => this.#closing.abort());
    this.#activity.cancelled = () => this.close();
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  close(): void {
    this.#dialog.close();
  }

  #option(best: Best, card: Card, hand: Card[]): Child {
    const option = best.options.find((each) => each.card === card);
    const isBest = card === best.card;
    const attributes = {
      type: "button",
      class: isBest ? "card recommended" : "card",
      "data-key": card,
      disabled: !hand.includes(card),
      onclick: () => this.#actions.tapCard(card),
    };
    return h(
      "button",
      attributes,
      cardFace(card, pattern()),
      spoken(nameOf(card), option && `, ${prospect(option)}`),
      h("b", { "aria-hidden": true }, isBest && icon("check"), option && chance(option)),
    );
  }

  #exchange(deal: Deal, { tap, swap }: Offer): Child {
    const attributes = { type: "button", class: "primary", onclick: () => this.#actions.tap(tap) };
    return h("button", attributes, h("span", {}, exchangeWords(deal, swap)));
  }

  #showAnswer({ deal, hand, exchanges }: Position, best: Best): void {
    const offer = best.swap && exchanges.find(({ tap }) => tap.seat === yourSeat);
    const card = theCard(best.card);
    const words = offer ? t("Swap, and then play {card}.", { card }) : t("Play {card}.", { card });
    const options = best.options.map((option) =>
      this.#option(best, option.card, offer ? [] : hand),
    );
    fill(
      this.#answer,
      h("p", { class: "verdict" }, words),
      offer && this.#exchange(deal, offer),
      h("div", { class: "options" }, options),
      h(
        "p",
        { class: "support" },
        t("The chance to win with each."),
        !offer && [" ", t("Tap the one that you play.")],
      ),
    );
    fill(this.#reasons, warningList(best.warnings), notes(best.notes ?? [], withCards));
  }

  #askAboutPartner(deal: Deal, state: State): Child {
    if (deal.seats !== 4 || partnerHand(deal, state)[0]) return false;
    const label = t("Your partner's signal");
    const chips = signals.map((signal) => {
      const isGiven = signal === deal.signal;
      const toggle = () => this.#actions.change({ signal: isGiven ? "" : signal });
      return chip(signalName(signal), isGiven, toggle);
    });
    const enter = () => this.#actions.tap({ kind: "partner-shows" });
    return [
      h("h3", {}, label),
      h("div", { class: "chips", role: "group", "aria-label": label }, chips),
      mayShowPartner(deal, state) && button(t("Tap in your partner's hand"), undefined, enter),
    ];
  }

  /** Follows the table for as long as it is your turn. */
  show(position: Position): void {
    const { deal, state } = position;
    if (!state || !canAdvise(position)) return this.close();
    const partner = partnerHand(deal, state);
    const question = briscola.best({
      file: state.record,
      signal: deal.signal || undefined,
      partner: partner[0] ? partner : undefined,
      language: language(),
      budget: adviceBudget,
      explain: true,
    });
    fill(this.#partner, this.#askAboutPartner(deal, state));
    void this.#activity
      .run(t("Thinking"), async (asking) =>
        this.#showAnswer(position, await solver.ask(question, asking)),
      )
      .then(
        (end) => end === "refused" && [this.#answer, this.#reasons].forEach((part) => fill(part)),
      );
  }
}
