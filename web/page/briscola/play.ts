// The view in which one plays: the table, its buttons, and the review once a round is over.
import type { Best, Card, State } from "../../package/src/briscola/answers.js";
import type { Level } from "../../package/src/briscola/questions.js";
import type { Asking } from "../engine/engine.js";
import { saveSetting, setting } from "../shell/settings.js";
import type { View, Visit } from "../shell/view.js";
import { Activity } from "../ui/activity.js";
import { fill, h, type Child } from "../ui/dom.js";
import { RefusalLine, checkbox, choiceField } from "../ui/field.js";
import { fileButton, smallFile } from "../ui/files.js";
import { button, notes, row } from "../ui/parts.js";
import { wordsFor } from "../ui/wordings.js";
import { capitalised, counted } from "../ui/words.js";
import { prospect } from "./chances.js";
import { nameOf, patternField, shownCard, withCards } from "./pattern.js";
import { unveiled, veiled } from "./record.js";
import { RoundsReview } from "./rounds-review.js";
import { SavedGame, downloadRecord, savedRecord } from "./saved-game.js";
import { seatName, you } from "./seats.js";
import { Sitting, beforeYourCard, playable } from "./sitting.js";
import { Table } from "./table.js";
import { recordWarnings } from "./warnings.js";

const levels: Level[] = ["beginner", "easy", "medium", "hard", "expert"];
const formats = [
  ["one-round", "One round"],
  ["two-rounds", "Match of two rounds"],
  ["best-of-3", "Best of three"],
] as const;

/** The mark of an address that held the user's own game, which may have gone on since. */
const ownGame = "own";

const levelNamed = (name: string | null | undefined) => levels.find((each) => each === name);
/** The last level that the user chose. A game from a link or a file has its own. */
const ownLevel = () => levelNamed(setting("briscola.level")) ?? "expert";
const savedGameLevel = () => levelNamed(setting("briscola.game-level")) ?? ownLevel();

interface Opened {
  record: Uint8Array;
  state: State;
}

async function fromFile(file: File, asking: Asking): Promise<Opened> {
  const record = await smallFile(file);
  return { record, state: await playable(record, asking) };
}

