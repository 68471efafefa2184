// What the user must know about the browser's storage.
import { t } from "../../language/messages.js";
import { h, type Child } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { button, row } from "../../ui/parts.js";
import { damagedText, forgetDamaged } from "./notebook.js";

const notice = (words: string, ...buttons: Child[]) =>
  h("div", { class: "warnings" }, h("p", {}, words), buttons);

/** It stays, through any reload, until the user lets the copy go. */
export function damageNotice(forgotten: () => void): Child {
  const forget = () => {
    forgetDamaged();
    forgotten();
  };
  if (!damagedText()) return false;
  return notice(
    t(
      "The table that this browser kept was damaged, so taps may be missing. There is a copy of it.",
    ),
    row(
      button(t("Save the copy"), "save", () => download("briscola-damaged.txt", damagedText())),
      button(t("Discard the copy"), undefined, forget),
    ),
  );
}

export const unsavedNotice = () =>
  notice(t("This browser stores nothing: a reload loses the deal."));
