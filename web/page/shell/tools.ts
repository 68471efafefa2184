// The masthead's controls.
import { chooseLanguage, languages, readersLanguage } from "../language/languages.js";
import { shell } from "../language/messages.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { readAddress } from "./address.js";
import { saveSetting, setting } from "./settings.js";

export function themeButton(): HTMLElement {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const button = h(
    "button",
    { class: "plain", "aria-label": shell.t("Dark theme") },
    icon("theme"),
  );
  const show = () => {
    root.dataset.theme = setting("theme") || systemTheme();
    button.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  };
  button.addEventListener("click", () => {
    const wanted = root.dataset.theme === "dark" ? "light" : "dark";
    saveSetting("theme", wanted === systemTheme() ? "" : wanted);
    show();
  });
  system.onchange = show;
  show();
  return button;
}

/** Shows the language's code. The menu lies unseen over it, so that the masthead fits a phone. */
export function languageMenu(chosen: () => void): HTMLElement {
  const current = readersLanguage();
  const options = Object.entries(languages).map(([code, { name }]) =>
    h("option", { value: code, lang: code, selected: code === current }, name),
  );
  const menu = h("select", { "aria-label": shell.t("Language"), "data-key": "language" }, options);
  menu.addEventListener("change", () => {
    chooseLanguage(menu.value);
    chosen();
  });
  const code = h("span", { "aria-hidden": true }, current.toUpperCase());
  return h("span", { class: "language" }, icon("language"), code, menu);
}

export function linkButton(): HTMLElement {
  const label = h("span", { "aria-live": "polite" }, shell.t("Copy link"));
  async function copy() {
    try {
      const fits = readAddress(location.hash).flaw !== "too-long";
      if (fits) await navigator.clipboard.writeText(location.href);
      fill(label, fits ? shell.t("Link copied") : shell.t("Too long for a link"));
    } catch {
      fill(label, shell.t("Copy the address bar"));
    }
    label.classList.add("outcome");
    setTimeout(() => {
      label.classList.remove("outcome");
      fill(label, shell.t("Copy link"));
    }, 2500);
  }
  return h("button", { class: "plain", onclick: () => void copy() }, icon("link"), label);
}
