// A list of which one entry is chosen. As radio buttons, any number of them are one stop of the Tab
// key, and the arrows move among them.
import { h, newId, type Child } from "../../ui/dom.js";

export interface Entry {
  value: number;
  face: Child;
}

export class Picker {
  readonly element: HTMLElement;
  readonly #inputs = new Map<number, HTMLInputElement>();

  /** `picked` also hears whether it was by a mouse or a finger. */
  constructor(
    label: string,
    kind: string,
    entries: readonly Entry[],
    picked: (value: number, byPointer: boolean) => void,
  ) {
    const name = newId();
    const labels = entries.map(({ value, face }) => {
      const onclick = (event: MouseEvent) => picked(value, event.detail > 0);
      const input = h("input", { type: "radio", name, "data-key": `${label} ${value}`, onclick });
      this.#inputs.set(value, input);
      return h("label", {}, input, face);
    });
    const attributes = { class: `picker ${kind}`, role: "radiogroup", "aria-label": label };
    this.element = h("div", attributes, labels);
  }

  /** It scrolls the list to that entry, and leaves the page where it is. */
  show(value: number): void {
    const input = this.#inputs.get(value);
    if (!input) return;
    input.checked = true;
    const [list, entry] = [this.element.getBoundingClientRect(), input.getBoundingClientRect()];
    this.element.scrollTop +=
      Math.min(0, entry.top - list.top) + Math.max(0, entry.bottom - list.bottom);
  }
}
