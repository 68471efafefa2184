// What stands around the tabs and the view, in the reader's language.
import { readersLanguage } from "../language/languages.js";
import { shell } from "../language/messages.js";
import { fill } from "../ui/dom.js";
import { languageMenu, linkButton, themeButton } from "./tools.js";

export const part = (id: string) => document.getElementById(id) as HTMLElement;

export function drawFrame(languageChosen: () => void): void {
  document.documentElement.lang = readersLanguage();
  part("games").setAttribute("aria-label", shell.t("Games"));
  part("background").setAttribute("aria-label", shell.t("Work in the background"));
  fill(part("tools"), linkButton(), languageMenu(languageChosen), themeButton());
  fill(
    part("privacy"),
    shell.t(
      "Everything is worked out on this device, and only downloading the cards needs a connection.",
    ),
  );
  fill(part("notice"), shell.t("Licence, sources and trademarks"));
}
