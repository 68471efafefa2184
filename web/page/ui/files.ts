// Opening the user's files, and saving them.
import { encodingOf } from "../../package/src/streams.js";
import { t } from "../language/messages.js";
import { h } from "./dom.js";
import type { Field } from "./field.js";
import { icon } from "./icons.js";
import { wordsFor } from "./wordings.js";

/** A button that opens the file chooser. */
export function fileButton(label: string, chosen: (file: File) => void): HTMLElement {
  const input = h("input", { type: "file", hidden: true });
  // A form that heard of the choice would ask again, and its answer would wipe the file's refusal.
  input.addEventListener("input", (event) => event.stopPropagation());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) chosen(file);
    input.value = ""; // so that the same file can be chosen again
  });
  return h(
    "span",
    {},
    h("button", { type: "button", onclick: () => input.click() }, icon("open"), label),
    input,
  );
}

/** Takes a file that is dropped anywhere on the page, and outlines `target` while one is over it. */
export function onFileDrop(target: Element, signal: AbortSignal, dropped: (file: File) => void) {
  const hear = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // or the browser would show the file in the page's place
    target.classList.toggle("dropping", event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) dropped(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, hear, { signal });
  }
}

const smallFileLimit = 1 << 20;

/** The bytes of a record, a board or a team. Past 1 MB, or unreadable, it is refused. */
export async function smallFile(file: File): Promise<Uint8Array> {
  if (file.size > smallFileLimit)
    throw new Error(t("{file} is over 1 MB long", { file: file.name }));
  return new Uint8Array(await file.arrayBuffer());
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Error(t('this file is not UTF-8 text; in a spreadsheet, save as "CSV UTF-8"'));
  }
}

/** A button that fills a field from a file, or leaves that to `take`. */
export function openButton(
  label: string,
  field: Field,
  take: (text: string, name: string) => void = (text) => field.enter(text),
): HTMLElement {
  return fileButton(label, (file) => {
    smallFile(file)
      .then(textOf)
      .then(
        (text) => take(text, file.name),
        (error) => field.refuse(wordsFor(error)),
      );
  });
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
