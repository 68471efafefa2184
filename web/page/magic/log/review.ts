// Going through a review: its games, a game's turns, and one turn.
import type { LoggedGame } from "../../../package/src/magic/answers.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { checkbox } from "../../ui/field.js";
import { button, row, verdict } from "../../ui/parts.js";
import { shortList } from "../../ui/words.js";
import { LifeGraph } from "./life-graph.js";
import { gameEntry, turnEntry } from "./lists.js";
import { Picker } from "./picker.js";
import type { Place } from "./session.js";
import { TurnBoard } from "./turn-board.js";
import { turnDetails, turnVerdict } from "./turn-report.js";
import { countOf, findingFrom, firstToShow, hasFinding, turnsOf, type Turn } from "./turns.js";
import { dateWords, endingWords, resultWords } from "./words.js";

/** A list of more games than this can be narrowed. */
const fewGames = 3;

function heading(game: LoggedGame): Child {
  const { number, number_in_match, stale_turns } = game;
  const facts = [dateWords(game), number_in_match > 1 && `Game ${number_in_match} of its match`];
  const stale = `${stale_turns.length > 1 ? "turns" : "turn"} ${shortList(stale_turns.map(String), 8)}`;
  return [
    verdict(
      `Game ${number}: ${resultWords(game).toLowerCase()}${endingWords(game)}`,
      facts.filter(Boolean).join(" · "),
    ),
    stale_turns.length > 0 &&
      h("p", { class: "causes" }, `Skipped, since the log lacks a message: ${stale}.`),
  ];
}

export class Review {
  readonly element: HTMLElement;
  readonly #games: readonly LoggedGame[];
  readonly #place: Place;
  readonly #board: TurnBoard;
  readonly #list = h("div");
  readonly #game = h("section", { class: "panel stack game", "aria-label": "Game" });
  readonly #verdict = h("div", { class: "stack close", role: "status" });
  readonly #details = h("div", { class: "pair" });
  readonly #turn: HTMLElement;
  #gamePicker: Picker | undefined;
  #turns: Turn[] = [];
  /** Those that show which turn is chosen. */
  #followers: { show(turn: number): void }[] = [];

  constructor(games: readonly LoggedGame[], place: Place, leaving: AbortSignal) {
    this.#games = games;
    this.#place = place;
    this.#board = new TurnBoard(place, leaving);
    const attributes = { class: "panel stack chosen-turn", "aria-label": "Turn", tabindex: -1 };
    this.#turn = h("section", attributes, [
      this.#findingButtons(),
      this.#verdict,
      this.#details,
      this.#board.element,
    ]);
    const side = h("section", { class: "panel stack close games" }, [
      h("h2", {}, "Games"),
      this.#filter(),
      this.#list,
    ]);
    const main = h("div", { class: "stack" }, this.#game, this.#turn);
    this.element = h("div", { class: "beside log-review" }, side, main);
    place.game ??= games.filter((game) => countOf("mistake", [game]) > 0).at(-1)?.number;
    this.#listGames();
    // The list can be scrolled to its game only once it is in the page.
    queueMicrotask(() => this.#gamePicker?.show(this.#place.game ?? 0));
  }

  #filter(): Child {
    if (this.#games.length <= fewGames || !this.#games.some(hasFinding)) return false;
    const only = checkbox("Only those with a finding", this.#place.onlyFindings ?? false);
    only.control.addEventListener("change", () => {
      this.#place.onlyFindings = only.control.checked;
      this.#listGames();
    });
    return only.element;
  }

  #listGames(): void {
    const found = this.#games.filter(hasFinding);
    const games = this.#place.onlyFindings && found.length > 0 ? found : this.#games;
    const picked = (number: number) => this.#showGame(number, undefined);
    this.#gamePicker = new Picker("Games", "of-games", games.map(gameEntry), picked);
    fill(this.#list, this.#gamePicker.element);
    const kept = games.find(({ number }) => number === this.#place.game);
    this.#showGame((kept ?? games.at(-1))?.number, kept && this.#place.turn);
  }

  #showGame(number: number | undefined, turn: number | undefined): void {
    const game = this.#games.find((each) => each.number === number);
    if (!game) return;
    if (this.#place.game !== number) this.#place.scene = undefined;
    this.#place.game = number;
    this.#gamePicker?.show(game.number);
    const turns = (this.#turns = turnsOf(game));
    const pick = (each: number) => this.#pickTurn(each, true);
    const graph = new LifeGraph(game, turns, { pick, open: this.#goToTurn });
    const picker = new Picker("Turns", "of-turns", turns.map(turnEntry), this.#pickTurn);
    this.#followers = [graph, picker];
    const list = turns.length > 0 ? picker.element : h("p", {}, "There was no combat to review.");
    fill(this.#game, heading(game), graph.element, list);
    this.#showTurn(turns.find((each) => each.number === turn) ?? firstToShow(turns));
  }

  #findingButtons(): Child {
    const go = (by: 1 | -1) => () => {
      const { game = 0, turn = 0 } = this.#place;
      const spot = findingFrom(this.#games, { game, turn }, by);
      this.#showGame(spot?.game, spot?.turn);
    };
    return (
      this.#games.some(hasFinding) &&
      row(button("Previous finding", undefined, go(-1)), button("Next finding", undefined, go(1)))
    );
  }

  /** The arrow keys must not move the list out of sight. */
  readonly #pickTurn = (number: number, byPointer: boolean): void => {
    this.#showTurn(this.#turns.find((each) => each.number === number));
    if (byPointer) this.#verdict.scrollIntoView({ block: "nearest" });
  };

  readonly #goToTurn = (number: number): void => {
    this.#pickTurn(number, false);
    this.#turn.focus({ preventScroll: true });
    this.#turn.scrollIntoView();
  };

  #showTurn(turn: Turn | undefined): void {
    if (this.#place.turn !== turn?.number) this.#place.scene = undefined;
    this.#place.turn = turn?.number;
    this.#turn.hidden = !turn;
    if (!turn) return;
    for (const follower of this.#followers) follower.show(turn.number);
    fill(this.#verdict, turnVerdict(turn));
    fill(this.#details, turnDetails(turn));
    void this.#board.show(turn);
  }
}
