// A turn's board, with the ways to take it elsewhere.
import type { Combat } from "../../../package/src/magic/answers.js";
import { magic } from "../../../package/src/magic/questions.js";
import { solver, type Asking } from "../../engine/engine.js";
import { addressOf } from "../../shell/address.js";
import { Activity } from "../../ui/activity.js";
import { copyButton } from "../../ui/copy.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { focusKey } from "../../ui/focus.js";
import { button, chip, row } from "../../ui/parts.js";
import { unlessRefused } from "../../ui/refusals.js";
import { battlefield } from "../battlefield.js";
import { boardOf, boardText, type Board } from "../board.js";
import { withPlay } from "../edits.js";
import { askWithCards } from "../names.js";
import { scenesOf, type Scene } from "./scenes.js";
import type { Place } from "./session.js";
import type { Turn } from "./turns.js";

const linkKey = "battlefield";

function titlesOf({ attacker }: Turn) {
  return attacker === "player"
    ? { attacker: "You", defender: "Opponent" }
    : { attacker: "Opponent", defender: "You" };
}

export class TurnBoard {
  readonly element: HTMLElement;
  readonly #place: Place;
  readonly #activity: Activity;
  readonly #chips = h("div", { class: "chips", role: "group", "aria-label": "Boards" });
  readonly #caption = h("p", { class: "support" });
  readonly #field = h("div", { class: "battlefield", hidden: true });
  readonly #exits = h("div");

  constructor(place: Place, leaving: AbortSignal) {
    this.#place = place;
    this.#activity = new Activity(leaving);
    const parts = [this.#chips, this.#caption, this.#field, this.#exits, this.#activity.element];
    this.element = h("div", { class: "stack close turn-board" }, parts);
  }

  /** The last board stays until this one is read, so that the page does not jump. */
  async show(turn: Turn): Promise<void> {
    const scenes = scenesOf(turn);
    const scene = scenes.find(({ label }) => label === this.#place.scene) ?? scenes[0];
    this.element.hidden = !scene;
    if (!scene) return this.#activity.stop();
    const pick = (label: string) => {
      this.#place.scene = label;
      void this.show(turn);
    };
    fill(
      this.#chips,
      scenes.map(({ label }) => chip(label, label === scene.label, () => pick(label))),
    );
    fill(this.#caption, scene.caption);
    const end = await this.#activity.run(undefined, (asking) => this.#read(turn, scene, asking));
    if (end !== "refused") return;
    this.#field.hidden = true;
    fill(this.#exits, this.#exitsOf(turn, scene, scene.file));
  }

  async #read(turn: Turn, scene: Scene, asking: Asking): Promise<void> {
    const read = boardOf(await askWithCards(magic.board({ file: scene.file }), asking));
    const board = scene.play ? withPlay(read, scene.play) : read;
    const file = scene.play ? boardText(board) : scene.file;
    this.#draw(turn, board, undefined);
    fill(this.#exits, this.#exitsOf(turn, scene, file));
    if (this.#place.isAway) this.#welcomeBack();
    const question = magic.combat({ file, explain: true });
    this.#draw(turn, board, await unlessRefused(askWithCards(question, asking, solver)));
  }

  #draw(turn: Turn, board: Board, combat: Combat | undefined): void {
    const still = { chosen: undefined, moves: undefined, titles: titlesOf(turn) };
    fill(this.#field, battlefield({ board, combat, tokens: combat?.tokens ?? [], ...still }));
    this.#field.hidden = false;
  }

  #exitsOf(turn: Turn, scene: Scene, shown: string): Child {
    const file = scene.isSupposed ? `${shown}\n` : scene.file;
    const href = addressOf("magic/combat", { board: shown, ask: scene.search ?? "" });
    const onclick = (event: MouseEvent) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return; // it opens elsewhere
      this.#place.isAway = true;
      scrollTo(0, 0);
    };
    const name = `game-${this.#place.game}-turn-${turn.number}.txt`;
    return row(
      h("a", { href, onclick, "data-key": linkKey }, "Open on the battlefield"),
      copyButton("Copy as a board file", file),
      button("Save it", "save", () => download(name, file), { class: "plain" }),
    );
  }

  #welcomeBack(): void {
    this.#place.isAway = false;
    focusKey(this.#exits, linkKey);
    this.#exits.scrollIntoView({ block: "end" });
  }
}
