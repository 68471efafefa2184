// Work that goes on when the user leaves its view. It is then shown above whichever view is open.
import { fill } from "../ui/dom.js";

const strip = () => document.getElementById("background") as HTMLElement;

/** Only an English view leaves work behind. */
export function showInBackground(element: HTMLElement): void {
  element.lang = "en";
  strip().append(element);
}

/** Clears what has ended, once the user has moved on. */
export function tidyBackground(): void {
  if (!strip().querySelector("[data-busy]")) fill(strip());
}
