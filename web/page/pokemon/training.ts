// The controls that change a set's EVs and nature. Each that is empty shows the set's own.
import type { Participant } from "../../package/src/pokemon/answers.js";
import { h } from "../ui/dom.js";
import { choiceField, numberField, type Choices, type Field } from "../ui/field.js";
import { statNames } from "./sets.js";

const stats = Object.entries(statNames) as [keyof typeof statNames, string][];

/** By the stat that is raised, and then the one that is lowered. */
const natureNames = [
  "Hardy Lonely Adamant Naughty Brave",
  "Bold Docile Impish Lax Relaxed",
  "Modest Mild Bashful Rash Quiet",
  "Calm Gentle Careful Quirky Sassy",
  "Timid Hasty Jolly Naive Serious",
];

const natures: Choices = natureNames.flatMap((names, raised) =>
  names.split(" ").map((name, lowered) => {
    const [up, down] = [raised, lowered].map((place) => stats[place + 1]?.[1]);
    return [name, raised === lowered ? name : `${name} (+${up}, −${down})`] as const;
  }),
);

export class Training {
  readonly element: HTMLElement;
  readonly #prefix;
  readonly #evs;
  readonly #nature;

  constructor(query: URLSearchParams, prefix: string) {
    const given = query.get(`${prefix}evs`)?.split("/") ?? [];
    this.#prefix = prefix;
    this.#evs = stats.map(([stat, label]) => {
      const value = given.find((each) => each.endsWith(` ${stat}`))?.slice(0, -` ${stat}`.length);
      return { stat, field: numberField(label, value ?? "", "0", {}) };
    });
    this.#nature = choiceField(
      "Nature",
      query.get(`${prefix}nature`),
      [["", "The set's"], ...natures],
      {
        option: `--${prefix}nature`,
      },
    );
    const evs = this.#evs.map(({ field }) => field.element);
    this.element = h(
      "div",
      { class: "stack close" },
      h("small", {}, "EVs, or stat points"),
      h("div", { class: "evs", role: "group", "aria-label": "EVs" }, evs),
      this.#nature.element,
    );
  }

  get fields(): Field[] {
    return [...this.#evs.map(({ field }) => field), this.#nature];
  }

  clear(): void {
    for (const field of this.fields) field.value = "";
  }

  learn({ evs, nature }: Participant): void {
    for (const { stat, field } of this.#evs)
      if (!field.given) field.control.placeholder = String(evs[stat]);
    const [own] = this.#nature.control.options;
    if (own && !this.#nature.given) own.text = nature ?? "None";
  }

  /** For a question, and for a link. The six share an option, so the likeliest takes its refusal. */
  get options(): Record<string, string> {
    const given = this.#evs.filter(({ field }) => field.given);
    const suspect = given.find(
      ({ field }) => !/^\d+$/.test(field.value) || Number(field.value) > 255,
    );
    for (const { field } of this.#evs)
      field.place = field === suspect?.field ? { option: `--${this.#prefix}evs` } : undefined;
    const evs = given.map(({ stat, field }) => `${field.value} ${stat}`).join("/");
    return {
      ...(evs && { [`${this.#prefix}evs`]: evs }),
      ...(this.#nature.given && { [`${this.#prefix}nature`]: this.#nature.value }),
    };
  }
}
