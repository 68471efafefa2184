import type { Duel, Duellist } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import { addressOf } from "../shell/address.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { live } from "../ui/live.js";
import { table, verdict } from "../ui/parts.js";
import { Rules, nameField } from "./fields.js";
import { figure, heatOf, typeLabel, typeLabels } from "./heat.js";

function working(one: Duellist, other: Duellist, score: number, wins: boolean): HTMLElement {
  const attacks = one.attacks ?? [];
  const cell = (value: number) => h("td", { class: heatOf(value) }, figure(value));
  const rows = attacks.map(({ type, factors, multiplier }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, typeLabel(type)),
      factors.map(cell),
      h("td", { class: "product" }, figure(multiplier)),
    ),
  );
  const mean = `the mean of ${attacks.map(({ multiplier }) => figure(multiplier)).join(" and ")}`;
  return h(
    "div",
    { class: wins ? "panel stack duellist winner" : "panel stack duellist" },
    h(
      "header",
      {},
      h("h2", {}, one.name, " ", h("small", {}, `#${one.number}`)),
      wins && h("span", { class: "badge good" }, icon("check"), "Wins"),
      typeLabels(one.types),
    ),
    table(
      `${one.name} attacking`,
      ["Attacks", ...other.types.map(typeLabel), "In all"],
      rows,
      "heat working",
    ),
    h(
      "p",
      { class: "score" },
      "Score ",
      h("b", {}, score),
      " ",
      attacks.length > 1 && h("small", {}, mean),
    ),
  );
}

function answerOf({ side, scores, pokemon: [first, second] }: Duel): Child {
  const [high, low] = [Math.max(...scores), Math.min(...scores)];
  const winner = [undefined, first, second][side];
  return [
    winner
      ? verdict(`${winner.name} wins`, `It scores ${high} to ${low}, on types alone.`)
      : verdict("A tie", `Each scores ${high}, on types alone.`),
    h(
      "div",
      { class: "pair" },
      working(first, second, scores[0], side === 1),
      working(second, first, scores[1], side === 2),
    ),
    h(
      "p",
      {},
      "A duel leaves out stats, moves, items and abilities. For the chance to win with those, ",
      h(
        "a",
        { href: addressOf("pokemon/battle", { a: first.name, b: second.name }) },
        "solve it in Battle",
      ),
      ".",
    ),
  ];
}

export const duelView: View = {
  id: "duel",
  title: "Duel",
  lead: "Which Pokémon wins on types?",
  example: { a: "Venusaur", b: "Charizard" },
  open(visit) {
    const rules = new Rules(visit.query);
    const naming = { rules, placeholder: "A name or a number" };
    const a = nameField("First Pokémon", visit.query.get("a"), {
      ...naming,
      place: { operand: 1 },
    });
    const b = nameField("Second Pokémon", visit.query.get("b"), {
      ...naming,
      place: { operand: 2 },
    });
    return live(visit, {
      form: [a.element, b.element, rules.element],
      fields: [a, b, rules.generation],
      query: () => ({ a: a.value, b: b.value, ...rules.query }),
      async answer(asking) {
        if (!a.given || !b.given) return h("p", { class: "empty" }, "Name two Pokémon.");
        const question = pokemon.duel(a.value, b.value, { ...rules.options, explain: true });
        return answerOf(await referee.ask(question, asking));
      },
    });
  },
};
