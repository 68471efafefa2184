// The URL's fragment is #GAME/VIEW?v=2&QUESTION&end, so a link that has `v` and no `end` has lost
// its tail. Version 1.0.0 wrote neither. A fragment never reaches a server.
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
  `#${path}?${searchParams({ v: "2", ...query }).toString()}&end`;

export interface Address {
  game: string;
  view: string;
  query: URLSearchParams | undefined;
  /** Why the question is not all there. */
  flaw: "cut-off" | "too-long" | undefined;
}

function flawOf(search: string, query: URLSearchParams): Address["flaw"] {
  if (query.has("too-long")) return "too-long";
  if (query.has("v")) return query.has("end") ? undefined : "cut-off";
  const endsInsideAnEscape = /%[0-9a-f]?$|%[c-f][0-9a-f]$/i.test(search);
  return endsInsideAnEscape ? "cut-off" : undefined;
}

/** A link that is copied out of a sentence may bring the punctuation after its last word. */
const unpunctuated = (search: string) => search.replace(/([?&](?:end|too-long))\b[^&]*$/, "$1");

export function readAddress(fragment: string): Address {
  const [, game = "", view = "", search] = /^#?([^/?]*)\/?([^?]*)(\?.*)?$/s.exec(fragment) ?? [];
  if (search === undefined) return { game, view, query: undefined, flaw: undefined };
  const query = new URLSearchParams(unpunctuated(search));
  const flaw = flawOf(search, query);
  query.delete("v");
  query.delete("end");
  return { game, view, query, flaw };
}

/** Browsers refuse addresses some times longer. */
const longestAddress = 200_000;

/** The address as the browser is given it: a question that is too long is left out. */
export const fitted = (address: string) =>
  address.length <= longestAddress ? address : `${address.split("?", 1).join()}?too-long`;

/** Gives the function with which one visit changes its address, and names its bookmark there. */
export function addressWriter(bookmarkId: string, leaving: AbortSignal) {
  let written = location.hash;
  let retry = 0;
  function write(address: string): void {
    clearTimeout(retry);
    // The address changes a moment before the page hears that the user has left.
    if (leaving.aborted || location.hash !== written) return;
    try {
      history.replaceState(bookmarkId, "", address);
      written = location.hash;
    } catch {
      // Safari refuses more than about ten changes a second.
      retry = setTimeout(() => write(address), 1000);
    }
  }
  // The bookmark is named at once: a reload that has begun keeps the state that it found.
  write(written);
  return (address: string) => write(fitted(address));
}
