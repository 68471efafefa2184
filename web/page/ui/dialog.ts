import { t } from "../language/messages.js";
import { h, newId, type Child } from "./dom.js";
import { noteFocus } from "./focus.js";
import { icon } from "./icons.js";

/** Opens a modal form. It stays open until `submit` closes it or the user leaves. */
export function openDialog(title: string, body: Child, submit: () => void): HTMLDialogElement {
  const view = document.getElementById("view") as HTMLElement;
  const restoreFocus = noteFocus(view);
  const heading = h("h2", { id: newId() }, title);
  const dialog = h("dialog", { "aria-labelledby": heading.id });
  const close = {
    type: "button",
    class: "plain",
    "aria-label": t("Close"),
    onclick: () => dialog.close(),
  };
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  dialog.append(
    h(
      "form",
      { class: "stack", onsubmit },
      h("header", {}, heading, h("button", close, icon("close"))),
      body,
    ),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    restoreFocus(); // the opener may have been drawn again meanwhile
  });
  view.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>("input, textarea, select, [autofocus]")?.focus();
  return dialog;
}
