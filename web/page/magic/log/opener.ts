// Choosing or dropping the log, and where to find it.
import { copyButton } from "../../ui/copy.js";
import { h, type Child } from "../../ui/dom.js";
import { fileButton, onFileDrop } from "../../ui/files.js";
import { button, folded, row } from "../../ui/parts.js";
import { openExample, openLog } from "./session.js";

const paths = {
  Windows: String.raw`%USERPROFILE%\AppData\LocalLow\Wizards Of The Coast\MTGA\Player.log`,
  macOS: "~/Library/Logs/Wizards Of The Coast/MTGA/Player.log",
};

function directions(): Child {
  const entry = ([system, path]: [string, string]) => [
    h("dt", {}, system),
    h("dd", {}, h("code", {}, path), copyButton("Copy", path, `Copy the path on ${system}`)),
  ];
  return [
    h("dl", { class: "facts paths" }, Object.entries(paths).map(entry)),
    h(
      "p",
      { class: "support" },
      'It has games only if "Detailed Logs (Plugin Support)" is ticked in Arena, under Options and ',
      "then Account. Each start of Arena begins a new log, and keeps the last as Player-prev.log.",
    ),
  ];
}

export class Opener {
  readonly element: HTMLElement;
  readonly #directions = folded("Where Arena keeps its log", true, directions());

  constructor(leaving: AbortSignal) {
    this.element = h(
      "section",
      { class: "panel stack close opener", "aria-label": "Log" },
      row(
        fileButton("Choose a log", openLog),
        button("Example", undefined, openExample),
        h("p", {}, "Or drop Player.log here, gzipped or not. It never leaves this browser."),
      ),
      this.#directions,
    );
    onFileDrop(this.element, leaving, openLog);
  }

  showDirections(areNeeded: boolean): void {
    this.#directions.open = areNeeded;
  }
}
