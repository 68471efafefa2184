// The library's data folder, which holds the card index, kept between visits in IndexedDB.
import { keepFiles } from "./engine.js";
import type { Files } from "./messages.js";

async function transact<Result>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("arbitro", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error ?? new Error("no storage"));
  });
  return new Promise<Result>((resolve, reject) => {
    const transaction = database.transaction("files", mode);
    const request = act(transaction.objectStore("files"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new Error("no storage"));
  }).finally(() => database.close());
}

export interface Kept {
  files: Files;
  /** What the files came from, in words. */
  source: string;
}

let current: Promise<Kept | undefined> | undefined;

/** Hands what an earlier visit kept to the engines. A browser that refuses storage has kept none. */
export function restoreKept(): Promise<Kept | undefined> {
  current ??= transact(
    "readonly",
    (store) => store.get("data") as IDBRequest<Kept | undefined>,
  ).then(
    (kept) => {
      keepFiles(kept?.files ?? {});
      return kept;
    },
    () => undefined,
  );
  return current;
}

/** Returns whether the change will outlast the visit. */
export async function replaceKept(kept: Kept | undefined): Promise<boolean> {
  current = Promise.resolve(kept);
  keepFiles(kept?.files ?? {});
  try {
    await transact("readwrite", (store) => store.put(kept, "data"));
    return true;
  } catch {
    return false;
  }
}
