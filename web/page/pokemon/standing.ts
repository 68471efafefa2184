// The controls for how one Pokémon stands: its stages, HP, status, Tera type and side of the field.
import type { Kind } from "../../package/src/pokemon/questions.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField, textField, valuesOf, type Choices, type Field } from "../ui/field.js";
import { row } from "../ui/parts.js";
import { capitalised, signed } from "../ui/words.js";
import { SideConditions } from "./conditions.js";
import { nameField } from "./fields.js";
import type { GameMenu } from "./formats.js";
import { typeNames } from "./heat.js";
import { statNames } from "./sets.js";

const statuses: Choices = [
  ["", "Healthy"],
  ["brn", "Burned"],
  ["par", "Paralyzed"],
  ["psn", "Poisoned"],
  ["tox", "Badly poisoned"],
  ["slp", "Asleep"],
  ["frz", "Frozen"],
];

const teras: Choices = [
  ["", "Not in use"],
  ...[...typeNames, "stellar"].map((type) => [type, capitalised(type)] as const),
];

function stageField(stat: string, label: string, given: readonly string[]) {
  const stages = [6, 5, 4, 3, 2, 1, 0, -1, -2, -3, -4, -5, -6].map(
    (stage) => [stage ? `${stat}${stage > 0 ? "+" : ""}${stage}` : "", signed(stage)] as const,
  );
  return choiceField(label, given.find((word) => word.startsWith(stat)) ?? "", stages);
}

export class Standing {
  readonly conditions: SideConditions;
  readonly tera: Field;
  readonly #prefix;
  readonly #stages;
  readonly #named;

  /** `prefix` is that of the side's options, and of its names in a link. */
  constructor(query: URLSearchParams, game: GameMenu, whose: string, prefix: "" | "other-") {
    const given = (name: string) => query.get(prefix + name);
    const place = (name: string) => ({ option: `--${prefix}${name}` });
    const name = (kind: Kind) =>
      nameField(capitalised(kind), given(kind), {
        rules: game,
        kind,
        place: place(kind),
        placeholder: "The set's",
      });
    this.#prefix = prefix;
    this.conditions = new SideConditions(query, whose, prefix);
    this.tera = choiceField("Tera type", given("tera"), teras, place("tera"));
    this.#stages = Object.entries(statNames)
      .slice(1)
      .map(([stat, label]) => stageField(stat, label, given("boosts")?.split(",") ?? []));
    this.#named = {
      hp: textField("HP left", given("hp"), "100%", place("hp")),
      status: choiceField("Status", given("status"), statuses, place("status")),
      tera: this.tera,
      item: name("item"),
      ability: name("ability"),
      "allies-fainted": textField(
        "Allies fainted",
        given("allies-fainted"),
        "0",
        place("allies-fainted"),
      ),
    };
  }

  get fields(): Field[] {
    return Object.values(this.#named);
  }

  get stages(): HTMLElement {
    const stages = this.#stages.map(({ element }) => element);
    return h("div", { class: "stages", role: "group", "aria-label": "Stages" }, stages);
  }

  /** All but the stages and the usual conditions. */
  get rest(): Child {
    const elements = this.fields.map(({ element }) => element);
    return [row(elements), this.conditions.rare];
  }

  get isInUse(): boolean {
    return Object.keys(this.options).length > 0 || this.conditions.words.length > 0;
  }

  get restIsInUse(): boolean {
    return this.fields.some(({ given }) => given) || this.conditions.hasRare;
  }

  /** Of all but its side of the field, which stays when another Pokémon comes in. */
  clear(): void {
    for (const field of [...this.fields, ...this.#stages]) field.value = "";
    this.conditions.clearPokemon();
  }

  /** For a question, and for a link. The conditions go with the field's. */
  get options(): Record<string, string> {
    const boosts = this.#stages.flatMap(({ given }) => given ?? []).join(",");
    const entries = Object.entries({ ...valuesOf(this.#named), boosts });
    return Object.fromEntries(
      entries.filter(([, value]) => value).map(([name, value]) => [this.#prefix + name, value]),
    );
  }
}
