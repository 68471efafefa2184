// The fields that Pokémon's forms share.
import type { Place } from "../../package/src/errors.js";
import {
  pokemon,
  type Kind,
  type NamesOptions,
  type PoolOptions,
} from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import type { Query } from "../shell/view.js";
import { completed } from "../ui/completion.js";
import { h } from "../ui/dom.js";
import { checkbox, choiceField, textField, type Choices, type Field } from "../ui/field.js";
import { folded } from "../ui/parts.js";
import { formatField } from "./formats.js";
import { typeLabels } from "./heat.js";

const generations: Choices = [
  ["", "Latest"],
  ...[9, 8, 7, 6, 5, 4, 3, 2, 1].map((gen) => [String(gen), `Generation ${gen}`] as const),
  ["champions", "Champions"],
  ["classic", "Classic: numbers 1 to 100"],
];

export class Rules {
  readonly generation;
  readonly element: HTMLElement;
  readonly #inverse;

  /** `latest` names the choice that gives no generation. */
  constructor(query: URLSearchParams, latest = "Latest") {
    const choices = generations.map(([value, label]) => [value, value ? label : latest] as const);
    this.generation = choiceField("Generation", query.get("gen"), choices, { option: "--gen" });
    this.#inverse = checkbox("Inverse battle", query.has("inverse"));
    this.element = h(
      "div",
      { class: "stack close" },
      this.generation.element,
      this.#inverse.element,
    );
  }

  get inUse(): boolean {
    return Object.values(this.query).some(Boolean);
  }

  get dex() {
    const { given } = this.generation;
    return given === "classic" ? { classic: true } : { gen: given };
  }

  get options() {
    return { ...this.dex, inverse: this.#inverse.control.checked };
  }

  get query() {
    return { gen: this.generation.value, inverse: this.#inverse.control.checked ? "1" : "" };
  }
}

interface Naming {
  /** Whose dex the names are from. */
  rules: { dex: NamesOptions };
  kind?: Kind;
  /** The field holds several names, with commas between them. */
  list?: boolean;
  placeholder?: string;
  place: Place;
}

export function nameField(label: string, value: string | null, naming: Naming) {
  const { rules, kind, list, placeholder, place } = naming;
  const field = textField(label, value, placeholder, place);
  return completed(field, async (typed, signal) => {
    const before = list ? typed.slice(0, typed.lastIndexOf(",") + 1) : "";
    const last = typed.slice(before.length).trim();
    if (last === "") return [];
    const { names } = await referee.ask(pokemon.names(last, { ...rules.dex, kind, top: 6 }), {
      signal,
    });
    return names.map(({ name, types }) => ({
      value: `${before} ${name}`.trim(),
      label: [name, " ", types && typeLabels(types)],
    }));
  });
}

const filters = [
  ["noLegendaries", "no-legendaries", "No legendary or mythical Pokémon"],
  ["fullyEvolved", "fully-evolved", "Fully evolved only"],
  ["forms", "forms", "Regional, Mega and other forms too"],
] as const;

/** Whom to choose from, against whom, and under which rules. */
export class Pool {
  readonly element: HTMLElement;
  readonly fields: Field[];
  readonly #named;
  readonly #boxes;
  readonly #rules: Rules;

  constructor(query: URLSearchParams, rules: Rules) {
    const list = (option: string, label: string, placeholder: string) =>
      nameField(label, query.get(option), {
        rules,
        list: true,
        place: { option: `--${option}` },
        placeholder,
      });
    this.#named = {
      format: formatField(query, "Any Pokémon"),
      against: list("against", "Against", "The whole dex"),
      pool: list("pool", "Choose only among", "The whole dex"),
      without: list("without", "Leave out", "Nobody"),
      type: nameField("Of one type", query.get("type"), {
        rules,
        kind: "type",
        place: { option: "--type" },
        placeholder: "Any",
      }),
    };
    this.#boxes = filters.map(([option, key, label]) => ({
      option,
      key,
      ...checkbox(label, query.has(key)),
    }));
    this.#rules = rules;
    this.fields = [...Object.values(this.#named), rules.generation];
    const named = Object.values(this.#named);
    const inUse = named.some(({ given }) => given) || rules.inUse;
    this.element = h(
      "div",
      { class: "stack close" },
      this.#boxes.map(({ element }) => element),
      folded(
        "Format, opponents, pool and generation",
        inUse,
        [...named, rules].map(({ element }) => element),
      ),
    );
  }

  get format(): string {
    return this.#named.format.value;
  }

  get opponents(): string {
    return this.#named.against.value;
  }

  get options() {
    const named = Object.entries(this.#named).map(([option, field]) => [option, field.given]);
    const ticked = this.#boxes.map(({ option, control }) => [option, control.checked]);
    return {
      ...(Object.fromEntries([...named, ...ticked]) as PoolOptions),
      ...this.#rules.options,
    };
  }

  get query(): Query {
    const named = Object.entries(this.#named).map(([key, field]) => [key, field.value]);
    const ticked = this.#boxes.map(({ key, control }) => [key, control.checked ? "1" : ""]);
    return { ...(Object.fromEntries([...named, ...ticked]) as Query), ...this.#rules.query };
  }
}
