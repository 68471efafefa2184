// The chips for the field, and for each side of it. Their values are the words of `--field`.
import { h } from "../ui/dom.js";
import type { Choices } from "../ui/field.js";
import { folded } from "../ui/parts.js";
import { Toggles } from "../ui/toggles.js";

const named = (...labels: string[]): Choices =>
  labels.map((label) => [label.toLowerCase().replaceAll(" ", "-"), label]);

const weathers = named("Sun", "Rain", "Sand", "Snow");
const rareWeathers = named("Hail", "Harsh Sun", "Heavy Rain", "Strong Winds");
const terrains = named("Electric", "Grassy", "Misty", "Psychic");
const rareEffects = named(
  ...["Gravity", "Magic Room", "Wonder Room", "Sword of Ruin", "Beads of Ruin"],
  ...["Tablets of Ruin", "Vessel of Ruin", "Dark Aura", "Fairy Aura", "Aura Break"],
);
const usualOfSide = named("Reflect", "Light Screen", "Stealth Rock", "Tailwind", "Helping Hand");
const spikes: Choices = [
  ["spikes", "1 Spikes"],
  ["spikes-2", "2 Spikes"],
  ["spikes-3", "3 Spikes"],
];
const rareOfSide = named(
  "Aurora Veil",
  "Friend Guard",
  "Battery",
  "Power Spot",
  "Steely Spirit",
  "Flower Gift",
);
const ofPokemon: Choices = [
  ["ability-on", "Ability is active"],
  ...named("Protect", "Leech Seed", "Salt Cure", "Charge", "Focus Energy", "Glaive Rush"),
  ...named("Smack Down", "Foresight", "Switching", "Dynamax"),
];

const fieldNames = new Map([
  ...weathers,
  ...rareWeathers,
  ...rareEffects,
  ...named("Trick Room", "One target"),
  ...terrains.map(([word, name]) => [word, `${name} Terrain`] as const),
  ["doubles", "Doubles"],
]);

export const fieldName = (word: string) => fieldNames.get(word) ?? word;

/** A link has all the chips that are on under one name. */
const chosenIn = (query: URLSearchParams) => query.get("field")?.split(",") ?? [];

const wordsOf = (all: readonly Toggles[]) => all.flatMap(({ chosen }) => chosen);

export class SideConditions {
  readonly usual: HTMLElement;
  readonly rare: HTMLElement;
  readonly #usual;
  readonly #ofPokemon;
  readonly #rare;

  /** `prefix` is "other-" for the second side. */
  constructor(query: URLSearchParams, whose: string, prefix: string) {
    const toggles = (label: string, choices: Choices, isExclusive = false) =>
      new Toggles(
        `${whose} side${label}`,
        choices.map(([word, name]) => [prefix + word, name]),
        chosenIn(query),
        isExclusive,
      );
    this.#usual = toggles("", usualOfSide);
    this.#ofPokemon = toggles("'s Pokémon", ofPokemon);
    this.#rare = [
      this.#ofPokemon,
      toggles("'s Spikes", spikes, true),
      toggles("'s other conditions", rareOfSide),
    ];
    this.usual = this.#usual.element;
    this.rare = h(
      "div",
      { class: "conditions" },
      this.#rare.map(({ element }) => element),
    );
  }

  clearPokemon(): void {
    this.#ofPokemon.clear();
  }

  get hasRare(): boolean {
    return wordsOf(this.#rare).length > 0;
  }

  get words(): string[] {
    return wordsOf([this.#usual, ...this.#rare]);
  }
}

/** The options that are on or off, which are chips too. */
const flags = { doubles: "Doubles", entry: "Entry abilities act", crit: "Critical hits" };
type Flag = keyof typeof flags;

export class FieldConditions {
  readonly element: HTMLElement;
  readonly #groups: Toggles[];
  readonly #flags;
  readonly #sides;

  constructor(query: URLSearchParams, wanted: Flag[], sides: readonly { words: string[] }[]) {
    const given = chosenIn(query);
    const weather = new Toggles("Weather", [...weathers, ...rareWeathers], given, true);
    const terrain = new Toggles("Terrain", terrains, given, true);
    const room = new Toggles(
      "Order and targets",
      named("Trick Room", ...(wanted.includes("doubles") ? ["One target"] : [])),
      given,
    );
    const rare = new Toggles("Other effects", rareEffects, given);
    const choices = wanted.map((flag) => [flag, flags[flag]] as const);
    this.#flags = new Toggles("Battle", choices, given);
    this.#groups = [weather, terrain, room, rare];
    this.#sides = sides;
    weather.element.classList.add("weathers");
    const isRare = rare.chosen.length > 0;
    this.element = h(
      "div",
      { class: "conditions" },
      [weather, terrain, this.#flags, room].map(({ element }) => element),
      folded("More of the field", isRare, rare.element),
    );
  }

  get #words(): string[] {
    return [...wordsOf(this.#groups), ...this.#sides.flatMap(({ words }) => words)];
  }

  get options(): { field: string[] } & Partial<Record<Flag, boolean>> {
    const on = this.#flags.chosen.map((flag) => [flag, true] as const);
    return { field: this.#words, ...Object.fromEntries(on) };
  }

  get query(): { field: string } {
    return { field: [...this.#words, ...this.#flags.chosen].join(",") };
  }
}
