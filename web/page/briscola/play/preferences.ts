// The settings that count at once, also in the middle of a game.
import type { State } from "../../../package/src/briscola/answers.js";
import type { Level } from "../../../package/src/briscola/questions.js";
import { t } from "../../language/messages.js";
import { saveSetting, setting } from "../../shell/settings.js";
import { h, type Child } from "../../ui/dom.js";
import { checkbox, choiceField } from "../../ui/field.js";
import { row } from "../../ui/parts.js";
import { patternField } from "../pattern.js";
import { hasComputerPartner, isTalkWanted, wantTalk } from "./talk.js";

const levels = (): [Level, string][] => [
  ["beginner", t("Beginner")],
  ["easy", t("Easy")],
  ["medium", t("Medium")],
  ["hard", t("Hard")],
  ["expert", t("Expert")],
];

const levelNamed = (name: string | null | undefined) =>
  levels().find(([each]) => each === name)?.[0];

/** The last level that the user chose. A game from a link or a file has its own. */
const ownLevel = () => levelNamed(setting("briscola.level")) ?? "expert";

export class Preferences {
  readonly element: HTMLElement;
  readonly #level = choiceField(t("Level"), ownLevel(), levels());
  readonly #quick = checkbox(t("Play without pauses"), setting("briscola.quick") === "yes");
  readonly #talk = checkbox(t("I may ask my partner what it holds"), isTalkWanted());

  constructor(changed: () => void, buttons: Child) {
    this.#level.control.oninput = () => void saveSetting("briscola.level", this.#level.value);
    this.#talk.element.hidden = true;
    const oninput = () => {
      saveSetting("briscola.quick", this.isQuick ? "yes" : "");
      wantTalk(this.#talk.control.checked);
      changed();
    };
    this.element = h(
      "div",
      { class: "panel stack", oninput },
      row(this.#level.element, patternField()),
      this.#talk.element,
      this.#quick.element,
      row(buttons),
    );
  }

  get level(): Level {
    return levelNamed(this.#level.value) ?? ownLevel();
  }

  /** Takes a game's level, or else the user's own. */
  setLevel(name?: string | null): void {
    this.#level.value = levelNamed(name) ?? ownLevel();
  }

  get isQuick(): boolean {
    return this.#quick.control.checked;
  }

  show(state: State): void {
    this.#talk.element.hidden = !hasComputerPartner(state);
  }
}
