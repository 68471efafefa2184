// Keeps the screen on during a deal, in a browser that allows it.

export class Awake {
  #lock: Promise<WakeLockSentinel | undefined> | undefined;
  #isWanted = false;

  constructor(leaving: AbortSignal) {
    // The browser lets the lock go whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.#renew(), { signal: leaving });
    leaving.addEventListener("abort", () => this.want(false));
  }

  want(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#renew();
  }

  #renew(): void {
    void this.#lock?.then((lock) => lock?.release());
    const asks = this.#isWanted && !document.hidden && "wakeLock" in navigator;
    this.#lock = asks ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  }
}
