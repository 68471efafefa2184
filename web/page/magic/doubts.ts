// Why an answer is not reliable, in words.
import type { Doubt, ReadBoard } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { verdict } from "../ui/parts.js";
import { capitalised, counted } from "../ui/words.js";
import { everythingOn } from "./board.js";

const mostCauses = 2;

/** What follows the card's name. */
const predicates: Partial<Record<string, (doubt: Doubt) => string>> = {
  unread: () => "has text that was not read",
  fact: ({ side, name }) => `depends on the ${side}'s "${name}"`,
  choice: ({ name }) => `depends on a chosen ${name === "color" ? "colour" : "creature type"}`,
  cost: () => "looks at a mana cost that is not known",
  ward: () => "is taken to be stopped by a ward",
  payment: () => "lets a player pay mana",
  "before-attacks": () => "could matter before attackers are declared",
  x: () => "has an X that was not given",
  "next-turn": () => "has text that later turns leave out",
};

function causeOf(doubt: Doubt): string {
  const predicate = doubt.card && predicates[doubt.kind]?.(doubt);
  return predicate ? `${doubt.card} ${predicate}` : doubt.message;
}

/** Whether the user can settle it by saying something more. */
export const isAsked = ({ kind }: Doubt) => kind === "fact" || kind === "choice";

/** The library's own words for a fact or a choice say how to type it. */
function reasonOf(doubt: Doubt): string {
  return isAsked(doubt) ? `${causeOf(doubt)}: "${doubt.text}"` : capitalised(doubt.message);
}

/** A refusal has no doubts of its own, though a trigger that was not read may allow the move. */
export function doubtsOfRefusal({ board, doubts = [] }: ReadBoard): Doubt[] {
  const ofText = everythingOn(board).flatMap(({ name: card, unread = [] }) =>
    unread.map((text) => {
      const message = `${card} has text that was not read: "${text.replaceAll("\n", " ")}"`;
      return { kind: "unread", card, text, message };
    }),
  );
  return [...doubts, ...ofText];
}

/** The causes in one line. It is nothing for a reliable answer. */
export function causes(doubts: readonly Doubt[] = []): Child {
  const all = [...new Set(doubts.map(causeOf))];
  const rest = all.length - mostCauses;
  const shown = [...all.slice(0, mostCauses), ...(rest > 0 ? [counted(rest, "more reason")] : [])];
  return all.length > 0 && h("p", { class: "causes" }, `${capitalised(shown.join("; "))}.`);
}

export const unreliable = (words: string) =>
  h("span", { class: "unreliable" }, icon("warning"), words);

/** A verdict that owns up to any doubt before it says anything else. */
export function honestVerdict(doubts: readonly Doubt[] = [], words: string, ...support: Child[]) {
  if (doubts.length === 0) return verdict(words, support);
  return h(
    "div",
    {},
    h("h2", { class: "verdict" }, unreliable("Not reliable: "), words),
    causes(doubts),
    h("p", { class: "support" }, support),
  );
}

/** Every reason in full. `remedy` gives a way to settle one, which comes once for a fact. */
export function doubtPanel(doubts: readonly Doubt[] = [], remedy?: (doubt: Doubt) => Child): Child {
  const groups = new Map<string, Doubt[]>();
  for (const doubt of [...doubts.filter(isAsked), ...doubts.filter((each) => !isAsked(each))]) {
    const { kind, side, name, card, message } = doubt;
    const key = JSON.stringify(kind === "fact" ? [side, name] : [card, side, message]);
    groups.set(key, [...(groups.get(key) ?? []), doubt]);
  }
  const item = (group: Doubt[]) =>
    h(
      "li",
      {},
      [...new Set(group.map(reasonOf))].map((reason) => h("p", {}, reason)),
      group[0] && remedy?.(group[0]),
    );
  const list = h("ul", {}, [...groups.values()].map(item));
  const title = h("h2", {}, "Why it is not reliable");
  return groups.size > 0 && h("section", { class: "panel stack close doubts" }, title, list);
}
