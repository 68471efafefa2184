import type { Child } from "../ui/dom.js";
import type { IconName } from "../ui/icons.js";

/** A view's question as it stands in the URL. A list repeats its name; "" is left out. */
export type Query = Record<string, string | readonly string[]>;

export interface Visit {
  /** The link's question, or the view's example when the link has none. */
  query: URLSearchParams;
  /** What the view left with this address, when Back, a reload or a tab has led to it again. */
  mark: string | undefined;
  /** Puts the question in the URL. The mark stays in this tab, so a link has none. */
  remember: (query: Query, mark?: string) => void;
  /** Remembers the question whenever the user leaves a field, the view or the page. */
  watch: (query: () => Query, mark?: string) => void;
  /** Aborts when the user goes to another view. */
  leaving: AbortSignal;
}

/** A translated view gives `title` and `lead` by getters, since the language may change. */
export interface View {
  id: string;
  title: string;
  /** One line that says what the view answers. */
  lead: string;
  example: Query;
  open(visit: Visit): Child;
}

export interface Game {
  id: IconName;
  title: string;
  /** Whether its views speak the reader's language. If not, they are in English. */
  isTranslated?: true;
  views: [View, ...View[]];
}
