// The view in which one plays: the table, its buttons, and the review once a round is over.
import type { Best, Card, State } from "../../package/src/briscola/answers.js";
import type { Level } from "../../package/src/briscola/questions.js";
import { saveSetting, setting } from "../shell/settings.js";
import type { View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { checkbox, choiceField } from "../ui/field.js";
import { fileButton, smallFile } from "../ui/files.js";
import { button, notes, row } from "../ui/parts.js";
import { capitalised, counted, percent } from "../ui/words.js";
import { nameOf, patternField, shownCard, withCards } from "./pattern.js";
import { RoundsReview } from "./rounds-review.js";
import { SavedGame, downloadRecord, savedRecord } from "./saved-game.js";
import { seatName, you } from "./seats.js";
import { Sitting, beforeYourCard } from "./sitting.js";
import { Table } from "./table.js";

const levels: Level[] = ["beginner", "easy", "medium", "hard", "expert"];
const formats = [
  ["one-round", "One round"],
  ["two-rounds", "Match of two rounds"],
  ["best-of-3", "Best of three"],
] as const;

/** In the address the record is in base64, or a glance would show the other hand. */
function veiled(record: string): string {
  const bytes = new TextEncoder().encode(record);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function unveiled(text: string): Uint8Array | string {
  try {
    return Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  } catch {
    return text; // for the library to refuse
  }
}

function lastTrick({ tricks }: State): Child {
  const trick = tricks.at(-1);
  if (!trick) return false;
  const words = `${seatName(trick.winner)} took ${counted(trick.points, "point")}.`;
  return h(
    "div",
    { class: "last-trick" },
    trick.cards.map((card) => shownCard(card)),
    h("div", {}, h("h2", {}, "Last trick"), h("p", { class: "support" }, words)),
  );
}

function advice(hint: Best): Child {
  const chance = hint.options.find(({ card }) => card === hint.card)?.win ?? 0;
  const words = `Play the ${nameOf(hint.card)}: ${percent(chance)} to win.`;
  return [h("h2", {}, words), notes(hint.notes ?? [], withCards)];
}

class Play {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #sitting: Sitting;
  readonly #table: Table;
  readonly #level;
  readonly #format = choiceField("Next game", setting("briscola.format") ?? null, formats);
  readonly #buttons = row();
  readonly #advice = h("div", { class: "stack advice", role: "status" });
  readonly #last = h("div");
  readonly #review: RoundsReview;
  readonly #saved: SavedGame;

  constructor(visit: Visit) {
    const level = visit.query.get("level") ?? setting("briscola.level");
    const choices = levels.map((each) => [each, capitalised(each)] as const);
    const quick = checkbox("Play without pauses", setting("briscola.quick") === "yes");
    const activity = new Activity(visit.leaving);
    this.#visit = visit;
    this.#level = choiceField("Level", levels.find((each) => each === level) ?? "expert", choices);
    this.#saved = new SavedGame(visit.leaving);
    this.#review = new RoundsReview(visit.leaving);
    this.#table = new Table((card) => void this.#play(card));
    this.#sitting = new Sitting(activity, {
      level: () => this.#level.value as Level,
      quick: () => quick.control.checked,
      show: (state, hint) => this.#show(state, hint),
    });
    const oninput = () => {
      saveSetting("briscola.level", this.#level.value);
      saveSetting("briscola.format", this.#format.value);
      saveSetting("briscola.quick", quick.control.checked ? "yes" : "");
      if (this.#sitting.state) this.#show(this.#sitting.state, undefined);
    };
    const settings = h(
      "div",
      { class: "panel stack", oninput },
      row(this.#level.element, patternField()),
      this.#format.element,
      quick.element,
      this.#gameButtons(),
    );
    const moves = h("div", { class: "panel stack" }, this.#buttons, this.#advice, this.#last);
    this.element = h(
      "div",
      { class: "main-and-side sitting" },
      h("div", { class: "stack" }, activity.element, this.#table.element),
      h("div", { class: "stack side" }, moves, settings),
      this.#review.element,
    );
    void this.#start(visit.query.get("game"));
  }

  async #start(linked: string | null): Promise<void> {
    if (linked === null) return this.#resume();
    this.#saved.isOnTable = linked === veiled(savedRecord());
    await this.#sitting.open(unveiled(linked));
  }

  async #resume(): Promise<void> {
    const record = savedRecord();
    this.#saved.isOnTable = true;
    if (!record || (await this.#sitting.open(record)) === "refused") await this.#deal();
  }

  /** Whether the table's next game may take the saved one's place. */
  async #mayReplace(): Promise<boolean> {
    const choice = await this.#saved.choice();
    if (choice === "replace") this.#saved.isOnTable = true;
    else if (choice === "resume" && !this.#saved.isOnTable) await this.#resume();
    return choice === "replace";
  }

  /** A game from a link replaces the saved one only once the user plays in it. */
  async #play(card: Card): Promise<void> {
    if (this.#sitting.state?.to_move !== you) return;
    if (this.#saved.isOnTable || (await this.#mayReplace())) this.#sitting.play(card);
  }

  async #deal(): Promise<void> {
    const format = formats.find(([each]) => each === this.#format.value) ?? formats[0];
    await this.#sitting.deal(format[0]);
  }

  async #newGame(): Promise<void> {
    if (!(await this.#mayReplace())) return;
    await this.#deal();
    this.#table.element.scrollIntoView({ block: "nearest" }); // on a phone it is above the screen
  }

  async #open(file: File): Promise<void> {
    const wasOnTable = this.#saved.isOnTable;
    if (!(await this.#mayReplace())) return;
    if ((await this.#sitting.open(smallFile(file))) === "refused") {
      this.#saved.isOnTable = wasOnTable;
      return this.#sitting.wake();
    }
    const level = levels.find((each) => each === this.#sitting.state?.level);
    if (level) this.#level.enter(level);
  }

  #gameButtons(): HTMLElement {
    return row(
      button("New game", undefined, () => void this.#newGame(), { class: "primary" }),
      button("Save", "save", () => downloadRecord(this.#sitting.state?.record ?? "")),
      fileButton("Open", (file) => void this.#open(file)),
    );
  }

  #show(state: State, hint: Best | undefined): void {
    this.#saved.follow(state.record);
    this.#visit.remember({ level: this.#level.value, game: veiled(state.record) });
    const onward = state.match?.next_round
      ? button("Next round", undefined, () => this.#sitting.nextRound())
      : button("Play again", undefined, () => void this.#newGame());
    this.#table.show(state, hint, onward);
    fill(
      this.#buttons,
      button("Hint", "hint", () => this.#sitting.hint(), {
        "aria-disabled": state.to_move !== you,
      }),
      button("Take back", "undo", () => this.#sitting.takeBack(), {
        "aria-disabled": beforeYourCard(state) === undefined,
      }),
    );
    fill(this.#advice, hint && advice(hint));
    fill(this.#last, lastTrick(state));
    this.#review.show(state);
  }
}

export const playView: View = {
  id: "play",
  title: "Play",
  lead: "Play Briscola against Arbitro.",
  example: {},
  open: (visit) => new Play(visit).element,
};
