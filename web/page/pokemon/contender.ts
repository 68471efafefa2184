// One side of the Damage view's form.
import type { Contender } from "../../package/src/pokemon/answers.js";
import { fill, h } from "../ui/dom.js";
import type { Field } from "../ui/field.js";
import { chip, folded } from "../ui/parts.js";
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
  /** In the dex, of the Pokémon that the controls were set for. */
  #number: number | undefined;

  constructor(query: URLSearchParams, game: GameMenu, place: 0 | 1) {
    const { key, whose, prefix, hint } = (this.#side = sides[place]);
    this.set = new SetField(`${whose} Pokémon`, query.get(key), place + 1, game, hint);
    this.standing = new Standing(query, game, whose, prefix);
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

  /** Goes back to the first member, if the option at fault is this side's choice of one. */
  dropMember(option: string | undefined): boolean {
    if (option !== `--${this.#side.prefix}member` || !this.#member) return false;
    this.#member = "";
    return true;
  }

  /** What was set for one Pokémon is not left on the next. True if that has changed the question. */
  clearForAnother({ number }: Contender): boolean {
    const isAnother = this.#number !== undefined && this.#number !== number;
    this.#number = number;
    if (!isAnother) return false;
    const before = JSON.stringify(this.query);
    this.standing.clear();
    this.#training.clear();
    this.#moves.value = "";
    return JSON.stringify(this.query) !== before;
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
