import type { Battle, WinChance } from "../../package/src/pokemon/answers.js";
import { pokemon, type BattleOptions } from "../../package/src/pokemon/questions.js";
import { askInDrafts } from "../engine/drafts.js";
import type { Asking } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField, numberField, valuesOf, type Choices } from "../ui/field.js";
import { live } from "../ui/live.js";
import { row } from "../ui/parts.js";
import { battleAnswer } from "./battle-answer.js";
import { isSettled } from "./bounds.js";
import { GameMenu } from "./formats.js";
import { SetField } from "./set-field.js";

/** After these comes the library's own. Between teams a budget is for each of many battles. */
const budgets = {
  first: 10_000,
  sets: [50_000, 200_000, 800_000, 3_000_000],
  teams: [50_000, 200_000, 600_000],
};

/** A search that left some of its budget is over. Between teams, a hard battle need not matter. */
function isLast(battle: Battle, budget: number): boolean {
  return battle.nodes < budget || (battle.teams && isSettled(battle) && budget > budgets.first);
}

async function solve(
  [first, second]: readonly [string, string],
  options: BattleOptions,
  asking: Asking,
  showDraft: (draft: Child) => void,
): Promise<Child> {
  let budget: number | undefined = budgets.first;
  let was: WinChance = { win: 0.5, bounds: [0, 1] };
  const question = () => pokemon.battle(first, second, { ...options, budget });
  const after = (battle: Battle) => {
    const spent = budget;
    if (!spent || isLast(battle, spent)) return undefined;
    budget = budgets[battle.teams ? "teams" : "sets"].find((next) => next > spent);
    return question();
  };
  const show = (draft: Battle) => {
    showDraft(battleAnswer(draft, was, true));
    was = draft;
  };
  const battle = await askInDrafts({ first: question(), after, show }, asking);
  return battleAnswer(battle, was, false);
}

const teraChoices: Choices = [
  ["", "Neither"],
  ["both", "Both"],
  ["first", "The first"],
  ["other", "The second"],
];

export const battleView: View = {
  id: "battle",
  title: "Battle",
  lead: "Who wins with the best play?",
  example: { a: "Primarina", b: "Raging Bolt", format: "gen91v1" },
  open(visit) {
    const { query } = visit;
    const game = new GameMenu(
      query,
      ({ generation, champions, doubles }) => generation === 9 && !champions && !doubles,
    );
    const hint = "A name, an export or a team";
    const a = new SetField("First Pokémon", query.get("a"), 1, game, hint);
    const b = new SetField("Second Pokémon", query.get("b"), 2, game, hint);
    const terastallize = choiceField("May Terastallize", query.get("terastallize"), teraChoices, {
      option: "--terastallize",
    });
    const turns = numberField("Turn limit", query.get("turns"), "None", { option: "--turns" });
    return live(visit, {
      form: [game.field.element, a.element, b.element, row(terastallize.element, turns.element)],
      fields: [...a.fields, ...b.fields, game.field, terastallize, turns],
      query: () => ({
        a: a.value,
        b: b.value,
        ...game.options,
        ...valuesOf({ terastallize, turns }),
      }),
      async answer(asking, showDraft) {
        if (!a.value || !b.value)
          return h("p", { class: "empty" }, "Name or paste two Pokémon, or two teams.");
        const options = {
          ...game.options,
          terastallize: terastallize.given as BattleOptions["terastallize"],
          turns: turns.given,
        };
        return solve([a.value, b.value], options, asking, showDraft);
      },
    });
  },
};
