// The one game that the browser keeps. Another takes its place only with the user's leave.
import type { State } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import { t } from "../language/messages.js";
import { saveSetting, setting } from "../shell/settings.js";
import type { Activity } from "../ui/activity.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { button, row } from "../ui/parts.js";
import { unlessRefused } from "../ui/refusals.js";
import { beforeLastMove } from "./play/take-back.js";

const name = "briscola.game";
const finishedName = "briscola.finished";

export const savedRecord = () => setting(name) ?? "";

const replayed = (file: string, asking: Asking) =>
  unlessRefused(referee.ask(briscola.replay({ file }), asking));

/** The record of the last round that was played to its end. One in play would show both hands. */
export async function finishedRecord(asking: Asking): Promise<string | undefined> {
  const [finished, record] = [setting(finishedName), savedRecord()];
  if (finished || !record) return finished;
  return (await replayed(record, asking))?.finished ? record : undefined;
}

export const keepFinished = (record: string) => saveSetting(finishedName, record);

export const downloadRecord = (record: string) => download("briscola.txt", record);

function isUnderWay(state: State): boolean {
  if (state.finished) return Boolean(state.match?.next_round);
  return beforeLastMove(state) !== undefined || (state.match?.round ?? 1) > 1;
}

type Choice = "replace" | "resume" | "neither";

function askUser(record: string): Promise<Choice> {
  return new Promise((resolve) => {
    const resume = h(
      "button",
      { class: "primary", type: "submit", autofocus: true },
      t("Resume it"),
    );
    const body = [
      h("p", {}, t("This browser keeps one game, and yours is not over.")),
      row(
        resume,
        button(t("Save its record"), "save", () => downloadRecord(record)),
        button(t("Replace it"), undefined, () => end("replace")),
      ),
    ];
    const dialog = openDialog(t("Replace your game?"), body, () => end("resume"));
    const end = (choice: Choice) => {
      resolve(choice);
      dialog.close();
    };
    dialog.addEventListener("close", () => resolve("neither"));
  });
}

export class SavedGame {
  readonly #activity: Activity;
  /** The saved record that the table may write over. Another tab may have saved since. */
  #replaceable: string | undefined;

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  get isOnTable(): boolean {
    return this.#replaceable === savedRecord();
  }

  /** Makes the table's game the one that is kept, or leaves the saved one alone. */
  set isOnTable(is: boolean) {
    this.#replaceable = is ? savedRecord() : undefined;
  }

  follow({ record, finished }: State): void {
    if (!this.isOnTable) return;
    saveSetting(name, record);
    if (finished) keepFinished(record);
    this.#replaceable = record;
  }

  /** What to do about the saved game. The user is asked only when there is something to lose. */
  async choice(): Promise<Choice> {
    const file = savedRecord();
    let state: State | undefined;
    const end = await this.#activity.run(undefined, async (asking) => {
      state = await replayed(file, asking);
    });
    if (end !== "done") return "neither";
    return state && isUnderWay(state) ? askUser(file) : "replace";
  }
}
