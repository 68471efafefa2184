// A search that is asked again with ever larger budgets, so that each answer can be shown.
import type { Question } from "../../package/src/question.js";
import { solver, type Asking } from "./engine.js";
import { Latest } from "./latest.js";

export interface Drafts<Answer> {
  first: Question<Answer>;
  /** The question with a larger budget, or nothing if this answer is the last. */
  after(answer: Answer): Question<Answer> | undefined;
  show(draft: Answer): void;
}

/** Gives the last answer or, once it is cancelled, the latest draft. */
export async function askInDrafts<Answer>(drafts: Drafts<Answer>, asking: Asking): Promise<Answer> {
  const asked = new Latest(asking.signal);
  let answer = await solver.ask(drafts.first, { signal: asking.signal });
  for (let next = drafts.after(answer); next; next = drafts.after(answer)) {
    asking.signal.throwIfAborted();
    const signal = asked.next();
    drafts.show(answer);
    asking.drafted?.(() => {
      asked.cancel();
      return true;
    });
    try {
      answer = await solver.ask(next, { signal });
    } catch (error) {
      if (asking.signal.aborted || !signal.aborted) throw error;
      break;
    }
  }
  return answer;
}
