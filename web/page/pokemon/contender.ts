// One side of the Damage view's form.
import type { Contender } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { fill, h } from "../ui/dom.js";
import type { Field } from "../ui/field.js";
import { chip, folded } from "../ui/parts.js";
import { unlessRefused } from "../ui/refusals.js";
import { capitalised } from "../ui/words.js";
import { nameField } from "./fields.js";
import type { GameMenu } from "./formats.js";
import { SetField } from "./set-field.js";
import { Standing } from "./standing.js";
import { Training } from "./training.js";

const sides = [
  { key: "a", whose: "First", prefix: "", hint: "A name, a team or a calculator's line" },
  { key: "b", whose: "Second", prefix: "other-", hint: "A name, or 252 HP / 4 Def Gholdengo" },
] as const;

export class ContenderForm {
  readonly element: HTMLElement;
  readonly set: SetField;
  readonly standing: Standing;
  /** Of a member, and of Terastallizing. */
  readonly choices = h("div", { class: "conditions" });
  readonly controls: HTMLDetailsElement;
  readonly #side;
  readonly #moves;
  readonly #title = h("span");
  readonly #training;
  #member: string;
  /** Of the Pokémon that the controls were set for. */
  #form: string | undefined;
  readonly #game;

  constructor(query: URLSearchParams, game: GameMenu, place: 0 | 1) {
    const { key, whose, prefix, hint } = (this.#side = sides[place]);
    this.set = new SetField(`${whose} Pokémon`, query.get(key), place + 1, game, hint);
    this.standing = new Standing(query, game, whose, prefix);
    this.#game = game;
    this.#training = new Training(query, prefix);
    this.#member = query.get(`${prefix}member`) ?? "";
    this.#moves = nameField("More moves", query.get(`${prefix}move`), {
      rules: game,
      kind: "move",
      list: true,
      place: { option: `--${prefix}move` },
      placeholder: "Ice Beam, Rage Fist (150 BP)",
    });
    const { standing } = this;
    const isInUse =
      standing.isInUse || [this.#moves, ...this.#training.fields].some(({ given }) => given);
    this.element = h("div", { class: "stack close" }, this.set.element, this.choices);
    this.controls = h(
      "details",
      { open: isInUse || matchMedia("(width >= 900px)").matches },
      h("summary", {}, this.#title),
      h(
        "div",
        { class: "stack close", role: "group", "aria-label": `${whose} Pokémon's state` },
        this.#training.element,
        h("small", {}, "Stages"),
        standing.stages,
        standing.conditions.usual,
        this.#moves.element,
        folded("HP, status, item and more", standing.restIsInUse, standing.rest),
      ),
    );
    this.#name(`${whose} Pokémon`);
  }

  #name(name: string): void {
    fill(this.#title, `${name}: EVs, stages, side`);
  }

  get fields(): Field[] {
    return [...this.set.fields, this.#moves, ...this.#training.fields, ...this.standing.fields];
  }

  get options() {
    const { prefix } = this.#side;
    const moves = this.#moves.value.split(",").filter((move) => move.trim());
    const member = this.#member || undefined;
    return {
      ...this.standing.options,
      ...this.#training.options,
      [`${prefix}member`]: member,
      [`${prefix}move`]: moves,
    };
  }

  get query(): Record<string, string> {
    const { key, prefix } = this.#side;
    return {
      [key]: this.set.value,
      [`${prefix}member`]: this.#member,
      [`${prefix}move`]: this.#moves.value,
      ...this.standing.options,
      ...this.#training.options,
    };
  }

  /** The form that its text and its choice of a member stand for, out of battle. */
  async #identify(asking: Asking): Promise<string | undefined> {
    const options = { ...this.#game.options, member: this.#member || undefined };
    const { value } = this.set;
    const answer = await unlessRefused(referee.ask(pokemon.versus(value, value, options), asking));
    if (answer || !this.#member) return answer?.sides[0].paste.split(/ [@(]|\n/)[0];
    // The paste may no longer have that member.
    const first = await unlessRefused(
      referee.ask(pokemon.versus(value, value, this.#game.options), asking),
    );
    if (!first) return undefined;
    this.#member = "";
    return this.#identify(asking);
  }

  /** What was set for one Pokémon is not left on the next. */
  async clearForAnother(asking: Asking): Promise<void> {
    const form = this.set.value ? await this.#identify(asking) : undefined;
    if (form && this.#form && form !== this.#form) {
      this.standing.clear();
      this.#training.clear();
      this.#moves.value = "";
    }
    this.#form = form ?? this.#form;
  }

  /** Offers the choices that depend on what the text turned out to be. */
  learn(contender: Contender): void {
    const { name, members, tera_type, moves } = contender;
    const { tera } = this.standing;
    const member = (species: string, place: number) =>
      chip(species, place + 1 === Number(this.#member || 1), () => this.#choose(place + 1));
    const type = tera.given ?? tera_type;
    const toggleTera = () => tera.enter(tera.given ? "" : (type ?? ""));
    this.#name(name);
    this.#training.learn(contender);
    if (moves.length === 0) this.controls.open = true;
    fill(
      this.choices,
      members.length > 1 && members.map(member),
      type && chip(`Tera ${capitalised(type)}`, Boolean(tera.given), toggleTera),
    );
  }

  #choose(number: number): void {
    this.#member = number > 1 ? String(number) : "";
    this.#moves.announce();
  }
}
