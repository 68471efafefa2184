// Half a question can have a sound-looking answer, so a flawed link is not opened unasked.
import { readersLanguage } from "../language/languages.js";
import { shell } from "../language/messages.js";
import { h, type Child } from "../ui/dom.js";
import { button, row, verdict } from "../ui/parts.js";
import type { Address } from "./address.js";

function wordsOf(flaw: Address["flaw"]) {
  if (flaw === "cut-off") {
    return verdict(
      shell.t("This link is cut off"),
      shell.t("Its end was lost on the way here. Copy the whole link, or ask for it again."),
    );
  }
  return verdict(
    shell.t("This link has no question in it"),
    shell.t("The question was too long for a link. Ask for it as text, or as a file."),
  );
}

export function flawedLink(
  flaw: NonNullable<Address["flaw"]>,
  openAnyway: (() => void) | undefined,
  leave: () => void,
): Child {
  return h(
    "section",
    { class: "panel stack", lang: readersLanguage() },
    h("div", { role: "alert" }, wordsOf(flaw)),
    row(
      button(shell.t("Go on without it"), undefined, leave, { class: "primary" }),
      openAnyway && button(shell.t("Open what is left"), undefined, openAnyway),
    ),
  );
}
