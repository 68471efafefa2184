// The URL's fragment is #GAME/VIEW?QUESTION. A fragment never reaches a server.
import type { Query } from "./view.js";

export function searchParams(query: Query): URLSearchParams {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    typeof values === "string"
      ? values
        ? [[name, values]]
        : []
      : values.map((one) => [name, one]),
  );
  return new URLSearchParams(pairs);
}

/** An empty question keeps its "?", which tells it from no question at all. */
export const addressOf = (path: string, query: Query) =>
  `#${path}?${searchParams(query).toString()}`;

export function currentAddress() {
  const [, game, view, query] = /^#?([^/?]*)\/?([^?]*)(\?.*)?$/s.exec(location.hash) ?? [];
  return { game, view, query: query === undefined ? undefined : new URLSearchParams(query) };
}

/** Browsers refuse addresses some times longer. Past it, the question is left out. */
const longestAddress = 200_000;
let retry = 0;

export function replaceAddress(address: string, leaving: AbortSignal): void {
  clearTimeout(retry);
  if (leaving.aborted) return;
  const fits = address.length <= longestAddress;
  try {
    history.replaceState(null, "", fits ? address : address.slice(0, address.indexOf("?") + 1));
  } catch {
    // Safari refuses more than about ten changes a second.
    retry = setTimeout(() => replaceAddress(address, leaving), 1000);
  }
}
