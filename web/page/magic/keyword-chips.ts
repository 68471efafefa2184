// Chips that write a keyword into a creature's text, or take it out again.
import type { Creature, Keyword } from "../../package/src/magic/answers.js";
import { fill, h } from "../ui/dom.js";
import type { Field } from "../ui/field.js";
import { chip, folded } from "../ui/parts.js";
import { isVehicle } from "./tile.js";

/** These come first, and the others are folded away. */
const everyday = [
  ...["flying", "reach", "first strike", "double strike", "deathtouch", "trample"],
  ...["lifelink", "menace", "vigilance", "indestructible"],
];

/** What a chip writes: a parameter gets a value that the user can then change. */
function wordsOf({ name, parameter, spellings }: Keyword): string {
  if (parameter === "number") return `${name} 1`;
  if (parameter === "quality") return `${name} from red`;
  return parameter === "land" ? (spellings[0] ?? name) : name;
}

const phrasePattern = (source: string) =>
  new RegExp(`(?:^|,\\s*|\\s+)(?:${source})\\s*(?=,|$)`, "i");

function phrasesOf({ name, parameter, spellings }: Keyword): RegExp {
  const value = { number: " \\d+", quality: " [^,]+", land: "", none: "" }[parameter ?? "none"];
  const names = [name, ...spellings].map((words) => words.replace(/[^\w ']/g, "\\$&"));
  return phrasePattern(`(?:${names.join("|")})${value}`);
}

/** Chips for a creature's condition, which is no keyword. */
const conditions = {
  crewed: "a Vehicle attacks or blocks only with a crew",
  tapped: "it neither attacks nor blocks, as when it has crewed a Vehicle",
};

export class KeywordChips {
  readonly #everyday = h("div", { class: "chips" });
  readonly #rare = h("div", { class: "chips" });
  readonly element = h("div", {}, this.#everyday, folded("More keywords", false, this.#rare));
  readonly #field: Field;

  constructor(field: Field) {
    this.#field = field;
  }

  #toggle(phrases: RegExp, words: string): void {
    const text = this.#field.value || "1/1";
    if (phrases.test(text)) this.#field.enter(text.replace(phrases, ""));
    else this.#field.enter(`${text}${/\/\d+$/.test(text) ? "" : ","} ${words}`);
  }

  #conditionChip(name: keyof typeof conditions): HTMLElement {
    const phrases = phrasePattern(name);
    const toggle = () => this.#toggle(phrases, name);
    return chip(name, phrases.test(this.#field.value), toggle, conditions[name]);
  }

  #chip(keyword: Keyword, creature: Creature | undefined): HTMLElement {
    const phrases = phrasesOf(keyword);
    const written = phrases.test(this.#field.value);
    const printed = !written && (creature?.keywords.some((each) => phrases.test(each)) ?? false);
    const toggle = () => {
      if (!printed) this.#toggle(phrases, wordsOf(keyword));
    };
    const made = chip(keyword.name, written || printed, toggle, keyword.meaning);
    made.setAttribute("aria-disabled", String(printed));
    return made;
  }

  show(keywords: readonly Keyword[], creature: Creature | undefined): void {
    const common = everyday.flatMap((name) => keywords.filter((each) => each.name === name));
    const rare = keywords.filter((each) => each.modelled && !common.includes(each));
    fill(
      this.#everyday,
      creature && isVehicle(creature) && this.#conditionChip("crewed"),
      common.map((keyword) => this.#chip(keyword, creature)),
      this.#conditionChip("tapped"),
    );
    fill(
      this.#rare,
      rare.map((keyword) => this.#chip(keyword, creature)),
    );
  }
}
