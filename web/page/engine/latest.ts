/** A line of questions of which only the newest matters. */
export class Latest {
  #current = new AbortController();
  readonly #leaving: AbortSignal | undefined;

  constructor(leaving?: AbortSignal) {
    this.#leaving = leaving;
    leaving?.addEventListener("abort", () => this.cancel());
  }

  /** Abandons the question before, and gives the signal for a new one. */
  next(): AbortSignal {
    this.cancel();
    if (!this.#leaving?.aborted) this.#current = new AbortController();
    return this.#current.signal;
  }

  cancel(): void {
    this.#current.abort();
  }
}
