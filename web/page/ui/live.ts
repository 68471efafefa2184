// A form beside its answer, which follows as the user types.
import type { Asking } from "../engine/engine.js";
import { t } from "../language/messages.js";
import type { Query, Visit } from "../shell/view.js";
import { Activity } from "./activity.js";
import { fill, h, type Child } from "./dom.js";
import type { Field } from "./field.js";

export interface LiveQuestion {
  form: Child;
  /** No part of the question: it goes under the form, or on a phone last. */
  aside?: Child;
  /** Where the form stands on a wide screen: "beside" the answer, unless this says otherwise. */
  layout?: "above";
  fields: readonly Field[];
  query(): Query;
  /** `showDraft` shows an answer so far, while the work goes on. */
  answer(asking: Asking, showDraft: (draft: Child) => void): Promise<Child>;
}

/** A refusal waits for a pause, so that half a name is not called a mistake. */
const typingPauseMs = 300;

/**
 * Calls `update` when a form's fields change: at once for a choice, and at a pause in typing.
 * Returns a function that calls off an update which is waiting.
 */
export function onPause(form: HTMLElement, activity: Activity, update: () => Promise<void>) {
  let timer = 0;
  const after = (delayMs: number) => {
    activity.outdate();
    clearTimeout(timer);
    timer = setTimeout(() => void update(), delayMs);
  };
  form.addEventListener("input", (event) => after(event instanceof InputEvent ? typingPauseMs : 0));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    after(0);
  });
  return () => clearTimeout(timer);
}

export function live(visit: Visit, question: LiveQuestion): HTMLElement {
  const activity = new Activity(visit.leaving, question.fields);
  const form = h("form", { class: "panel stack" }, question.form);
  const answer = h("div", { class: "answer stack" });
  const summary = h("p", { class: "spoken", role: "status" });

  function showDraft(draft: Child) {
    fill(answer, draft);
    answer.classList.add("draft");
  }

  async function update() {
    if (visit.leaving.aborted) return;
    visit.remember(question.query());
    answer.classList.remove("draft");
    const end = await activity.run(t("Working it out"), async (asking) => {
      fill(answer, await question.answer(asking, showDraft));
      answer.classList.remove("draft");
      fill(summary, answer.querySelector(".verdict")?.textContent);
      visit.remember(question.query()); // answering may have shown what else a link needs
    });
    // An answer to an earlier question must not pass for this one's.
    if (end === "refused")
      fill(answer, h("p", { class: "empty" }, t("No answer until that is put right.")));
  }

  activity.cancelled = () =>
    fill(answer, h("button", { onclick: () => void update() }, t("Ask again")));
  onPause(form, activity, update);
  visit.watch(() => question.query());
  void update();
  return h(
    "div",
    { class: question.layout === "above" ? "stack" : "beside" },
    form,
    h(
      "section",
      { class: "answering", "aria-label": t("Answer") },
      activity.element,
      summary,
      answer,
    ),
    question.aside,
  );
}
