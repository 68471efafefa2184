// The choice of one among the teams of a field's paste, or of what a build has sent along.
import { pokemon, type RulesOptions } from "../../package/src/pokemon/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { fill } from "../ui/dom.js";
import { choiceField, setChoices, type Field } from "../ui/field.js";
import { unlessRefused } from "../ui/refusals.js";

/** In a link, for the build's choice. Any other is a number. */
export const fromBuild = "built";

interface Built {
  label: string;
  paste: string;
}

type Names = readonly (string | null)[];

/** A paste that is empty or cannot be listed counts as one team, and its report will say why. */
async function namesIn(paste: string, rules: RulesOptions, asking: Asking): Promise<Names> {
  if (!paste.trim()) return [null];
  const question = pokemon.team(paste, { ...rules, list: true });
  const listing = await unlessRefused(referee.ask(question, asking));
  return listing?.all_teams?.map(({ name }) => name) ?? [null];
}

/** A team that the user chose. It outlasts an edit that takes the team away for a while. */
interface Choice {
  /** From 0. */
  place: number;
  /** Of the paste that last had the team. */
  names?: Names;
}

/** The team goes by its name. Without it, it stays in its place if as many teams are left. */
function followed(choice: Choice, names: Names): Choice {
  const { place, names: before = names } = choice;
  const name = before[place];
  if (name && names[place] !== name && names.includes(name))
    return { place: names.indexOf(name), names };
  const stays = name
    ? names[place] === name || names.length === before.length
    : place < names.length;
  return stays ? { place, names } : choice;
}

export class TeamMenu {
  readonly element: HTMLElement;
  readonly #menu = choiceField("", null, []);
  readonly #field;
  readonly #label;
  readonly #built;
  #names: Names = [];
  #choice: Choice | typeof fromBuild | undefined;

  constructor(field: Field, value: string | null, label: (count: number) => string, built?: Built) {
    this.#field = field;
    this.#label = label;
    this.#built = built;
    this.#choose(value ?? "");
    this.element = this.#menu.element;
    this.element.hidden = true;
    this.#menu.control.addEventListener("input", () => this.#choose(this.#menu.value, this.#names));
    // An edit that changed nothing in the report would look ignored.
    field.control.addEventListener("input", () => {
      if (this.#choice === fromBuild) this.#choice = undefined;
    });
  }

  #choose(value: string, names?: Names): void {
    if (value === fromBuild && this.#built) this.#choice = fromBuild;
    if (/^[1-9]\d{0,5}$/.test(value)) this.#choice = { place: Number(value) - 1, names };
  }

  /** For the link. */
  get value(): string {
    if (this.#choice === fromBuild) return fromBuild;
    return this.#choice ? String(this.#choice.place + 1) : "";
  }

  /** Brings the menu up to date, and gives the chosen team as a paste and its number there. */
  async chosen(rules: RulesOptions, asking: Asking): Promise<{ paste: string; number: number }> {
    const paste = this.#field.control.value;
    this.#names = await namesIn(paste, rules, asking);
    if (this.#choice === fromBuild) {
      this.#show(fromBuild);
      return { paste: this.#built?.paste ?? "", number: 1 };
    }
    this.#choice &&= followed(this.#choice, this.#names);
    const number = Math.min((this.#choice?.place ?? 0) + 1, this.#names.length);
    this.#show(String(number));
    return { paste, number };
  }

  #show(value: string): void {
    const choices = this.#names.map(
      (name, place) => [String(place + 1), name ?? `Team ${place + 1}`] as const,
    );
    if (this.#built) choices.push([fromBuild, this.#built.label]);
    setChoices(this.#menu.control, choices, value);
    for (const label of this.#menu.control.labels) fill(label, this.#label(choices.length));
    this.element.hidden = choices.length < 2;
  }
}
