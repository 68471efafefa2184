// Both life totals by turn, with the findings marked.
import type { LoggedGame, LoggedLife } from "../../../package/src/magic/answers.js";
import { h, svg, type Child } from "../../ui/dom.js";
import { placed } from "../../ui/graph.js";
import { marked, markNames, sign } from "./marks.js";
import { lastTurnOf, turnsOf, type Turn } from "./turns.js";

type Player = "player" | "opponent";

const mostTicks = 10;

/** Gives places in hundredths of the graph's width and height. */
class Scale {
  readonly lastTurn: number;
  readonly highest: number;
  readonly #life: LoggedLife[];

  constructor(game: LoggedGame) {
    this.#life = game.life;
    this.lastTurn = Math.max(1, lastTurnOf(game));
    const most = game.life.reduce((sofar, at) => Math.max(sofar, at.player, at.opponent), 1);
    this.highest = 10 * Math.ceil(most / 10);
  }

  x(turn: number): number {
    return Math.min(100, (100 * turn) / this.lastTurn);
  }

  /** A total below 0 stands at 0, or one large blow would flatten the rest. */
  y(life: number): number {
    return 100 - (100 * Math.max(0, life)) / this.highest;
  }

  points(player: Player): string {
    return this.#life.map((at) => `${this.x(at.turn)},${this.y(at[player])}`).join(" ");
  }

  /** The attributes that put an element on a player's line. */
  on(player: Player, turn: number) {
    const life = this.#life.find((at) => at.turn === turn)?.[player] ?? 0;
    return { "--x": `${this.x(turn)}%`, "--y": `${this.y(life)}%` };
  }
}

function lines(scale: Scale, attributes: object, under?: Child): SVGElement {
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", ...attributes },
    under,
    svg("polyline", { class: "theirs", points: scale.points("opponent") }),
    svg("polyline", { points: scale.points("player") }),
  );
}

/** A mark stands on the line of the player who is attacked, which keeps neighbours apart. */
const markPlace = (scale: Scale, { attacker, number }: Turn) =>
  scale.on(attacker === "player" ? "opponent" : "player", number);

/** The graph in small, for a list of games. */
export function sketch(game: LoggedGame): HTMLElement {
  const scale = new Scale(game);
  const dots = turnsOf(game).map(
    (turn) => turn.mark && h("span", { class: `sign ${turn.mark}`, ...markPlace(scale, turn) }),
  );
  return h("span", { class: "graph life sketch", "aria-hidden": true }, lines(scale, {}), dots);
}

function axes(scale: Scale): Child {
  const step = Math.ceil(scale.lastTurn / mostTicks);
  const turns = Array.from(
    { length: Math.floor(scale.lastTurn / step) },
    (_, at) => step * (at + 1),
  );
  return h(
    "div",
    { "aria-hidden": true },
    [0, scale.highest / 2, scale.highest].map((life) =>
      placed("level", `${life}`, 0, scale.y(life)),
    ),
    placed("tick first", "Turn", 0, 100),
    turns.map((turn) => placed("tick", `${turn}`, scale.x(turn), 100)),
  );
}

/** A turn's stretch of the lines leads up to its totals. */
function band(scale: Scale, kind: string, turn: number): HTMLElement {
  const left = scale.x(turn - 1);
  return h("span", {
    class: `band ${kind}`,
    "--x": `${left}%`,
    "--width": `${scale.x(turn) - left}%`,
  });
}

function description({ life }: LoggedGame): string {
  const totals = life.map(({ turn, player, opponent }) => `${turn}: ${player} to ${opponent}`);
  return `Your life and the opponent's, by turn. ${totals.join("; ")}`;
}

function legend(turns: readonly Turn[]): HTMLElement {
  const key = (kind: string, words: string) =>
    h("span", { class: "keyed" }, h("i", { class: `key ${kind}` }), words);
  const marks = new Set(turns.flatMap(({ mark }) => mark ?? []));
  return h(
    "p",
    { class: "row life-keys", "aria-hidden": true },
    key("own", "Your life"),
    key("theirs", "The opponent's"),
    [...marks].sort().map((mark) => marked(mark)),
    turns.some(({ isStale }) => isStale) && key("stale", "Skipped"),
  );
}

export interface GraphMoves {
  /** A turn's stretch of the graph has been pressed. */
  pick: (turn: number) => void;
  /** Its marker has. */
  open: (turn: number) => void;
}

export class LifeGraph {
  readonly element: HTMLElement;
  readonly #scale: Scale;
  readonly #markers = new Map<number, HTMLElement>();
  #chosen: HTMLElement = h("span");

  constructor(game: LoggedGame, turns: readonly Turn[], moves: GraphMoves) {
    const scale = (this.#scale = new Scale(game));
    const grid = svg("path", { d: "M0 0h100M0 50h100M0 100h100" });
    const picture = lines(scale, { role: "img", "aria-label": description(game) }, grid);
    picture.addEventListener("click", ({ clientX }) => {
      const { left, width } = picture.getBoundingClientRect();
      const turn = nearest(turns, ((clientX - left) / width) * scale.lastTurn);
      if (turn) moves.pick(turn.number);
    });
    const graph = h(
      "div",
      { class: "graph life" },
      this.#chosen,
      turns.map(({ isStale, number }) => isStale && band(scale, "stale", number)),
      picture,
      axes(scale),
      turns.map((turn) => this.#marker(turn, moves.open)),
    );
    this.element = h("div", { class: "stack close" }, graph, legend(turns));
  }

  #marker(turn: Turn, open: GraphMoves["open"]): Child {
    const { mark, number } = turn;
    if (!mark) return false;
    const attributes = {
      type: "button",
      class: "plain marker",
      "aria-label": `Turn ${number}: ${markNames[mark].toLowerCase()}`,
      onclick: () => open(number),
    };
    const marker = h("button", { ...attributes, ...markPlace(this.#scale, turn) }, sign(mark));
    this.#markers.set(number, marker);
    return marker;
  }

  show(chosen: number): void {
    for (const [turn, marker] of this.#markers) {
      marker.setAttribute("aria-current", String(turn === chosen));
    }
    this.#chosen.replaceWith((this.#chosen = band(this.#scale, "chosen", chosen)));
  }
}

/** `at` is in turns, so turn 3 stretches from 2 to 3. */
function nearest(turns: readonly Turn[], at: number): Turn | undefined {
  const distance = ({ number }: Turn) => Math.abs(number - 0.5 - at);
  return [...turns].sort((a, b) => distance(a) - distance(b))[0];
}
