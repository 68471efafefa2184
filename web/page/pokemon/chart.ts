import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { Rules } from "./fields.js";
import { heatMap, multiplierCell, typeLabel } from "./heat.js";

export const chartView: View = {
  id: "chart",
  title: "Chart",
  lead: "The type chart of any generation.",
  example: {},
  open(visit) {
    const rules = new Rules(visit.query);
    return live(visit, {
      form: rules.element,
      fields: [rules.generation],
      query: () => rules.query,
      async answer(asking) {
        const { generation, types, rows } = await referee.ask(pokemon.chart(rules.options), asking);
        const lines = types.map((type, place) => ({
          heading: typeLabel(type),
          cells: (rows[place] ?? []).map(multiplierCell),
        }));
        const key = `Generation ${generation}. Each row attacks each column; a blank is ×1.`;
        return h(
          "div",
          { class: "panel stack tight" },
          h("p", { class: "support" }, key),
          heatMap("Type chart", "Attack", types.map(typeLabel), lines, "chart"),
        );
      },
    });
  },
};
