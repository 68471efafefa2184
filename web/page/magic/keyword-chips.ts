// Chips that write a keyword into a creature's text, or take it out again.
import type { Creature, Keyword } from "../../package/src/magic/answers.js";
import { fill, h } from "../ui/dom.js";
import type { Field } from "../ui/field.js";
import { chip, folded } from "../ui/parts.js";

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

function phrasesOf({ name, parameter, spellings }: Keyword): RegExp {
  const value = { number: " \\d+", quality: " [^,]+", land: "", none: "" }[parameter ?? "none"];
  const names = [name, ...spellings].map((words) => words.replace(/[^\w ']/g, "\\$&"));
  return new RegExp(`(?:^|,\\s*|\\s+)(?:${names.join("|")})${value}\\s*(?=,|$)`, "i");
}

export class KeywordChips {
  readonly #everyday = h("div", { class: "chips" });
  readonly #rare = h("div", { class: "chips" });
  readonly element = h("div", {}, this.#everyday, folded("More keywords", false, this.#rare));
  readonly #field: Field;

  constructor(field: Field) {
    this.#field = field;
  }

  #chip(keyword: Keyword, creature: Creature | undefined): HTMLElement {
    const phrases = phrasesOf(keyword);
    const written = phrases.test(this.#field.value);
    const printed = !written && (creature?.keywords.some((each) => phrases.test(each)) ?? false);
    const toggle = () => {
      const text = this.#field.value || "1/1";
      if (phrases.test(text)) this.#field.enter(text.replace(phrases, ""));
      else if (!printed)
        this.#field.enter(`${text}${/\/\d+$/.test(text) ? "" : ","} ${wordsOf(keyword)}`);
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
      common.map((keyword) => this.#chip(keyword, creature)),
    );
    fill(
      this.#rare,
      rare.map((keyword) => this.#chip(keyword, creature)),
    );
  }
}
