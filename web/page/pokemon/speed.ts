import type { Speed, SpeedTier } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { fill, h, type Child } from "../ui/dom.js";
import { areaField } from "../ui/field.js";
import { live } from "../ui/live.js";
import { button, notes, panel, table, tableRow, verdict } from "../ui/parts.js";
import { Toggles } from "../ui/toggles.js";
import { warningList } from "../ui/warnings.js";
import { capitalised, counted } from "../ui/words.js";
import { FieldConditions } from "./conditions.js";
import { GameMenu } from "./formats.js";
import { doubted } from "./hits.js";
import { SetField } from "./set-field.js";

const nearest = 6;
const turns = { before: "Sooner", tie: "Tie", after: "Later" };

function tierRow({ name, how, speed }: Pick<SpeedTier, "name" | "how" | "speed">, moves: string) {
  const made = tableRow([name, " ", h("small", {}, how)], [speed, moves]);
  made.classList.toggle("own", moves === "This set");
  return made;
}

function ladder({ tiers, set, how, speed }: Speed): HTMLElement {
  const rows = tiers.map((tier) => tierRow(tier, turns[tier.moves]));
  const place = tiers.filter(({ moves }) => moves === "before").length;
  const ties = tiers.filter(({ moves }) => moves === "tie").length;
  rows.splice(place, 0, tierRow({ name: set.name, how, speed }, "This set"));
  const list = h("div", { class: "panel stack" });
  const show = (shown: HTMLElement[]) =>
    fill(
      list,
      table("Speeds", ["Pokémon", "Speed", "Moves"], shown),
      shown.length < rows.length && button(`Show all ${tiers.length}`, undefined, () => show(rows)),
    );
  show(rows.slice(Math.max(place - nearest, 0), place + ties + nearest + 1));
  return list;
}

function answerOf(answer: Speed): Child {
  const { set, speed, before, ties, tiers } = answer;
  const variants = answer.variants.map((each) =>
    tableRow(capitalised(each.with), [each.speed, each.before, each.ties, each.after]),
  );
  const headings = ["With", "Speed", "Moves before", "Ties", "After"];
  return [
    verdict(
      doubted(answer.reliable, `${set.name} has a Speed of ${speed}`),
      `Of ${counted(tiers.length, "other")} it moves before ${before}, and ties with ${ties}.`,
    ),
    warningList(answer.warnings),
    ladder(answer),
    panel("With one change", table("Changes", headings, variants)),
    notes(answer.notes),
  ];
}

export const speedView: View = {
  id: "speed",
  title: "Speed",
  lead: "Who moves before you?",
  example: { set: "252+ Spe Garchomp", format: "gen9ou" },
  open(visit) {
    const { query } = visit;
    const game = new GameMenu(query);
    const set = new SetField("Your Pokémon", query.get("set"), 1, game, "A name, or a paste");
    const against = areaField(
      "Against a team",
      query.get("against"),
      3,
      { option: "--against" },
      "The format's usual sets",
    );
    const given = query.get("with")?.split(",") ?? [];
    const toggles = (label: string, choices: Record<string, string>, isExclusive = false) =>
      new Toggles(label, Object.entries(choices), given, isExclusive);
    const stage = toggles("Stage", { "spe+1": "+1", "spe+2": "+2", "spe-1": "−1" }, true);
    const own = toggles("Its own", { scarf: "Choice Scarf", par: "Paralyzed" });
    const sides = toggles("Sides", {
      tailwind: "Tailwind",
      "other-tailwind": "Their Tailwind",
      "ability-on": "Ability is active",
    });
    const chips = [own, stage, sides];
    const field = new FieldConditions(query, [], []);
    return live(visit, {
      form: [
        set.element,
        game.field.element,
        h(
          "div",
          { class: "conditions" },
          chips.map(({ element }) => element),
        ),
        field.element,
        against.element,
      ],
      fields: [...set.fields, game.field, against],
      query: () => ({
        set: set.value,
        with: chips.flatMap(({ chosen }) => chosen).join(","),
        against: against.value,
        ...field.query,
        ...game.options,
      }),
      async answer(asking) {
        if (!set.value) return h("p", { class: "empty" }, "Name a Pokémon.");
        const question = pokemon.speed(set.value, {
          ...game.options,
          ...(against.given && {
            against: "opponents",
            files: { opponents: against.control.value },
          }),
          item: own.chosen.includes("scarf") ? "Choice Scarf" : undefined,
          status: own.chosen.includes("par") ? "par" : undefined,
          boosts: stage.chosen,
          field: [...field.options.field, ...sides.chosen],
        });
        return answerOf(await referee.ask(question, asking));
      },
    });
  },
};
