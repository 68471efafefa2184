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

let retry = 0;

export function replaceAddress(address: string, leaving: AbortSignal): void {
  clearTimeout(retry);
  if (leaving.aborted) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than about ten changes a second.
    retry = setTimeout(() => replaceAddress(address, leaving), 1000);
  }
}
