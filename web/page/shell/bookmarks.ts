// Where each game and each view was left, so that its tab and Back lead to the question as it stands.
import { fitted, readAddress } from "./address.js";
import { tabStore } from "./settings.js";

/** A link begins a bookmark. All the entries of the history that go on from it share that one. */
export interface Bookmark {
  /** What those entries hold as their state. */
  id: string;
  /** Whole, even if it is too long for the address bar. */
  address: string;
  mark: string | undefined;
}

export function setBookmark(path: string, { id, address, mark }: Bookmark): void {
  tabStore.set(`address.${id}`, address);
  tabStore.set(`mark.${id}`, mark ?? "");
  tabStore.set(`bookmark.${path}`, id);
}

function bookmarkOf(id: unknown): Bookmark | undefined {
  if (typeof id !== "string") return undefined;
  const address = tabStore.get(`address.${id}`);
  return address ? { id, address, mark: tabStore.get(`mark.${id}`) || undefined } : undefined;
}

const lastBookmark = (path: string) => bookmarkOf(tabStore.get(`bookmark.${path}`));

/** What the address bar stands for. After Back or a reload it may be behind what was typed last. */
export function arrival(path: string): Bookmark {
  const last = lastBookmark(path);
  const byTab = last && fitted(last.address) === location.hash ? last : undefined;
  const byLink = { id: String(Math.random()), address: location.hash, mark: undefined };
  return bookmarkOf(history.state) ?? byTab ?? byLink;
}

/** The question that a view was left with, if it has been opened. */
export const lastQuestion = (path: string) => readAddress(lastBookmark(path)?.address ?? "").query;

export const setLastView = (game: string, path: string) => tabStore.set(`view.${game}`, path);

/** Where the tab of a game, or of a view, leads. */
export function tabAddress(gameOrPath: string): string {
  const path = tabStore.get(`view.${gameOrPath}`) ?? gameOrPath;
  return fitted(lastBookmark(path)?.address ?? `#${path}`);
}
