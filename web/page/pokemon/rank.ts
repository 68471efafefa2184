import type { Ranked, Ranking } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { fill, h, type Child } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { button, table, tableRow, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted, formatted, shortList } from "../ui/words.js";
import { Pool, Rules } from "./fields.js";
import { speciesLabel } from "./heat.js";

const firstRows = 25;

function rankRow(one: Ranked, opponents: number): HTMLElement {
  const meter = h("span", { class: "meter", "--share": `${(100 * one.wins) / opponents}%` });
  const who = h(
    "span",
    { class: "placed" },
    h("span", { class: "place" }, one.place),
    " ",
    speciesLabel(one),
  );
  return tableRow(who, [[one.wins, meter], one.ties, one.losses]);
}

function answerOf({ ranking, opponents, warnings }: Ranking): Child {
  const wins = ranking[0]?.wins ?? 0;
  const leaders = ranking.filter((one) => one.wins === wins).map(({ name }) => name);
  const list = h("div", { class: "panel stack" });
  const show = (count: number) => {
    const rows = ranking.slice(0, count).map((one) => rankRow(one, opponents));
    const more = () => show(count * 4);
    fill(
      list,
      table("Ranking", ["Pokémon", "Wins", "Ties", "Losses"], rows),
      count < ranking.length &&
        button(`Show more of the ${formatted(ranking.length)}`, undefined, more),
    );
  };
  show(firstRows);
  const words = `${shortList(leaders, 3)} ${leaders.length === 1 ? "beats" : "beat"} the most`;
  return [
    verdict(
      words,
      `${counted(wins, "win")} against ${counted(opponents, "opponent")}, on types alone.`,
    ),
    warningList(warnings),
    list,
  ];
}

export const rankView: View = {
  id: "rank",
  title: "Rank",
  lead: "Who wins the most duels?",
  example: {},
  open(visit) {
    const pool = new Pool(visit.query, new Rules(visit.query));
    return live(visit, {
      form: pool.element,
      fields: pool.fields,
      query: () => pool.query,
      answer: async (asking) => answerOf(await referee.ask(pokemon.rank(pool.options), asking)),
    });
  },
};
