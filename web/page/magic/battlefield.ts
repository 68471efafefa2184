// The board: a lane for each attacker with its blockers, between the two players' other permanents.
import type { Choice, Combat, Token } from "../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { counted, listed } from "../ui/words.js";
import { blocksOf, lineOf, nouns, runsOf } from "./board.js";
import type { Board, Creature, Role, Run } from "./board.js";
import { fatesOf, type Fate } from "./fates.js";
import { playerBar } from "./players.js";
import { shownTile, tileClass, tileFace } from "./tile.js";

export interface Moves {
  tap(role: Role, creature: Creature): void;
  /** Sends the chosen blocker to an attacker, or with 0 to the bench. */
  block(attacker: number): void;
  edit(role: Role, run: Run | undefined): void;
  editPlayer(role: Role): void;
}

export interface Scene {
  board: Board;
  /** A search's may have new tokens block, which the board cannot say. */
  combat: (Combat & Pick<Choice, "more_blocks">) | undefined;
  /** Those that the combat makes. The ones that attack can be blocked. */
  tokens: readonly Token[];
  /** The blocker that is waiting to be told whom to block. */
  chosen: number | undefined;
  /** Without them the board is only looked at. */
  moves: Moves | undefined;
  /** What to call the players, in place of their roles. */
  titles?: Record<Role, string>;
}

type CreatureRun = Run<Creature>;

/** On a side with more creatures than this, equal neighbours are drawn as one. */
const crowd = 16;
const mostTiles = 200;

function creatureOf(token: Token, { combat }: Scene): Creature {
  const { side, number, name, power, toughness, attacks } = token;
  const [blocks = 0, ...also_blocks] = (combat?.more_blocks ?? [])
    .filter(({ blocker }) => side === "defender" && blocker === number)
    .map(({ attacker }) => attacker);
  const label = name ?? "Token";
  const traits = { colours: [], types: [], keywords: [], unmodelled: false, worth: 0 };
  const place = { number, band: 0, blocks, also_blocks, home: !attacks && !blocks };
  const notation = `${label} ${power}/${toughness}`;
  const condition = ["new, before any bonus"];
  return { ...traits, ...place, name: label, label, power, toughness, condition, notation };
}

function placeOf(creature: Creature): string {
  const attackers = blocksOf(creature).map((number) => `attacker ${number}`);
  if (attackers.length > 0) return `, blocking ${listed(attackers)}`;
  return creature.home ? ", staying back" : "";
}

class Drawing {
  readonly #scene: Scene;
  readonly #fates: Record<Role, Map<number, Fate>>;
  readonly #defenders: CreatureRun[];
  readonly #blockers = new Map<number, CreatureRun[]>(); // by the attacker's number
  #tiles = 0;

  constructor(scene: Scene) {
    const { board, combat } = scene;
    this.#scene = scene;
    this.#fates = { attacker: fatesOf(combat, "attacker"), defender: fatesOf(combat, "defender") };
    const tokens = this.#tokens("defender").filter(({ blocks }) => blocks);
    this.#defenders = this.#runs("defender", [...board.defender.creatures, ...tokens]);
    for (const run of this.#defenders) {
      for (const attacker of blocksOf(run.first)) {
        if (!this.#blockers.get(attacker)?.push(run)) this.#blockers.set(attacker, [run]);
      }
    }
  }

  #runs(role: Role, creatures: readonly Creature[]): CreatureRun[] {
    const alone = ({ number }: Creature) =>
      creatures.length <= crowd || (role === "attacker" && this.#blockers.has(number));
    // Equal lines may differ by what other cards give them.
    const looks = (one: Creature) =>
      [
        lineOf(one),
        one.power,
        one.toughness,
        one.keywords,
        this.#fates[role].get(one.number),
      ].join();
    return runsOf(creatures, (one) => (alone(one) ? String(one.number) : looks(one)));
  }

  #tokens(role: Role): Creature[] {
    return this.#scene.tokens
      .filter(({ side }) => side === role)
      .map((token) => creatureOf(token, this.#scene));
  }

  /** A creature that blocks several has a tile in each lane, of which `lane` is one. */
  #tile(role: Role, run: CreatureRun, lane?: number): HTMLElement {
    const { first: creature, copies } = run;
    const { board, moves, chosen } = this.#scene;
    const fate = this.#fates[role].get(creature.number);
    const isToken = creature.number > board[role].creatures.length;
    if (!moves || (isToken && role === "defender")) return shownTile(creature, fate, copies);
    const name = `${nouns[role]} ${creature.number}`;
    const key = lane && lane !== creature.blocks ? `${name} on ${lane}` : name;
    const face = {
      class: "face",
      "data-key": key,
      "aria-pressed": role === "defender" ? chosen === creature.number : undefined,
      onclick: () => (isToken ? moves.block(creature.number) : moves.tap(role, creature)),
    };
    const edit = {
      class: "plain edit",
      "data-key": `edit ${key}`,
      "aria-label": `Edit ${name}`,
      onclick: () => moves.edit(role, run),
    };
    const number = h("span", { class: "number" }, spoken(`${nouns[role]} `), creature.number, " ");
    return h(
      "div",
      { class: tileClass(creature, fate) },
      h("button", face, number, tileFace(creature, fate, copies), spoken(placeOf(creature))),
      !isToken && h("button", edit, icon("edit")),
    );
  }

  /** Stops drawing where a board is too large to be looked at anyway. */
  #each<One>(runs: Run<One>[], draw: (run: Run<One>) => Child): Child[] {
    const drawn: Child[] = [];
    for (const [place, run] of runs.entries()) {
      if (place > 0 && this.#tiles >= mostTiles) {
        const left = runs.slice(place).reduce((sum, { copies }) => sum + copies, 0);
        return [drawn, h("p", { class: "slot" }, `and ${counted(left, "more", "more")}`)];
      }
      this.#tiles++;
      drawn.push(draw(run));
    }
    return drawn;
  }

