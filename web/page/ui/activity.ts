// Runs one job at a time, and shows its progress, a Cancel button and any refusal.
import type { Progress } from "../../package/src/host.js";
import type { Asking } from "../engine/engine.js";
import { Latest } from "../engine/latest.js";
import { t } from "../language/messages.js";
import { fill, h } from "./dom.js";
import { RefusalLine, type Field } from "./field.js";
import { noteFocus } from "./focus.js";
import { complaintOf, type Complaint } from "./refusals.js";

/** A job that ends sooner than this shows no progress bar. */
const patienceMs = 250;

export class Activity {
  readonly element: HTMLElement;
  /** Hears that the user has cancelled a job that had no answer so far. */
  cancelled: (() => void) | undefined;
  /** What the last job was refused with, if it was. */
  error: unknown;
  /** Whether the last job was cancelled, and went on with its best answer so far. */
  wasCutShort = false;
  readonly #latest: Latest;
  readonly #fields: readonly Field[];
  readonly #refusal = new RefusalLine();
  readonly #status = h("div", { class: "status", role: "status" });
  #settle: (() => boolean) | undefined;
  #restoreFocus: (() => void) | undefined;

  /** A refusal goes beside the one of `fields` that caused it, or else here. */
  constructor(leaving: AbortSignal, fields: readonly Field[] = []) {
    this.#latest = new Latest(leaving);
    this.#fields = fields;
    this.element = h("div", { class: "activity" }, this.#status, this.#refusal.element);
  }

  get isBusy(): boolean {
    return this.element.hasAttribute("data-busy");
  }

  /** Ends the job before, and returns how this one ended. Without `doing` it cannot be cancelled. */
  async run(
    doing: string | undefined,
    job: (asking: Asking) => Promise<void>,
  ): Promise<"done" | "refused" | "abandoned"> {
    const signal = this.#latest.next();
    const bar = h("progress", { "aria-label": doing });
    const cancel = h("button", { type: "button", onclick: () => this.#cancel() }, t("Cancel"));
    const timer = setTimeout(() => {
      if (doing && !signal.aborted) fill(this.#status, h("span", {}, `${doing}…`), bar, cancel);
    }, patienceMs);
    const progress = ({ done, total }: Progress) => {
      if (total > 0) bar.value = done / total;
    };
    const drafted = (settle: () => boolean) => (this.#settle = settle);
    this.error = this.#settle = undefined;
    this.wasCutShort = false;
    this.#clearStatus();
    this.#restoreFocus = noteFocus(document.getElementById("view") as HTMLElement);
    this.element.setAttribute("data-busy", "");
    try {
      await job({ signal, progress, drafted });
      if (signal.aborted) return "abandoned";
      this.#finish(undefined);
      if (this.wasCutShort) fill(this.#status, t("Cancelled."));
      return "done";
    } catch (error) {
      if (signal.aborted) return "abandoned";
      this.error = error;
      this.#finish(complaintOf(error, this.#fields));
      return "refused";
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends the job because its question has changed. The next one follows soon. */
  outdate(): void {
    this.#latest.cancel();
    this.element.setAttribute("data-busy", "");
  }

  /** Ends the job, and clears what it has shown. */
  stop(): void {
    this.#latest.cancel();
    this.#finish(undefined);
  }

  /** When Cancel goes, the focus returns to what began the job. */
  #clearStatus(): void {
    if (this.#status.contains(document.activeElement)) this.#restoreFocus?.();
    fill(this.#status);
  }

  #cancel(): void {
    this.wasCutShort = this.#settle?.() ?? false;
    if (this.wasCutShort) return;
    this.stop();
    fill(this.#status, t("Cancelled."));
    this.cancelled?.();
  }

  #finish(complaint: Complaint | undefined): void {
    for (const field of this.#fields) {
      if (field === complaint?.field) field.refuse(complaint.words, complaint.line);
      else field.refuse(undefined);
    }
    this.#refusal.show(complaint?.field ? undefined : complaint?.words);
    this.element.removeAttribute("data-busy");
    this.#clearStatus();
  }
}