async function fromLink(record: Uint8Array, cutOff: boolean, asking: Asking): Promise<Opened> {
  try {
    return { record, state: await playable(record, asking) };
  } catch (error) {
    const fault = cutOff ? "This link is cut off" : "This link's game cannot be opened";
    const words = `${fault}, so here is your own game. ${capitalised(wordsFor(error))}`;
    throw new Error(words, { cause: error });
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
  const option = hint.options.find(({ card }) => card === hint.card);
  const words = `Play the ${nameOf(hint.card)}${option ? `: ${prospect(option)}` : ""}.`;
  return [h("h2", {}, words), notes(hint.notes ?? [], withCards)];
}

class Play {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #sitting: Sitting;
  readonly #table: Table;
  readonly #level;
  readonly #format = choiceField("Next game", setting("briscola.format") ?? null, formats);
  readonly #hintButton = button("Hint", "hint", () => this.#sitting.hint());
  readonly #backButton = button("Take back", "undo", () => this.#sitting.takeBack());
  readonly #visiting = h(
    "div",
    { class: "row visiting", hidden: true },
    h("p", {}, "This game is from a link. Yours is kept."),
    button("Go to your game", undefined, () => void this.#goHome()),
  );
  readonly #cutOff = new RefusalLine();
  readonly #warnings = h("div", { class: "doubts", role: "status" });
  readonly #advice = h("div", { class: "stack advice", role: "status" });
  readonly #last = h("div");
  readonly #opening: Activity;
  readonly #review: RoundsReview;
  readonly #saved: SavedGame;
  #hint: Best | undefined;

  constructor(visit: Visit) {
    const choices = levels.map((each) => [each, capitalised(each)] as const);
    const quick = checkbox("Play without pauses", setting("briscola.quick") === "yes");
    const activity = new Activity(visit.leaving);
    this.#visit = visit;
    this.#level = choiceField("Level", ownLevel(), choices);
    this.#opening = new Activity(visit.leaving);
    this.#saved = new SavedGame(this.#opening);
    this.#review = new RoundsReview(visit.leaving);
    this.#table = new Table((card) => void this.#play(card));
    this.#sitting = new Sitting(activity, {
      level: () => this.#level.value as Level,
      format: () => (formats.find(([each]) => each === this.#format.value) ?? formats[0])[0],
      quick: () => quick.control.checked,
      show: (state, hint) => this.#show(state, hint),
    });
    this.#level.control.oninput = () => void saveSetting("briscola.level", this.#level.value);
    const oninput = () => {
      saveSetting("briscola.format", this.#format.value);
      saveSetting("briscola.quick", quick.control.checked ? "yes" : "");
      if (this.#sitting.state) this.#show(this.#sitting.state, this.#hint);
    };
    const settings = h(
      "div",
      { class: "panel stack", oninput },
      row(this.#level.element, patternField()),
      this.#format.element,
      quick.element,
      this.#gameButtons(),
    );
    const buttons = row(this.#hintButton, this.#backButton);
    const moves = h("div", { class: "panel stack" }, buttons, this.#advice, this.#last);
    const refusals = [this.#cutOff.element, this.#opening.element, activity.element];
    this.element = h(
      "div",
      { class: "main-and-side sitting" },
      h("div", { class: "stack" }, refusals, this.#warnings, this.#visiting, this.#table.element),
      h("div", { class: "stack side" }, moves, settings),
      this.#review.element,
    );
    void this.#start(visit.query.get("game"));
  }

  async #start(linked: string | null): Promise<void> {
    const own = savedRecord();
    const isOwn = own !== "" && (this.#visit.mark === ownGame || linked === veiled(own));
    if (linked === null || isOwn) return this.#resume();
    const { record, cutOff } = unveiled(linked);
    const opened = await this.#judged((asking) => fromLink(record, cutOff, asking));
    if (!opened) return this.#resume();
    if (cutOff)
      this.#cutOff.show("This link is cut off, so moves may be missing. Ask for the whole of it.");
    this.#visiting.hidden = own === "";
    await this.#lay(record, this.#visit.query.get("level") ?? opened.state.level);
  }

  async #judged(read: (asking: Asking) => Promise<Opened>): Promise<Opened | undefined> {
    let opened: Opened | undefined;
    await this.#opening.run(undefined, async (asking) => void (opened = await read(asking)));
    return opened;
  }

  /** The library writes the record anew, so the doubts about one are shown as it is opened. */
  async #lay(record: Uint8Array, level: string | null): Promise<void> {
    this.#level.value = levelNamed(level) ?? ownLevel();
    await this.#sitting.open(record);
    await this.#opening.run(undefined, async (asking) => {
      fill(this.#warnings, await recordWarnings(record, asking));
    });
  }

  /** Makes the table's next game the one that is kept. */
  #adopt(): void {
    this.#saved.isOnTable = true;
    this.#visiting.hidden = true;
    this.#cutOff.show(undefined);
    fill(this.#warnings);
  }

  async #resume(): Promise<void> {
    this.#adopt();
    this.#level.value = savedGameLevel();
    await this.#sitting.resume(savedRecord());
  }

  async #goHome(): Promise<void> {
    await this.#resume();
    this.#table.focus(); // the button has gone
  }

  /** Whether the table's next game may take the saved one's place. */
  async #mayReplace(): Promise<boolean> {
    const choice = await this.#saved.choice();
    if (choice === "replace") this.#adopt();
    else if (choice === "resume" && !this.#saved.isOnTable) await this.#resume();
    return choice === "replace";
  }

  /** A game from a link replaces the saved one only once the user plays in it. */
  async #play(card: Card): Promise<void> {
    if (this.#sitting.state?.to_move !== you) return;
    this.#opening.stop();
    if (this.#saved.isOnTable || (await this.#mayReplace())) this.#sitting.play(card);
  }

  async #newGame(): Promise<void> {
    if (!(await this.#mayReplace())) return;
    this.#level.value = ownLevel();
    await this.#sitting.deal();
    this.#table.reveal();
  }

  /** The file is judged first, so that a bad one raises no question about the game in play. */
  async #open(file: File): Promise<void> {
    const opened = await this.#judged((asking) => fromFile(file, asking));
    if (!opened || !(await this.#mayReplace())) return;
    await this.#lay(opened.record, opened.state.level);
    this.#table.reveal();
  }

  #gameButtons(): HTMLElement {
    const save = () => this.#sitting.record && downloadRecord(this.#sitting.record);
    return row(
      button("New game", undefined, () => void this.#newGame(), { class: "primary" }),
      button("Save", "save", save),
      fileButton("Open", (file) => void this.#open(file)),
    );
  }

  #remember(state: State): void {
    const level = this.#level.value;
    const own = this.#saved.isOnTable;
    if (own) saveSetting("briscola.game-level", level);
    this.#saved.follow(state);
    this.#visit.remember({ level, game: veiled(state.record) }, own ? ownGame : undefined);
  }

  #show(state: State, hint: Best | undefined): void {
    this.#hint = hint;
    this.#remember(state);
    const onward = state.match?.next_round
      ? button("Next round", undefined, () => this.#sitting.nextRound())
      : button("Play again", undefined, () => void this.#newGame());
    this.#table.show(state, hint, onward);
    this.#hintButton.setAttribute("aria-disabled", String(state.to_move !== you));
    this.#backButton.setAttribute("aria-disabled", String(beforeYourCard(state) === undefined));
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
