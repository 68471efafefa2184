// Small pieces that every game uses.
import { h, type Child } from "./dom.js";
import { icon, type IconName } from "./icons.js";
import { capitalised } from "./words.js";

export const panel = (title: Child, ...body: Child[]) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), body);

/** The answer itself, in large type, and a line that supports it. */
export const verdict = (words: Child, ...support: Child[]) =>
  h("div", {}, h("h2", { class: "verdict" }, words), h("p", { class: "support" }, support));

export const row = (...parts: Child[]) => h("div", { class: "row" }, parts);

export const folded = (title: string, open: boolean, ...body: Child[]) =>
  h("details", { open }, h("summary", {}, title), h("div", { class: "stack" }, body));

export function notes(lines: readonly string[], draw = (line: string): Child => line): Child {
  const items = lines.map((line) => h("li", {}, draw(capitalised(line))));
  return items.length > 0 && h("ul", { class: "notes" }, items);
}

export function button(label: string, mark: IconName | undefined, onclick: () => void, more = {}) {
  return h(
    "button",
    { type: "button", "data-key": label, onclick, ...more },
    mark && icon(mark),
    label,
  );
}

export const submitButton = (label: string) =>
  h("button", { class: "primary", type: "submit" }, label);

/** A button that is on or off, and shows a tick when it is on. */
export function chip(label: string, on: boolean, toggle: () => void, title?: string) {
  return button(label, on ? "check" : undefined, toggle, {
    class: "chip",
    "aria-pressed": on,
    title,
  });
}

const toneMarks = { good: "check", warn: "warning", bad: "close" } as const;

export const badge = (tone: keyof typeof toneMarks, words: string) =>
  h("span", { class: `badge ${tone}` }, icon(toneMarks[tone]), words);

export const proof = (proven: boolean) =>
  proven ? badge("good", "Proven best") : badge("warn", "Best found, not proven");

/** A table that scrolls sideways by itself where it is wider than the screen. */
export function table(label: string, headings: Child[], rows: Child, kind = "list") {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  return h(
    "div",
    { class: "scroller", role: "region", "aria-label": label, tabindex: 0 },
    h("table", { class: kind }, h("thead", {}, head), h("tbody", {}, rows)),
  );
}

export const tableRow = (heading: Child, cells: Child[]) =>
  h(
    "tr",
    {},
    h("th", { scope: "row" }, heading),
    cells.map((cell) => h("td", {}, cell)),
  );
