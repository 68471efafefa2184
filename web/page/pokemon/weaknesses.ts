import type { Counters, Hit, Weaknesses } from "../../package/src/pokemon/answers.js";
import { pokemon, type Kind } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { valuesOf } from "../ui/field.js";
import { live } from "../ui/live.js";
import { folded, notes, panel, row, table, tableRow, verdict } from "../ui/parts.js";
import { withOperands } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import { capitalised, listed, signed } from "../ui/words.js";
import { Rules, nameField } from "./fields.js";
import { formatField } from "./formats.js";
import { figure, heatOf, speciesLabel, typeLabel, typeLabels } from "./heat.js";

function summary({ target, multipliers }: Weaknesses): Child {
  const worst = Math.max(...Object.values(multipliers));
  const types = Object.keys(multipliers).filter((type) => multipliers[type] === worst);
  const name = target.name ?? capitalised(target.types.join("/"));
  const extras = [target.ability, target.item, target.tera && `Tera ${target.tera}`].filter(
    Boolean,
  );
  const words =
    worst > 1 ? `${name} takes ×${figure(worst)} from ${listed(types)}` : `${name} has no weakness`;
  return verdict(words, typeLabels(target.types), extras.join(", "));
}

/** The hardest hits first. */
function heatTiles({ multipliers }: Weaknesses): HTMLElement {
  const tiles = Object.entries(multipliers)
    .sort(([, a], [, b]) => b - a)
    .map(([type, value]) =>
      h("li", { class: heatOf(value) }, typeLabel(type), " ", h("b", {}, `×${figure(value)}`)),
    );
  return h("ul", { class: "heat-tiles", "aria-label": "Damage taken from each type" }, tiles);
}

function hitPanel(hit: Hit): HTMLElement {
  return panel(
    `${hit.move ?? capitalised(hit.type ?? "")}: ×${figure(hit.multiplier)}`,
    notes(hit.steps ?? []),
  );
}

function countersPanel({ counters }: Counters, attackerAbility: boolean): Child {
  const rows = counters.map((one) =>
    tableRow(
      [speciesLabel(one), one.ability && [" ", h("small", {}, one.ability)]],
      [signed(one.margin)],
    ),
  );
  const key = [
    "Each uses its own ability, if it can have only one.",
    attackerAbility && " The attacker's ability above does not count here.",
  ];
  return (
    rows.length > 0 &&
    panel(
      "Best against it, on types and abilities",
      h("p", { class: "support" }, key),
      table("Counters", ["Pokémon", "Margin"], rows),
    )
  );
}

export const weaknessesView: View = {
  id: "weaknesses",
  title: "Weaknesses",
  lead: "What hits a Pokémon hardest?",
  example: { target: "Heatran" },
  open(visit) {
    const rules = new Rules(visit.query);
    const field = (option: string, label: string, kind: Kind, placeholder = "") =>
      nameField(label, visit.query.get(option), {
        rules,
        kind,
        place: { option: `--${option}` },
        placeholder,
      });
    const named = {
      target: field("target", "Pokémon or types", "pokemon", "Gyarados, or water/flying"),
      ability: field("ability", "Ability", "ability"),
      item: field("item", "Item", "item"),
      tera: field("tera", "Tera type", "type"),
      move: field("move", "Move", "move", "Freeze-Dry"),
      "attacker-ability": field(
        "attacker-ability",
        "Attacker's ability",
        "ability",
        "Mold Breaker",
      ),
    };
    const { target, ability, item, tera, move, "attacker-ability": attackerAbility } = named;
    const format = formatField(visit.query, "Counters from the whole dex");
    const extras = [item, tera, move, attackerAbility, format];
    return live(visit, {
      form: [
        row(target.element, ability.element),
        folded("Item, Tera, move, generation", extras.some(({ given }) => given) || rules.inUse, [
          row(item.element, tera.element),
          row(move.element, attackerAbility.element),
          format.element,
          rules.element,
        ]),
      ],
      fields: [...Object.values(named), format, rules.generation],
      query: () => ({ ...valuesOf(named), format: format.value, ...rules.query }),
      async answer(asking) {
        if (!target.given)
          return h("p", { class: "empty" }, "Name a Pokémon, or one or two types.");
        const held = {
          ...rules.options,
          ability: ability.given,
          item: item.given,
          tera: tera.given,
        };
        const options = { ...held, attackerAbility: attackerAbility.given };
        const taken = await withOperands(
          [target],
          referee.ask(pokemon.weaknesses(target.value, options), asking),
        );
        const strike = pokemon.hit(move.value, target.value, { ...options, explain: true });
        const hit = move.given && (await withOperands([move, target], referee.ask(strike, asking)));
        const best = pokemon.counters(target.value, { ...held, format: format.given, top: 5 });
        return [
          summary(taken),
          warningList(taken.warnings),
          hit && hitPanel(hit),
          h("div", { class: "panel stack" }, heatTiles(taken), notes(taken.notes)),
          countersPanel(
            await withOperands([target], referee.ask(best, asking)),
            Boolean(attackerAbility.given),
          ),
        ];
      },
    });
  },
};
