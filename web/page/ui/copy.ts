import { t } from "../language/messages.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** A button that puts `text` on the clipboard. `name` tells a screen reader what that is. */
export function copyButton(label: string, text: string, name = label): HTMLElement {
  const words = h("span", { "aria-live": "polite" }, label);
  const tell = (outcome: string) => {
    fill(words, outcome);
    setTimeout(() => fill(words, label), 2500);
  };
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      tell(t("Copied"));
    } catch {
      tell(t("Not allowed here"));
    }
  }
  const attributes = { type: "button", class: "plain copy", "aria-label": name };
  return h("button", { ...attributes, onclick: () => void copy() }, icon("copy"), words);
}
