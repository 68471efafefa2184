import type { Damage, MoveDamage, Participant, Versus } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee, type Asking } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { fill, h, type Child } from "../ui/dom.js";
import { numberField } from "../ui/field.js";
import { live } from "../ui/live.js";
import { notes, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { capitalised } from "../ui/words.js";
import { FieldConditions, fieldName } from "./conditions.js";
import { ContenderForm } from "./contender.js";
import { GameMenu } from "./formats.js";
import { typeLabels } from "./heat.js";
import { bestHit, doubted, hitItem, outcomeOf, sharesOf } from "./hits.js";
import { gearOf, statList } from "./sets.js";

function attackerPanel(set: Participant, hits: MoveDamage[], side: number, opened: Set<string>) {
  const items = hits.map((hit, place) => hitItem(hit, `${side} ${place} ${hit.move}`, opened));
  return h(
    "div",
    { class: "panel stack close" },
    row(h("h2", {}, set.name), typeLabels(set.types)),
    h("small", {}, gearOf(set)),
    statList(set.stats),
    hits.length > 0
      ? h("ul", { class: "hits", "aria-label": `Moves of ${set.name}` }, items)
      : h("p", { class: "empty" }, "It has no move that does damage. Add some under More moves."),
  );
}

function bestOf({ name, moves }: Versus["sides"][number]): string {
  const best = bestHit(moves);
  if (!best?.max) return `${name} does no damage`;
  return `${name}'s ${best.move}: ${outcomeOf(best)}`;
}

function versusAnswer(versus: Versus, opened: Set<string>): Child {
  const { sides, first, reliable, field } = versus;
  const [sooner, later] = first === 2 ? [sides[1], sides[0]] : sides;
  const order = first ? `${sooner.name} moves first` : "Either may move first";
  return [
    verdict(
      doubted(reliable, bestOf(sides[0])),
      `${bestOf(sides[1])}. ${order} at the same priority, with a Speed of ${sooner.speed} to ${later.speed}.`,
    ),
    field.length > 0 && row(field.map((word) => h("span", { class: "badge" }, fieldName(word)))),
    warningList(versus.warnings),
    h(
      "div",
      { class: "pair" },
      sides.map((side, place) => attackerPanel(side, side.moves, place, opened)),
    ),
    notes(versus.notes),
  ];
}

function lineAnswer(damage: Damage, opened: Set<string>): Child {
  opened.add(`0 0 ${damage.move}`);
  return [
    verdict(
      doubted(damage.reliable, capitalised(outcomeOf(damage))),
      `${damage.move} does ${sharesOf(damage)} to ${damage.defender.name}.`,
    ),
    warningList(damage.warnings),
    attackerPanel(damage.attacker, [damage], 0, opened),
    notes([...damage.doubts, ...damage.notes]),
  ];
}

const isLine = (text: string) => !text.includes("\n") && /\s(vs[.\s]|into\s)/i.test(text);

export const damageView: View = {
  id: "damage",
  title: "Damage",
  lead: "Does it knock out, and who moves first?",
  example: { a: "Dragonite", b: "Weavile" },
  open(visit) {
    const { query } = visit;
    const game = new GameMenu(query);
    const level = numberField("Level", query.get("level"), "As set", { option: "--level" });
    level.element.classList.add("level");
    const sides = [new ContenderForm(query, game, 0), new ContenderForm(query, game, 1)] as const;
    const [a, b] = sides;
    const conditions = sides.map(({ standing }) => standing.conditions);
    const field = new FieldConditions(query, ["doubles", "entry", "crit"], conditions);
    const pinned = h("div", { class: "pinned-hits", "aria-hidden": true });
    const notForLines = [a.choices, a.controls, b.element, b.controls, field.element, pinned];
    const opened = new Set<string>();
    const common = () => ({ ...game.options, level: level.given, explain: true });

    async function answer(asking: Asking): Promise<Child> {
      const hasLine = isLine(a.set.value);
      for (const part of notForLines) part.hidden = hasLine;
      if (hasLine)
        return lineAnswer(await referee.ask(pokemon.damage(a.set.value, common()), asking), opened);
      for (const side of sides) await side.clearForAnother(asking);
      if (!a.set.value || !b.set.value || isLine(b.set.value)) {
        fill(pinned);
        return h(
          "p",
          { class: "empty" },
          "Name or paste two Pokémon, or put a calculator's line in the first field.",
        );
      }
      const options = { ...common(), ...field.options, ...a.options, ...b.options };
      const question = pokemon.versus(a.set.value, b.set.value, options);
      const versus = await referee.ask(question, asking).catch((error: unknown) => {
        if (!asking.signal.aborted) fill(pinned);
        throw error;
      });
      a.learn(versus.sides[0]);
      b.learn(versus.sides[1]);
      fill(
        pinned,
        versus.sides.map((side) => h("p", {}, doubted(versus.reliable, bestOf(side)))),
      );
      return versusAnswer(versus, opened);
    }

    return live(visit, {
      form: [
        row(game.field.element, level.element),
        a.element,
        b.element,
        field.element,
        a.controls,
        b.controls,

        pinned,
      ],
      fields: [...a.fields, ...b.fields, game.field, level],
      query: () => ({
        ...a.query,
        ...b.query,
        ...field.query,
        ...game.options,
        level: level.value,
      }),
      answer,
    });
  },
};
