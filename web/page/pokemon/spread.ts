import { ArbitroError } from "../../package/src/errors.js";
import type { Goal, Spread, Stats } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { solver } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { copyButton } from "../ui/copy.js";
import { h, type Child } from "../ui/dom.js";
import { areaField, checkbox, valuesOf, type Field } from "../ui/field.js";
import { live } from "../ui/live.js";
import { folded, notes, panel, proof, row, table, tableRow, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted } from "../ui/words.js";
import { FieldConditions } from "./conditions.js";
import { GameMenu } from "./formats.js";
import { SetField } from "./set-field.js";
import { statNames } from "./sets.js";
import { Standing } from "./standing.js";

const kinds = {
  survive: { label: "Survive", hint: "252+ Atk Choice Band Rillaboom Wood Hammer" },
  ko: { label: "Knock out", hint: "Earthquake vs. 252 HP / 0 Def Heatran" },
  outspeed: { label: "Outspeed", hint: "252+ Spe Great Tusk" },
};

function goalItem({ kind, text, line, clashes }: Goal): HTMLElement {
  return h(
    "li",
    {},
    h("b", {}, `${kinds[kind].label} ${text} `),
    clashes && h("span", { class: "badge bad" }, "Clashes"),
    h("p", { class: "line" }, line),
  );
}

const goalList = (goals: Goal[]) => h("ul", { class: "goals" }, goals.map(goalItem));

function spreadTable(evs: Stats, stats: Stats, unit: string, most: number): HTMLElement {
  const rows = Object.entries(statNames).map(([key, name]) => {
    const [spent, stat] = [evs[key as keyof Stats], stats[key as keyof Stats]];
    const meter = h("span", { class: "meter", "--share": `${(100 * spent) / most}%` });
    return tableRow(name, [[spent, meter], stat]);
  });
  return table("The spread", ["Stat", unit === "EV" ? "EVs" : "Points", "Total"], rows);
}

function clashAnswer({ proven, goals }: Spread, keepsNature: boolean): Child {
  if (!proven)
    return verdict("No spread was found", "The search reached a limit, so there may be one.");
  const clashing = goals.filter(({ clashes }) => clashes);
  const { length } = clashing;
  return [
    verdict(
      length === 1 ? "No spread meets this goal" : `These ${length} goals clash`,
      length > 1 && "Any fewer of them can be met. ",
      keepsNature && "Another nature may do it.",
    ),
    panel("At its best for each", goalList(clashing)),
  ];
}

function answerOf(spread: Spread, hasPoints: boolean, keepsNature: boolean): Child {
  const { set, evs, spent, left = 0, nature, reliable } = spread;
  const unit = hasPoints ? "stat point" : "EV";
  const found = set &&
    evs && [
      verdict(
        `${counted(spent ?? 0, unit)} ${spent === 1 ? "meets" : "meet"} every goal`,
        `${counted(left, "is", "are")} left${nature ? `, and the nature is ${nature}` : ""}.`,
      ),
      row(proof(spread.proven)),
      h(
        "div",
        { class: "pair" },
        panel(
          set.name,
          h("pre", { class: "line" }, set.paste),
          row(copyButton("Copy the set", set.paste)),
        ),
        h("div", { class: "panel" }, spreadTable(evs, set.stats, unit, hasPoints ? 32 : 252)),
      ),
      panel("Goals", goalList(spread.goals)),
    ];
  return [
    !reliable && verdict("Not reliable", spread.doubts.join(" ")),
    found ?? clashAnswer(spread, keepsNature),
    warningList(spread.warnings),
    notes(spread.notes),
  ];
}

/** The goals of a field, each with its line's number. */
const goalsIn = ({ control }: Field) =>
  control.value
    .split("\n")
    .map((text, place) => ({ text, line: place + 1 }))
    .filter(({ text }) => text.trim());

/** The library counts the goals of all three fields together. */
function atItsLine(error: unknown, fields: Field[]): never {
  if (!(error instanceof ArbitroError) || !error.place.goal) throw error;
  const { goal, ...place } = error.place;
  const line = fields.flatMap(goalsIn)[goal - 1]?.line ?? 1;
  const message = error.message.replace(/^goal \d+/, `line ${line}`);
  throw new ArbitroError(error.kind, message, { ...error, place: { ...place, line } });
}

export const spreadView: View = {
  id: "spread",
  title: "Spread",
  lead: "How few EVs meet your goals?",
  example: {
    set: "Heatran",
    survive: "252+ SpA Choice Specs Gholdengo Focus Blast",
    outspeed: "0 Spe Rotom-Wash",
    "choose-nature": "1",
  },
  open(visit) {
    const { query } = visit;
    const game = new GameMenu(query);
    const set = new SetField("Your Pokémon", query.get("set"), 1, game, "A name, or a paste");
    const goal = (kind: keyof typeof kinds) => {
      const { label, hint } = kinds[kind];
      return areaField(label, query.get(kind), 2, { option: `--${kind}` }, hint);
    };
    const goals = { survive: goal("survive"), ko: goal("ko"), outspeed: goal("outspeed") };
    const goalFields = Object.values(goals);
    const nature = checkbox("Choose the nature too", query.has("choose-nature"));
    const standing = new Standing(query, game, "Your", "");
    const field = new FieldConditions(query, ["doubles", "entry"], [standing.conditions]);
    const texts = (own: Field) => goalsIn(own).map(({ text }) => text);
    return live(visit, {
      form: [
        set.element,
        goalFields.map(({ element }) => element),
        h(
          "small",
          {},
          'One goal a line. It may end in "in Sun", "twice" or "15/16". A Speed may be a number.',
        ),
        nature.element,
        game.field.element,
        folded("Stages, status and the field", Boolean(field.query.field) || standing.isInUse, [
          standing.stages,
          standing.conditions.usual,
          standing.rest,
          field.element,
        ]),
      ],
      fields: [...set.fields, ...goalFields, game.field, ...standing.fields],
      query: () => ({
        set: set.value,
        ...valuesOf(goals),
        "choose-nature": nature.control.checked ? "1" : "",
        ...standing.options,
        ...field.query,
        ...game.options,
      }),
      async answer(asking) {
        if (!set.value || !goalFields.some(({ given }) => given))
          return h("p", { class: "empty" }, "Name a Pokémon, and give it a goal.");
        const question = pokemon.spread(set.value, {
          survive: texts(goals.survive),
          ko: texts(goals.ko),
          outspeed: texts(goals.outspeed),
          chooseNature: nature.control.checked,
          ...standing.options,
          ...field.options,
          ...game.options,
        });
        const spread = await solver
          .ask(question, asking)
          .catch((error: unknown) => atItsLine(error, goalFields));

        return answerOf(spread, game.dex.gen === "champions", !nature.control.checked);
      },
    });
  },
};
