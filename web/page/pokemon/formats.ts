// The menus of formats, whose choices come from the library.
import type { Format } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import { h } from "../ui/dom.js";
import { choiceField, type Choices, type Field } from "../ui/field.js";

const generationOf = ({ champions, generation }: Format) =>
  champions ? "champions" : String(generation);

/** A narrow menu cuts off the end, so the generation goes there. */
const labelOf = (name: string) => name.replace(/^\[(.*)\] (.*)/, "$2, $1");

const generations: Choices = [
  ["9", "Generation 9"],
  ["champions", "Champions"],
  ...[8, 7, 6, 5, 4, 3, 2, 1].map((gen) => [String(gen), `Generation ${gen}`] as const),
];

type Filter = (format: Format) => boolean;

/** Adds each generation's formats to a menu that has had only what its link gave. */
async function addFormats(
  menu: HTMLSelectElement,
  withGenerations: boolean,
  only?: Filter,
): Promise<void> {
  menu.setAttribute("data-busy", "");
  const { formats } = await referee
    .ask(pokemon.formats(), { signal: new AbortController().signal })
    .finally(() => menu.removeAttribute("data-busy"));
  const chosen = menu.value;
  const option = (value: string, label: string) => {
    [...menu.options].find((each) => each.value === value)?.remove();
    return h("option", { value }, label);
  };
  for (const [gen, label] of generations) {
    const own = formats.filter((format) => generationOf(format) === gen && (!only || only(format)));
    if (only && own.length === 0) continue;
    const options = own.map(({ id, name }) => option(id, labelOf(name)));
    menu.append(h("optgroup", { label }, withGenerations && option(gen, label), options));
  }
  menu.value = chosen;
}

/** For the views by types, where it limits what may be chosen. `none` names the first choice. */
export function formatField(query: URLSearchParams, none: string): Field<HTMLSelectElement> {
  const field = choiceField("Format", query.get("format"), [["", none]], { option: "--format" });
  void addFormats(field.control, false);
  return field;
}

/** One menu for a generation or a format. */
export class GameMenu {
  readonly field;

  /** With `only`, it has those formats and their generations. */
  constructor(query: URLSearchParams, only?: Filter) {
    const value = query.get("format") ?? query.get("gen");
    this.field = choiceField("Game or format", value, [["", "Latest"]]);
    void addFormats(this.field.control, true, only);
  }

  /** For a question, and for a link. */
  get options(): Partial<Record<"gen" | "format", string>> {
    const { given } = this.field;
    const isGeneration = /^(\d+|champions)$/.test(given ?? "");
    this.field.place = { option: isGeneration ? "--gen" : "--format" };
    if (!given) return {};
    return isGeneration ? { gen: given } : { format: given };
  }

  /** A format's id starts with its generation. */
  get dex(): { gen: string | undefined } {
    const { value } = this.field;
    return { gen: (/champions/.exec(value) ?? /\d/.exec(value))?.[0] };
  }
}