  #target(attacker: number, more: string): Child {
    const { board, chosen, moves } = this.#scene;
    const blocker = chosen ? board.defender.creatures[chosen - 1] : undefined;
    const blocks = blocker ? blocksOf(blocker) : [];
    if (!blocker || (attacker ? blocks.includes(attacker) : blocks.length === 0)) return undefined;
    const hasRoom = blocks.length > 0 && blocks.length < (blocker.can_block ?? 1);
    const words = attacker ? (hasRoom ? "Also block" : "Block") : "Stop blocking";
    const attributes = { class: "slot target", onclick: () => moves?.block(attacker) };
    return h("button", attributes, icon(attacker ? "shield" : "close"), words, spoken(more));
  }

  #lane(run: CreatureRun): HTMLElement {
    const { number, label } = run.first;
    const blockers = this.#blockers.get(number) ?? [];
    const target = this.#target(number, ` attacker ${number}, ${label}`);
    return h(
      "div",
      { class: blockers.length > 0 ? "lane blocked" : "lane" },
      this.#tile("attacker", run),
      h(
        "div",
        { class: "blockers" },
        this.#each(blockers, (each) => this.#tile("defender", each, number)),
        target ?? (blockers.length === 0 && h("p", { class: "slot" }, "Unblocked")),
      ),
    );
  }

  #bench(title: string, tiles: Child[], kind = ""): Child {
    if (!tiles.some(Boolean)) return false;
    const body = h("div", { class: "tiles" }, tiles);
    return h("div", { class: `bench ${kind}` }, h("h3", {}, title), body);
  }

  #creatureBench(role: Role, title: string, runs: CreatureRun[], target?: Child): Child {
    return this.#bench(title, [...this.#each(runs, (run) => this.#tile(role, run)), target]);
  }

  #others(role: Role): Child {
    const { board, moves } = this.#scene;
    const tiles = this.#each(runsOf(board[role].permanents, lineOf), (run) => {
      if (!moves) return shownTile(run.first, undefined, run.copies);
      const key = `${role} permanent ${run.start + 1}`;
      const face = { class: "face", "data-key": key, onclick: () => moves.edit(role, run) };
      const words = [spoken("Edit "), tileFace(run.first, undefined, run.copies)];
      return h("div", { class: tileClass(run.first) }, h("button", face, words, icon("edit")));
    });
    return this.#bench("Other permanents", tiles, "others");
  }

  #idleTokens(role: Role): Child {
    const idle = this.#tokens(role).filter(({ home }) => home);
    const fateOf = ({ number }: Creature) => this.#fates[role].get(number);
    const runs = runsOf(idle, (one) => `${one.notation} ${fateOf(one)}`);
    const tiles = this.#each(runs, ({ first, copies }) => shownTile(first, fateOf(first), copies));
    return this.#bench("New tokens", tiles);
  }

  #player(role: Role): HTMLElement {
    const { moves } = this.#scene;
    const on = moves && {
      edit: () => moves.editPlayer(role),
      add: () => moves.edit(role, undefined),
    };
    return playerBar(this.#scene, role, on);
  }

  draw(): Child {
    const attackers = this.#runs("attacker", this.#scene.board.attacker.creatures);
    const tokens = this.#runs("attacker", this.#tokens("attacker"));
    const attacking = [...attackers, ...tokens].filter(({ first }) => !first.home);
    const numbers = new Set(attacking.map(({ first }) => first.number));
    const isIdle = ({ first }: CreatureRun) => !blocksOf(first).some((each) => numbers.has(each));
    const lanes = this.#each(attacking, (run) => this.#lane(run));
    const back = attackers.filter(({ first }) => first.home);
    const idle = this.#defenders.filter(isIdle);
    return [
      this.#player("attacker"),
      this.#others("attacker"),
      this.#creatureBench("attacker", "Staying back", back),
      this.#idleTokens("attacker"),
      attacking.length > 0
        ? h("div", { class: "lanes" }, lanes)
        : h("p", { class: "empty" }, "Nothing attacks."),
      this.#creatureBench("defender", "Not blocking", idle, this.#target(0, "")),
      this.#idleTokens("defender"),
      this.#others("defender"),
      this.#player("defender"),
    ];
  }
}

export const battlefield = (scene: Scene): Child => new Drawing(scene).draw();
