// A field that adds texts to a list, in which each is a chip that takes it out again.
import type { Asking } from "../engine/engine.js";
import { Activity } from "./activity.js";
import { fill, h, spoken } from "./dom.js";
import { withButton, type Field } from "./field.js";
import { icon } from "./icons.js";

export interface Listing {
  field: Field<HTMLInputElement>;
  /** The words on the field's button. */
  action: string;
  leaving: AbortSignal;
  /** Gives the whole list as the library reads it, or throws its refusal. */
  read(texts: string[], asking: Asking): Promise<readonly string[]>;
  changed?: (texts: readonly string[]) => void;
}

export class ListField {
  readonly element: HTMLElement;
  readonly field: Field<HTMLInputElement>;
  readonly #listing: Listing;
  readonly #activity: Activity;
  readonly #chips = h("div", { class: "chips" });
  #texts: readonly string[] = [];

  constructor(listing: Listing, texts: readonly string[] = []) {
    this.#listing = listing;
    this.field = listing.field;
    this.#activity = new Activity(listing.leaving, [this.field]);
    const control = withButton(this.field, listing.action, () => void this.add());
    this.element = h("div", { class: "stack close" }, control, this.#chips, this.#activity.element);
    this.texts = texts;
  }

  get texts(): readonly string[] {
    return this.#texts;
  }

  set texts(texts: readonly string[]) {
    const chip = (text: string, place: number) => {
      const attributes = {
        type: "button",
        class: "chip entry",
        onclick: () => this.#remove(place),
      };
      return h("button", attributes, spoken("Remove "), text, icon("close"));
    };
    this.#texts = texts;
    fill(this.#chips, texts.map(chip));
    this.#chips.hidden = texts.length === 0;
  }

  /** Takes in what is typed, if anything is. False if that is refused. */
  async add(): Promise<boolean> {
    const typed = this.field.given;
    this.#activity.stop();
    if (!typed) return true;
    const end = await this.#activity.run(undefined, async (asking) => {
      const texts = await this.#listing.read([...this.#texts, typed], asking);
      this.field.value = "";
      this.#change(texts);
    });
    return end === "done";
  }

  #remove(place: number): void {
    this.field.element.querySelector("button")?.focus(); // the chip is about to go
    this.#change(this.#texts.filter((_, at) => at !== place));
  }

  #change(texts: readonly string[]): void {
    this.texts = texts;
    this.#listing.changed?.(texts);
  }
}
