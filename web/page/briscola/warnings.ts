import type { Contents } from "../../package/src/host.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import type { Child } from "../ui/dom.js";
import { warningList } from "../ui/warnings.js";

/** The other questions name the deck that is drawn, which would settle the record's doubts in silence. */
export async function recordWarnings(
  file: Contents,
  asking: Asking,
  game?: string,
): Promise<Child> {
  return warningList((await referee.ask(briscola.replay({ file, game }), asking)).warnings);
}
