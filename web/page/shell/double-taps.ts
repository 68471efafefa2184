// A double tap acts once. What its second half would press is often not what the first one did, since
// the page has been drawn again in between, so it is stopped here, before any view hears of it.

export const doubleTapMs = 400;
const withinPixels = 24;
const pressable = "button, a, summary, label, [type=checkbox], [role=option]";

const isPressable = ({ target }: Event) => target instanceof Element && target.closest(pressable);

function isCloseTo(first: MouseEvent, second: MouseEvent): boolean {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < doubleTapMs && apart < withinPixels;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

export function ignoreSecondTaps(): void {
  const first = { capture: true };
  let byMouse = true;
  let acted: MouseEvent | undefined;
  let isSecond = false;

  // A mouse counts its own clicks, but a finger's count is always 1 in Safari.
  const press = (event: MouseEvent) => {
    isSecond = acted !== undefined && isCloseTo(acted, event) && (!byMouse || event.detail > 1);
    if (isSecond) swallow(event); // or the focus would move
  };
  const click = (event: MouseEvent) => {
    if (event.detail === 0) return; // from the keyboard, or from a script
    if (isSecond) swallow(event);
    else acted = isPressable(event) ? event : undefined;
    isSecond = false;
  };
  const key = (event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter" && isPressable(event)) swallow(event);
  };
  addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"), first);
  addEventListener("mousedown", press, first);
  addEventListener("click", click, first);
  addEventListener("keydown", key, first);
}
