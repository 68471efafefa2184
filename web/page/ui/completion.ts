// Turns a text field into a combobox whose suggestions come from the library.
import { Latest } from "../engine/latest.js";
import { fill, h, newId, type Child } from "./dom.js";
import type { Field } from "./field.js";

export interface Suggestion {
  /** The field's whole text once this is chosen. */
  value: string;
  label: Child;
}

export type Suggest = (typed: string, signal: AbortSignal) => Promise<Suggestion[]>;

class Completion {
  readonly #input: HTMLInputElement;
  readonly #suggest: Suggest;
  readonly #list = h("ul", { class: "suggestions", role: "listbox", id: newId() });
  readonly #latest = new Latest();
  #shown: Suggestion[] = [];
  #active = -1;

  constructor(input: HTMLInputElement, suggest: Suggest) {
    this.#input = input;
    this.#suggest = suggest;
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", this.#list.id);
    this.#list.setAttribute("aria-label", "Suggestions");
    input.after(this.#list);
    input.addEventListener("input", (event) => event.isTrusted && void this.#look());
    input.addEventListener("keydown", (event) => this.#press(event));
    input.addEventListener("blur", () => this.#close());
    // Otherwise the field would lose the focus, and the list close, before a click lands.
    this.#list.addEventListener("mousedown", (event) => event.preventDefault());
    this.#close();
  }

  async #look(): Promise<void> {
    const signal = this.#latest.next();
    const typed = this.#input.value;
    this.#list.setAttribute("data-busy", "");
    // Text that cannot be completed is refused by the question itself.
    const found = typed.trim() ? await this.#suggest(typed, signal).catch(() => []) : [];
    if (!signal.aborted)
      this.#show(found.filter(({ value }) => found.length > 1 || value !== typed));
  }

  #show(suggestions: Suggestion[], active = -1): void {
    this.#shown = suggestions;
    this.#active = active;
    const options = suggestions.map((suggestion, place) => {
      const attributes = {
        role: "option",
        id: `${this.#list.id}-${place}`,
        "aria-selected": place === active,
        onclick: () => this.#choose(suggestion),
      };
      return h("li", attributes, suggestion.label);
    });
    fill(this.#list, options);
    this.#list.removeAttribute("data-busy");
    this.#list.hidden = options.length === 0;
    this.#input.setAttribute("aria-expanded", String(options.length > 0));
    this.#input.setAttribute("aria-activedescendant", options[active]?.id ?? "");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  #close(): void {
    this.#latest.cancel();
    this.#show([]);
  }

  #choose(suggestion: Suggestion): void {
    this.#input.value = suggestion.value;
    this.#close();
    this.#input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #press(event: KeyboardEvent): void {
    const count = this.#shown.length;
    const active = this.#shown[this.#active];
    if (event.key === "Enter" && !active) this.#close();
    if (this.#shown.length === 0) return;
    if (event.key === "ArrowDown") this.#show(this.#shown, (this.#active + 1) % count);
    else if (event.key === "ArrowUp") this.#show(this.#shown, (active ? this.#active : count) - 1);
    else if (event.key === "Enter" && active) this.#choose(active);
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  }
}

export function completed(field: Field<HTMLInputElement>, suggest: Suggest) {
  new Completion(field.control, suggest);
  return field;
}
