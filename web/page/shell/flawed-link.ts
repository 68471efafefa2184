// Half a question can have a sound-looking answer, so a flawed link is not opened unasked.
import { h, type Child } from "../ui/dom.js";
import { button, row, verdict } from "../ui/parts.js";
import type { Address } from "./address.js";

const words = {
  "cut-off": [
    "This link is cut off",
    "Its end was lost on the way here. Copy the whole link, or ask for it again.",
  ],
  "too-long": [
    "This link has no question in it",
    "The question was too long for a link. Ask for it as text, or as a file.",
  ],
};

export function flawedLink(
  flaw: NonNullable<Address["flaw"]>,
  openAnyway: (() => void) | undefined,
  leave: () => void,
): Child {
  const [title, remedy] = words[flaw];
  return h(
    "section",
    { class: "panel stack" },
    h("div", { role: "alert" }, verdict(title, remedy)),
    row(
      button("Go on without it", undefined, leave, { class: "primary" }),
      openAnyway && button("Open what is left", undefined, openAnyway),
    ),
  );
}
