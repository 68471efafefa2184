// The board: a lane for each attacker with its blockers, between the two players' other creatures.
import type { Combat } from "../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/parts.js";
import { counted } from "../ui/words.js";
import { lineOf, runsOf, type Board, type Creature, type Role, type Run } from "./edits.js";
import { tileClass, tileFace, type Fate } from "./tile.js";

export interface Moves {
  tap(role: Role, creature: Creature): void;
  /** Sends the chosen blocker to an attacker, or with 0 to the bench. */
  block(attacker: number): void;
  edit(role: Role, run: Run | undefined): void;
  editPlayer(role: Role): void;
}

export interface Scene {
  board: Board;
  combat: Combat | undefined;
  /** The blocker that is waiting to be told whom to block. */
  chosen: number | undefined;
  moves: Moves;
}

/** On a side with more creatures than this, equal neighbours are drawn as one. */
const crowd = 16;
const mostTiles = 200;

const titles = { attacker: "Attacker", defender: "Defender" };
const nouns = { attacker: "attacker", defender: "blocker" };

function fatesOf(dead: number[] = [], returned: number[] = []): Map<number, Fate> {
  const fates = new Map<number, Fate>(dead.map((number) => [number, "dies"]));
  for (const number of returned) fates.set(number, "returns");
  return fates;
}

class Drawing {
  readonly #scene: Scene;
  readonly #fates: Record<Role, Map<number, Fate>>;
  readonly #blockers = new Map<number, Run[]>(); // by the attacker's number, or 0
  #tiles = 0;

  constructor(scene: Scene) {
    const { combat } = scene;
    this.#scene = scene;
    this.#fates = {
      attacker: fatesOf(combat?.attackers_dead, combat?.attackers_returned),
      defender: fatesOf(combat?.blockers_dead, combat?.blockers_returned),
    };
    for (const run of this.#runs("defender")) {
      const { blocks } = run.creature;
      if (!this.#blockers.get(blocks)?.push(run)) this.#blockers.set(blocks, [run]);
    }
  }

  #runs(role: Role): Run[] {
    const { creatures } = this.#scene.board[role];
    const alone = ({ number }: Creature) =>
      creatures.length <= crowd || (role === "attacker" && this.#blockers.has(number));
    return runsOf(creatures, (one) =>
      alone(one) ? String(one.number) : `${lineOf(one)} ${this.#fates[role].get(one.number)}`,
    );
  }

  #tile(role: Role, run: Run): HTMLElement {
    const { creature, copies } = run;
    const { moves, chosen } = this.#scene;
    const fate = this.#fates[role].get(creature.number);
    const key = `${nouns[role]} ${creature.number}`;
    const place = creature.blocks
      ? `, blocking attacker ${creature.blocks}`
      : creature.home && ", staying back";
    const face = {
      class: "face",
      "data-key": key,
      "aria-pressed": role === "defender" ? chosen === creature.number : undefined,
      onclick: () => moves.tap(role, creature),
    };
    const edit = {
      class: "plain edit",
      "data-key": `edit ${key}`,
      "aria-label": `Edit ${key}`,
      onclick: () => moves.edit(role, run),
    };
    this.#tiles++;
    return h(
      "div",
      { class: tileClass(creature, fate) },
      h(
        "button",
        face,
        h("span", { class: "number" }, spoken(`${nouns[role]} `), creature.number, " "),
        tileFace(creature, fate, copies),
        spoken(place),
      ),
      h("button", edit, icon("edit")),
    );
  }

  /** Stops drawing where a board is too large to be looked at anyway. */
  #each(runs: Run[], draw: (run: Run) => Child): Child {
    const drawn: Child[] = [];
    for (const [place, run] of runs.entries()) {
      if (place > 0 && this.#tiles >= mostTiles) {
        const left = runs.slice(place).reduce((sum, { copies }) => sum + copies, 0);
        return [drawn, h("p", { class: "slot" }, `and ${counted(left, "more", "more")}`)];
      }
      drawn.push(draw(run));
    }
    return drawn;
  }

  #target(attacker: number, words: string, more: string): Child {
    const { board, chosen, moves } = this.#scene;
    if (!chosen || board.defender.creatures[chosen - 1]?.blocks === attacker) return undefined;
    const attributes = { class: "slot target", onclick: () => moves.block(attacker) };
    return h("button", attributes, icon(attacker ? "shield" : "close"), words, spoken(more));
  }

  #lane(run: Run): HTMLElement {
    const { number, label } = run.creature;
    const blockers = this.#blockers.get(number) ?? [];
    const target = this.#target(number, "Block", ` attacker ${number}, ${label}`);
    return h(
      "div",
      { class: blockers.length > 0 ? "lane blocked" : "lane" },
      this.#tile("attacker", run),
      h(
        "div",
        { class: "blockers" },
        this.#each(blockers, (each) => this.#tile("defender", each)),
        target ?? (blockers.length === 0 && h("p", { class: "slot" }, "Unblocked")),
      ),
    );
  }

  #bench(role: Role, title: string, runs: Run[], target?: Child): Child {
    if (runs.length === 0 && !target) return false;
    const tiles = this.#each(runs, (run) => this.#tile(role, run));
    return h(
      "div",
      { class: "bench" },
      h("h3", {}, title),
      h("div", { class: "tiles" }, tiles, target),
    );
  }

  #player(role: Role): HTMLElement {
    const { board, combat, moves } = this.#scene;
    const { life, poison, lands } = board[role];
    const total = (before: number, after = before) => [
      before,
      after !== before && [
        h("span", { "aria-hidden": true }, " → "),
        spoken(" to "),
        h("em", {}, after),
      ],
    ];
    const poisoned = role === "defender" ? (combat?.defender_poison ?? poison) : poison;
    const totals = h(
      "button",
      { class: "plain totals", "data-key": role, onclick: () => moves.editPlayer(role) },
      h(
        "span",
        {},
        spoken(`${titles[role]}: `),
        h("b", {}, total(life, combat?.[`${role}_life`])),
        " life",
      ),
      poisoned > 0 && h("span", {}, h("b", {}, total(poison, poisoned)), " poison"),
      icon("edit"),
    );
    const add = button("Add", "plus", () => moves.edit(role, undefined), {
      "data-key": `add ${role}`,
      "aria-label": `Add ${nouns[role]}`,
    });
    const landList = lands.length > 0 && h("small", {}, lands.join(", "));
    return h("div", { class: `player ${role}` }, h("h2", {}, titles[role]), totals, add, landList);
  }

  draw(): Child {
    const attackers = this.#runs("attacker");
    const attacking = attackers.filter(({ creature }) => !creature.home);
    const numbers = new Set(attacking.map(({ creature }) => creature.number));
    const idle = [...this.#blockers].flatMap(([number, runs]) => (numbers.has(number) ? [] : runs));
    const lanes = this.#each(attacking, (run) => this.#lane(run));
    return [
      this.#player("attacker"),
      this.#bench(
        "attacker",
        "Staying back",
        attackers.filter(({ creature }) => creature.home),
      ),
      attacking.length > 0
        ? h("div", { class: "lanes" }, lanes)
        : h("p", { class: "empty" }, "Nothing attacks."),
      this.#bench("defender", "Not blocking", idle, this.#target(0, "Stop blocking", "")),
      this.#player("defender"),
    ];
  }
}

export const battlefield = (scene: Scene): Child => new Drawing(scene).draw();
