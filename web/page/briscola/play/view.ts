// The view in which one plays: the table, its buttons, and the review once a round is over.
import type { Best, Card, State } from "../../../package/src/briscola/answers.js";
import type { Asking } from "../../engine/engine.js";
import { t, tContext } from "../../language/messages.js";
import { saveSetting, setting } from "../../shell/settings.js";
import type { View, Visit } from "../../shell/view.js";
import { Activity } from "../../ui/activity.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { RefusalLine } from "../../ui/field.js";
import { fileButton } from "../../ui/files.js";
import { button, verdict } from "../../ui/parts.js";
import { unveiled, veiled } from "../record.js";
import { RoundsReview } from "../rounds-review.js";
import { SavedGame, downloadRecord, savedRecord } from "../saved-game.js";
import { recordWarnings } from "../warnings.js";
import { ending } from "./commentary.js";
import { HandOver } from "./hand-over.js";
import { MovesPanel } from "./moves-panel.js";
import { NextGame } from "./next-game.js";
import { fromFile, fromLink, type Opened } from "./opening.js";
import { Preferences } from "./preferences.js";
import { firstPerson, isPersonsTurn } from "./seats.js";
import { Sitting } from "./sitting.js";
import { Table } from "./table.js";
import { ask, partnersAnswer } from "./talk.js";

/** The mark of an address that held the user's own game, which may have gone on since. */
const ownGame = "own";

class Play {
  readonly element: HTMLElement;
  readonly #visit: Visit;
  readonly #sitting: Sitting;
  readonly #table = new Table((move) => void this.#play(move));
  readonly #handOver = new HandOver();
  readonly #moves: MovesPanel;
  readonly #preferences = new Preferences(() => this.#redraw(), this.#fileButtons());
  readonly #visiting = h(
    "div",
    { class: "row visiting", hidden: true },
    h("p", {}, t("This game is from a link. Yours is kept.")),
    button(t("Go to your game"), undefined, () => void this.#goHome()),
  );
  readonly #cutOff = new RefusalLine();
  readonly #warnings = h("div", { class: "doubts", role: "status" });
  readonly #opening: Activity;
  readonly #review: RoundsReview;
  readonly #saved: SavedGame;
  #hint: Best | undefined;

  constructor(visit: Visit) {
    const activity = new Activity(visit.leaving);
    const nextGame = new NextGame(() => void this.#newGame());
    const requests = {
      hint: () => this.#askHint(),
      takeBack: () => this.#sitting.takeBack(),
      askPartner: () => this.#askPartner(),
    };
    this.#visit = visit;
    this.#opening = new Activity(visit.leaving);
    this.#saved = new SavedGame(this.#opening);
    this.#review = new RoundsReview(visit.leaving);
    this.#moves = new MovesPanel(requests, visit.leaving);
    this.#sitting = new Sitting(activity, {
      level: () => this.#preferences.level,
      nextGame: () => nextGame.kind,
      quick: () => this.#preferences.isQuick,
      show: (state, hint) => this.#show(state, hint),
    });
    const refusals = [this.#cutOff.element, this.#opening.element, activity.element];
    const side = [this.#moves.element, this.#preferences.element, nextGame.element];
    this.element = h(
      "div",
      { class: "main-and-side sitting" },
      h("div", { class: "stack" }, refusals, this.#warnings, this.#visiting, this.#table.element),
      h("div", { class: "stack side" }, side),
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
      this.#cutOff.show(
        t("This link is cut off, so moves may be missing. Ask for the whole of it."),
      );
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
    this.#preferences.setLevel(level);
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
    this.#preferences.setLevel(setting("briscola.game-level"));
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
  async #play(move: Card | "swap"): Promise<void> {
    const { state } = this.#sitting;
    if (!state || !isPersonsTurn(state)) return;
    this.#opening.stop();
    if (this.#saved.isOnTable || (await this.#mayReplace())) this.#sitting.play(move);
  }

  async #newGame(): Promise<void> {
    if (!(await this.#mayReplace())) return;
    this.#preferences.setLevel();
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

  #fileButtons(): Child {
    const save = () => this.#sitting.record && downloadRecord(this.#sitting.record);
    return [
      button(t("Save"), "save", save),
      fileButton(t("Open"), (file) => void this.#open(file)),
    ];
  }

  #askHint(): void {
    const { state } = this.#sitting;
    if (state) this.#sitting.hint(partnersAnswer(state));
  }

  /** A hint that is on show is asked for again, since it did not know the answer. */
  #askPartner(): void {
    if (this.#sitting.state) ask(this.#sitting.state);
    this.#redraw();
    this.#table.reveal();
    if (this.#hint) this.#askHint();
  }

  #remember(state: State): void {
    const { level } = this.#preferences;
    const own = this.#saved.isOnTable;
    if (own) saveSetting("briscola.game-level", level);
    this.#saved.follow(state);
    this.#visit.remember({ level, game: veiled(state.record) }, own ? ownGame : undefined);
  }

  #result(state: State): Child {
    const onward = state.match?.next_round
      ? button(t("Next round"), undefined, () => this.#sitting.nextRound())
      : button(t("Play again"), undefined, () => void this.#newGame());
    return [verdict(...ending(state)), onward];
  }

  #uncovered(): void {
    this.#redraw();
    this.#table.restFirstCard();
  }

  #redraw(): void {
    if (this.#sitting.state) this.#show(this.#sitting.state, this.#hint);
  }

  #show(state: State, hint: Best | undefined): void {
    this.#hint = hint;
    this.#remember(state);
    this.#handOver.follow(state);
    const isCovered = this.#handOver.covers(state);
    const handing = isCovered && this.#handOver.screen(state, () => this.#uncovered());
    this.#table.show(state, hint, state.finished ? this.#result(state) : handing);
    this.#moves.show(state, hint, isCovered);
    this.#preferences.show(state);
    this.#review.show(state, firstPerson(state));
  }
}

export const playView: View = {
  id: "play",
  get title() {
    return tContext("view", "Play");
  },
  get lead() {
    return t("Play Briscola against Arbitro.");
  },
  example: {},
  open: (visit) => new Play(visit).element,
};
