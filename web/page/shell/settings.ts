// Small things that the page remembers. A browser may refuse storage, and then they last one visit.
const unsaved = new Map<string, string>();

export function setting(name: string): string | undefined {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`arbitro.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether the value will outlast the visit. */
export function saveSetting(name: string, value: string): boolean {
  try {
    localStorage.setItem(`arbitro.${name}`, value);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
