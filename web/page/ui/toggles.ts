// A row of chips that is a part of a form.
import { fill, h } from "./dom.js";
import type { Choices } from "./field.js";
import { chip } from "./parts.js";

export class Toggles {
  readonly element: HTMLElement;
  readonly #choices;
  readonly #isExclusive;
  #chosen: string[];

  /** Of `given`, it takes what is among its choices. */
  constructor(label: string, choices: Choices, given: readonly string[], isExclusive = false) {
    this.element = h("div", { class: "chips", role: "group", "aria-label": label });
    this.#choices = choices;
    this.#isExclusive = isExclusive;
    this.#chosen = given.filter((word) => choices.some(([value]) => value === word));
    this.#draw();
  }

  get chosen(): readonly string[] {
    return this.#chosen;
  }

  /** The form does not hear of it. */
  clear(): void {
    this.#chosen = [];
    this.#draw();
  }

  #toggle(value: string): void {
    const others = this.#isExclusive ? [] : this.#chosen.filter((each) => each !== value);
    this.#chosen = this.#chosen.includes(value) ? others : [...others, value];
    this.#draw();
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #draw(): void {
    const chips = this.#choices.map(([value, label]) =>
      chip(label, this.#chosen.includes(value), () => this.#toggle(value)),
    );
    fill(this.element, chips);
  }
}
