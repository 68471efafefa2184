// The texts that opened files have put out of a field, each behind a chip. They last with the tab.
import { tabStore } from "../shell/settings.js";
import { fill, h } from "./dom.js";
import type { Field } from "./field.js";
import { chip } from "./parts.js";

type Stored = [shown: string, texts: [label: string, text: string][]];

export class KeptTexts {
  readonly element = h("div", { class: "chips kept-texts", role: "group", "aria-label": "Texts" });
  readonly #field;
  readonly #key;
  /** By label. For the one that is shown, the field has the text. */
  readonly #texts;
  #shown;

  constructor(field: Field, key: string) {
    this.#field = field;
    this.#key = `texts.${key}`;
    const stored = tabStore.get(this.#key);
    const [shown, texts]: Stored = stored ? (JSON.parse(stored) as Stored) : ["As typed", []];
    this.#shown = shown;
    this.#texts = new Map(texts);
    this.#draw();
  }

  /** Puts a file's text in the field. One of the same name may have been edited, and is kept too. */
  open(name: string, text: string): void {
    let label = name;
    for (let copy = 2; this.#texts.has(label); copy++) label = `${name} (${copy})`;
    this.#show(label, text);
  }

  #show(label: string, text: string): void {
    if (this.#field.given) this.#texts.set(this.#shown, this.#field.control.value);
    else this.#texts.delete(this.#shown);
    this.#shown = label;
    this.#texts.set(label, "");
    tabStore.set(this.#key, JSON.stringify([label, [...this.#texts]] satisfies Stored));
    this.#draw();
    this.#field.enter(text);
  }

  #draw(): void {
    const chips = [...this.#texts].map(([label, text]) =>
      chip(label, label === this.#shown, () => {
        if (label !== this.#shown) this.#show(label, text);
      }),
    );
    fill(this.element, chips);
    this.element.hidden = chips.length < 2;
  }
}
