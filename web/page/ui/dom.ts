// Making elements. Strings only ever become text nodes or attribute values, never markup.
import { noteFocus } from "./focus.js";

export type Child = Node | string | number | false | null | undefined | readonly Child[];

type Listeners = {
  [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => void;
};
type Attributes = Listeners & Record<string, unknown>;

function nodesOf(child: Child): (Node | string)[] {
  if (child === false || child === null || child === undefined) return [];
  if (child instanceof Node) return [child];
  return typeof child === "object" ? child.flatMap(nodesOf) : [String(child)];
}

function setAttribute(element: HTMLElement | SVGElement, name: string, value: unknown): void {
  if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
  else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (value === true) element.setAttribute(name, "");
  else if (typeof value === "string" || typeof value === "number") {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
}

function complete<Made extends HTMLElement | SVGElement>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  for (const node of nodesOf(children)) element.append(node);
  return element;
}

/** An HTML element. `onclick` and its kin add listeners, and `--name` sets a CSS property. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return complete(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return complete(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

/** Replaces an element's contents, and keeps the focus as near as it can to where it was. */
export function fill(element: Element, ...children: Child[]): void {
  const restoreFocus = noteFocus(element);
  element.replaceChildren();
  for (const node of nodesOf(children)) element.append(node);
  restoreFocus();
}

/** Words for a screen reader alone. */
export const spoken = (...words: Child[]) => h("span", { class: "spoken" }, words);

let idsMade = 0;
export const newId = () => `id${++idsMade}`;
