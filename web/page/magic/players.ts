// A player's bar on the board: the totals, the lands, and what has been said of them.
import type { Combat } from "../../package/src/magic/answers.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { button } from "../ui/parts.js";
import { capitalised } from "../ui/words.js";
import { landsText, momentLines, nouns, type Board, type Role } from "./board.js";

export function total(before: number, after = before): Child {
  const change = [h("span", { "aria-hidden": true }, " → "), spoken(" to "), h("em", {}, after)];
  return h("b", {}, before, after !== before && change);
}

function details(board: Board, role: Role): Child {
  const { mana, hand = [] } = board[role];
  const parts = [
    landsText(board[role]),
    ...board[role].facts.map(({ name, count }) => `${name}: ${count}`),
    mana && `mana: ${mana}`,
    hand.length > 0 && `hand: ${hand.map(({ name }) => name).join(", ")}`,
    ...(role === "attacker" ? momentLines(board) : []),
  ].filter(Boolean);
  return parts.length > 0 && h("small", {}, parts.join(" · "));
}

interface Players {
  board: Board;
  combat: Combat | undefined;
  titles?: Record<Role, string>;
}

interface PlayerMoves {
  edit: () => void;
  add: () => void;
}

function controls(role: Role, totals: Child, on: PlayerMoves): Child {
  const names = { "data-key": `add ${role}`, "aria-label": `Add ${nouns[role]}` };
  return [
    h(
      "button",
      { class: "plain totals", "data-key": role, onclick: on.edit },
      totals,
      icon("edit"),
    ),
    button("Add", "plus", on.add, names),
  ];
}

export function playerBar(
  { board, combat, titles }: Players,
  role: Role,
  on: PlayerMoves | undefined,
): HTMLElement {
  const { life, poison } = board[role];
  const title = titles?.[role] ?? capitalised(role);
  const poisoned = combat?.[`${role}_poison`] ?? poison;
  const totals = [
    h("span", {}, on && spoken(`${title}: `), total(life, combat?.[`${role}_life`]), " life"),
    poisoned > 0 && h("span", {}, total(poison, poisoned), " poison"),
  ];
  return h(
    "div",
    { class: `player ${role}` },
    h("h2", {}, title),
    on ? controls(role, totals, on) : h("p", { class: "row totals" }, totals),
    details(board, role),
  );
}
