// Small things that the page remembers. A browser may refuse storage, and then they last one visit.
class Store {
  readonly #unsaved = new Map<string, string>();
  readonly #kind;

  constructor(kind: "localStorage" | "sessionStorage") {
    this.#kind = kind;
  }

  get(name: string): string | undefined {
    try {
      return this.#unsaved.get(name) ?? window[this.#kind].getItem(`arbitro.${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns whether the value will outlast the visit. */
  set(name: string, value: string): boolean {
    try {
      window[this.#kind].setItem(`arbitro.${name}`, value);
      this.#unsaved.delete(name);
      return true;
    } catch {
      this.#unsaved.set(name, value);
      return false;
    }
  }
}

const lasting = new Store("localStorage");

export const setting = (name: string) => lasting.get(name);
export const saveSetting = (name: string, value: string) => lasting.set(name, value);

/** What outlasts a reload, but is this tab's alone. */
export const tabStore = new Store("sessionStorage");
