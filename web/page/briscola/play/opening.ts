// Reading a record to play on from it.
import type { State } from "../../../package/src/briscola/answers.js";
import { briscola } from "../../../package/src/briscola/questions.js";
import { ArbitroError } from "../../../package/src/errors.js";
import type { Contents } from "../../../package/src/host.js";
import { referee, type Asking } from "../../engine/engine.js";
import { t } from "../../language/messages.js";
import { smallFile } from "../../ui/files.js";
import { wordsFor } from "../../ui/wordings.js";
import { capitalised } from "../../ui/words.js";
import { seatCount } from "./seats.js";

/** The short forms that the drawings go by. */
export const deck = "french";

function whyUnplayable(state: State): string | undefined {
  if (seatCount(state) > 4) return t("the page plays games of two, three or four");
  if (state.hands.includes(null)) {
    return t("this record holds only one hand, so it can be reviewed but not played on");
  }
  const cards = state.played.length + state.stock + state.hands.flat().length;
  const isWhole = state.turn_up && cards === 40 - (40 % seatCount(state));
  return isWhole ? undefined : t("this record does not start from a whole deal");
}

/** A record's last game, if it can be played on. */
export async function playable(file: Contents, asking: Asking): Promise<State> {
  const state = await referee.ask(briscola.replay({ file, deck }), asking);
  const fault = whyUnplayable(state);
  if (fault) throw new ArbitroError("illegal", fault);
  return state;
}

export interface Opened {
  record: Uint8Array;
  state: State;
}

export async function fromFile(file: File, asking: Asking): Promise<Opened> {
  const record = await smallFile(file);
  return { record, state: await playable(record, asking) };
}

export async function fromLink(
  record: Uint8Array,
  cutOff: boolean,
  asking: Asking,
): Promise<Opened> {
  try {
    return { record, state: await playable(record, asking) };
  } catch (error) {
    const fault = cutOff
      ? t("This link is cut off, so here is your own game.")
      : t("This link's game cannot be opened, so here is your own game.");
    throw new Error(`${fault} ${capitalised(wordsFor(error))}`, { cause: error });
  }
}
