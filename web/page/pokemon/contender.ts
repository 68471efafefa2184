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
  readonly controls: HTMLElement;
  readonly #side;
  readonly #moves;
  readonly #title = h("span");
  #member: string;

  constructor(query: URLSearchParams, game: GameMenu, place: 0 | 1) {
    const { key, whose, prefix, hint } = (this.#side = sides[place]);
    this.set = new SetField(`${whose} Pokémon`, query.get(key), place + 1, game, hint);
    this.standing = new Standing(query, game, whose, prefix);
    this.#member = query.get(`${prefix}member`) ?? "";
    this.#moves = nameField("More moves", query.get(`${prefix}move`), {
      rules: game,
      kind: "move",
      list: true,
      place: { option: `--${prefix}move` },
      placeholder: "Ice Beam, Rage Fist (150 BP)",
    });
    const { standing } = this;
    const isInUse = standing.isInUse || matchMedia("(width >= 900px)").matches;
    this.element = h("div", { class: "stack close" }, this.set.element, this.choices);
    this.controls = h(
      "details",
      { open: isInUse || Boolean(this.#moves.given) },
      h("summary", {}, this.#title),
      h(
        "div",
        { class: "stack close", role: "group", "aria-label": `${whose} Pokémon's state` },
        standing.stages,
        standing.conditions.usual.element,
        folded(
          "HP, status, item and more moves",
          standing.restIsInUse || Boolean(this.#moves.given),
          this.#moves.element,
          standing.rest,
        ),
      ),
    );
    this.#name(`${whose} Pokémon`);
  }

  #name(name: string): void {
    fill(this.#title, `${name}: stages and side`);
  }

  get fields(): Field[] {
    return [...this.set.fields, this.#moves, ...this.standing.fields];
  }

  get options() {
    const { prefix } = this.#side;
    const moves = this.#moves.value.split(",").filter((move) => move.trim());
    const member = this.#member || undefined;
    return { ...this.standing.options, [`${prefix}member`]: member, [`${prefix}move`]: moves };
  }

  get query(): Record<string, string> {
    const { key, prefix } = this.#side;
    return {
      [key]: this.set.value,
      [`${prefix}member`]: this.#member,
      [`${prefix}move`]: this.#moves.value,
      ...this.standing.options,
    };
  }

  /** Goes back to the first member, if the option at fault is this side's choice of one. */
  dropMember(option: string | undefined): boolean {
    if (option !== `--${this.#side.prefix}member` || !this.#member) return false;
    this.#member = "";
    return true;
  }

  /** Offers the choices that depend on what the text turned out to be. */
  learn({ name, members, tera_type, paste }: Contender): void {
    const { tera } = this.standing;
    const member = (species: string, place: number) =>
      chip(species, place + 1 === Number(this.#member || 1), () => this.#choose(place + 1));
    const type = tera.given ?? tera_type;
    const toggleTera = () => tera.enter(tera.given ? "" : (type ?? ""));
    this.set.paste = members.length > 1 ? undefined : paste;
    this.#name(name);
    fill(
      this.choices,
      members.length > 1 && members.map(member),
      type && chip(`Tera ${capitalised(type)}`, Boolean(tera.given), toggleTera),
    );
  }

  /** Another member has a Tera type of its own. */
  #choose(number: number): void {
    this.#member = number > 1 ? String(number) : "";
    this.standing.tera.enter("");
  }
}
