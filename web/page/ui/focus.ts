// Keeping the focus while the page is drawn again. A control is known again by its `data-key`, or
// else by its kind and its name.

const controls = "a, button, input, select, summary, textarea, [tabindex]";

function identityOf(control: Element): string {
  const label = (control as Partial<HTMLInputElement>).labels?.[0] ?? control;
  const name = control.getAttribute("aria-label") ?? label.textContent;
  return control.getAttribute("data-key") ?? `${control.tagName} ${name}`;
}

function takesFocus(control: Element | undefined): boolean {
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  return control === document.activeElement;
}

export function focusKey(within: Element, key: string): boolean {
  const all = [...within.querySelectorAll(controls)];
  return takesFocus(all.find((control) => identityOf(control) === key));
}

/** The control has gone, so its container has the focus: Tab goes on from there, and it may return. */
function hold(container: Element, key: string): void {
  if (container.matches(controls) && !container.hasAttribute("data-holds-focus")) {
    return void takesFocus(container);
  }
  const release = () => {
    container.removeAttribute("tabindex");
    container.removeAttribute("data-holds-focus");
  };
  container.setAttribute("tabindex", "-1");
  container.setAttribute("data-holds-focus", key);
  if (takesFocus(container)) container.addEventListener("blur", release, { once: true });
  else release();
}

/** Notes the focus, if it is in `container`. The function that it returns puts the focus back. */
export function noteFocus(container: Element): () => void {
  const focused = document.activeElement;
  if (!focused || !container.contains(focused)) return () => undefined;
  const key = focused.getAttribute("data-holds-focus") ?? identityOf(focused);
  const isControl = !focused.hasAttribute("data-holds-focus");
  return () => {
    if ((isControl && takesFocus(focused)) || focusKey(container, key)) return;
    hold(container, key);
  };
}
