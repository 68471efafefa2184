import type { Build, Lineup, Recruit } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { optimiser } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField } from "../ui/field.js";
import { live } from "../ui/live.js";
import { folded, panel, proof, row, table, tableRow, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted, formatted, shortList, signed } from "../ui/words.js";
import { Pool, Rules, nameField } from "./fields.js";
import { typeLabels } from "./heat.js";
import { reportAddress } from "./team-link.js";

const sizes = ["1", "2", "3", "4", "5", "6"].map((size) => [size, size] as const);

const namesOf = ({ team }: Lineup) => team.map(({ name }) => name);

function memberPanel(member: Recruit, opponents: number): HTMLElement {
  const { name, types, answered, answers = [], same_typing } = member;
  return h(
    "li",
    { class: "panel member" },
    h("h3", {}, name),
    typeLabels(types),
    same_typing.length > 0 && h("small", {}, `Or ${shortList(same_typing, 3)}`),
    h(
      "details",
      {},
      h("summary", {}, `Answers ${formatted(answered)}`),
      h("p", {}, answers.join(", ") || "Others do better against everyone."),
    ),
    h("span", { class: "meter", "--share": `${(100 * answered) / opponents}%` }),
  );
}

function answerOf(build: Build, report: string): Child {
  const { team, answered, opponents, margin, unanswered, next = [] } = build;
  const beaten = answered === opponents ? "all" : `${formatted(answered)} of`;
  const others = next.map((lineup) =>
    tableRow(namesOf(lineup).join(", "), [formatted(lineup.answered), signed(lineup.margin)]),
  );
  return [
    verdict(
      `This team beats ${beaten} ${counted(opponents, "opponent")}`,
      `Its best margins add up to ${signed(margin)}, on types alone.`,
    ),
    warningList(build.warnings),
    row(proof(build.proven), h("a", { href: report }, "Report on this team")),
    h(
      "ul",
      { class: "members", "aria-label": "The team" },
      team.map((member) => memberPanel(member, opponents)),
    ),
    unanswered.length > 0 &&
      h(
        "div",
        { class: "panel" },
        folded(
          `${formatted(unanswered.length)} that it does not beat`,
          unanswered.length < 30,
          h("p", {}, unanswered.join(", ")),
        ),
      ),
    others.length > 0 &&
      panel("Next best", table("Next-best teams", ["Team", "Beats", "Margin"], others)),
  ];
}

export const buildView: View = {
  id: "build",
  title: "Build",
  lead: "Build the best team around your picks.",
  example: { with: "Pikachu, Garchomp", "no-legendaries": "1" },
  open(visit) {
    const rules = new Rules(visit.query);
    const pool = new Pool(visit.query, rules);
    const size = choiceField("Team size", visit.query.get("size") ?? "6", sizes, {
      option: "--size",
    });
    const members = nameField("Members that it must have", visit.query.get("with"), {
      rules,
      list: true,
      place: { option: "--with" },
      placeholder: "Nobody",
    });
    return live(visit, {
      form: [members.element, size.element, pool.element],
      fields: [members, size, ...pool.fields],
      query: () => ({ with: members.value, size: size.value, ...pool.query }),
      async answer(asking) {
        const question = pokemon.build({
          ...pool.options,
          with: members.given,
          size: size.value,
          next: 3,
        });
        const build = await optimiser.ask(question, asking);
        const linked = { ...rules.query, format: pool.format };
        return answerOf(build, reportAddress(namesOf(build), pool.opponents, linked));
      },
    });
  },
};
