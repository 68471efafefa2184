// Where each game and each view was left, so that its tab leads back to the same question.
import { fitted, readAddress } from "./address.js";
import { tabStore } from "./settings.js";

export interface Bookmark {
  /** Whole, even if it is too long for the address bar. */
  address: string;
  mark: string | undefined;
}

export function setBookmark(path: string, { address, mark }: Bookmark): void {
  tabStore.set(`address.${path}`, address);
  tabStore.set(`mark.${path}`, mark ?? "");
  tabStore.set(`replaced.${path}`, location.hash);
}

/** What the address bar stands for. A reload keeps the address from before what was typed last. */
export function arrival(path: string, reloaded: boolean): Bookmark {
  const address = tabStore.get(`address.${path}`);
  const mark = typeof history.state === "string" ? history.state : undefined;
  const isBehind = reloaded && tabStore.get(`replaced.${path}`) === location.hash;
  if (address && (isBehind || fitted(address) === location.hash))
    return { address, mark: mark ?? (tabStore.get(`mark.${path}`) || undefined) };
  return { address: location.hash, mark };
}

/** The question that a view was left with, if it has been opened. */
export const lastQuestion = (path: string) =>
  readAddress(tabStore.get(`address.${path}`) ?? "").query;

export const setLastView = (game: string, path: string) => tabStore.set(`view.${game}`, path);

/** Where the tab of a game, or of a view, leads. */
export function tabAddress(gameOrPath: string): string {
  const path = tabStore.get(`view.${gameOrPath}`) ?? gameOrPath;
  return fitted(tabStore.get(`address.${path}`) ?? `#${path}`);
}
