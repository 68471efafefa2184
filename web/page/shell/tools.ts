// The masthead's two buttons.
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { readAddress } from "./address.js";
import { saveSetting, setting } from "./settings.js";

export function themeButton(): HTMLElement {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => (system.matches ? "dark" : "light");
  const button = h("button", { class: "plain", "aria-label": "Dark theme" }, icon("theme"));
  const show = () => {
    root.dataset.theme = setting("theme") || systemTheme();
    button.setAttribute("aria-pressed", String(root.dataset.theme === "dark"));
  };
  button.addEventListener("click", () => {
    const wanted = root.dataset.theme === "dark" ? "light" : "dark";
    saveSetting("theme", wanted === systemTheme() ? "" : wanted);
    show();
  });
  system.addEventListener("change", show);
  show();
  return button;
}

export function linkButton(): HTMLElement {
  const label = h("span", { "aria-live": "polite" }, "Copy link");
  async function copy() {
    try {
      const fits = readAddress(location.hash).flaw !== "too-long";
      if (fits) await navigator.clipboard.writeText(location.href);
      fill(label, fits ? "Link copied" : "Too long for a link");
    } catch {
      fill(label, "Copy the address bar");
    }
    setTimeout(() => fill(label, "Copy link"), 2500);
  }
  return h("button", { class: "plain", onclick: () => void copy() }, icon("link"), label);
}
