// Labelled controls, each with a place beneath it for a refusal.
import type { Place } from "../../package/src/errors.js";
import { t } from "../language/messages.js";
import { fill, h, newId, type Child } from "./dom.js";
import { icon } from "./icons.js";
import { capitalised } from "./words.js";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** On the screen, and under no bar or pinned panel. */
function isInSight(element: Element): boolean {
  const { left, width, top, bottom } = element.getBoundingClientRect();
  const isSeenAt = (y: number) => element.contains(document.elementFromPoint(left + width / 2, y));
  return isSeenAt(top + 1) && isSeenAt(bottom - 1);
}

/** The page never moves under a user who is typing. */
function reveal(element: Element): void {
  element.closest("details")?.setAttribute("open", "");
  if (document.activeElement?.matches(":read-write") || isInSight(element)) return;
  element.scrollIntoView({ block: "center" });
}

/** A line that says why a question was refused. It is empty, and unseen, the rest of the time. */
export class RefusalLine {
  readonly element = h("p", { class: "refusal", id: newId(), role: "alert" });
  #words: string | undefined;

  /** The same words come into view again, but are not read out again. */
  show(message: string | undefined, remedy?: Child): void {
    const words = message && capitalised(message);
    if (words !== this.#words) {
      fill(this.element, words && [icon("warning"), h("span", {}, words, remedy)]);
    }
    this.#words = words;
    if (words) reveal(this.element);
  }
}

function selectLine(area: HTMLTextAreaElement, number: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  area.blur();
  area.setSelectionRange(start, start);
  area.focus(); // scrolls to a caret, but not to a selection
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
}

/** A text area shows no line numbers, so a refusal that names one leads to it. */
function lineButton(control: Control, number: number | undefined): Child {
  if (!number || !(control instanceof HTMLTextAreaElement)) return false;
  const onclick = () => selectLine(control, number);
  return h(
    "button",
    { type: "button", onclick },
    t("Go to line {number}", { number: String(number) }),
  );
}

export class Field<Kind extends Control = Control> {
  readonly control: Kind;
  readonly element: HTMLElement;
  /** What the field gives, such as an option. A refusal is its own when its place has all of this. */
  place: Place | undefined;
  readonly #refusal = new RefusalLine();

  constructor(label: string, control: Kind, place?: Place) {
    this.control = control;
    this.place = place;
    control.id = newId();
    control.setAttribute("aria-describedby", this.#refusal.element.id);
    this.element = h(
      "div",
      { class: "field" },
      h("label", { for: control.id }, label),
      h("div", { class: "control" }, control),
      this.#refusal.element,
    );
  }

  get value(): string {
    return this.control.value.trim();
  }

  /** The value, or nothing for an empty field. */
  get given(): string | undefined {
    return this.value || undefined;
  }

  set value(text: string) {
    this.control.value = text;
  }

  /** Sets the value as if the user had, so that the form hears of it. */
  enter(text: string): void {
    this.value = text;
    this.announce();
  }

  /** Makes the form ask its question again. */
  announce(): void {
    this.control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  refuse(message: string | undefined, line?: number): void {
    this.#refusal.show(message, lineButton(this.control, line));
    this.control.setAttribute("aria-invalid", String(message !== undefined));
  }
}

export function valuesOf(fields: Record<string, Field>): Record<string, string> {
  return Object.fromEntries(Object.entries(fields).map(([name, { value }]) => [name, value]));
}

const verbatim = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

export function textField(label: string, value: string | null, placeholder = "", place?: Place) {
  return new Field(label, h("input", { ...verbatim, type: "text", value, placeholder }), place);
}

/** The library reads the number, so that it is the one to refuse it. */
export function numberField(label: string, value: string | null, usual: string, place: Place) {
  const field = textField(label, value, usual, place);
  field.control.inputMode = "numeric";
  field.element.classList.add("number");
  return field;
}

export function areaField(
  label: string,
  value: string | null,
  rows: number,
  place: Place,
  placeholder = "",
) {
  return new Field(label, h("textarea", { ...verbatim, rows, placeholder }, value), place);
}

export type Choices = readonly (readonly [value: string, label: string])[];

/** A link's value that is not among the choices is kept, for the library to judge. */
export function setChoices(select: HTMLSelectElement, choices: Choices, value: string | null) {
  const known = !value || choices.some(([each]) => each === value);
  const all: Choices = known ? choices : [...choices, [value, value]];
  fill(
    select,
    all.map(([each, label]) => h("option", { value: each, selected: each === value }, label)),
  );
}

export function choiceField(label: string, value: string | null, choices: Choices, place?: Place) {
  const select = h("select");
  setChoices(select, choices, value);
  return new Field(label, select, place);
}

/** A field with a button of its own, which Enter presses in place of sending any form around it. */
export function withButton(field: Field<HTMLInputElement>, label: string, act: () => void) {
  field.control.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.defaultPrevented) return;
    event.preventDefault();
    act();
  });
  const press = { type: "button", onclick: act };
  field.control.parentElement?.append(h("button", press, label));
  field.element.classList.add("with-button");
  return field.element;
}

export function checkbox(label: string, checked: boolean) {
  const control = h("input", { type: "checkbox", checked });
  return { control, element: h("label", { class: "checkbox" }, control, label) };
}
