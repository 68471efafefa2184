import { ArbitroError } from "../../package/src/errors.js";
import type { Teams } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import { addressOf } from "../shell/address.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { areaField, checkbox } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { KeptTexts } from "../ui/kept-texts.js";
import { live } from "../ui/live.js";
import { folded, panel } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { Rules } from "./fields.js";
import { formatField } from "./formats.js";
import { teamExample } from "./team-example.js";
import { wholeDex } from "./team-link.js";
import { TeamMenu } from "./team-menu.js";
import { teamReport } from "./team-report.js";

const prompt = (words: string) => h("p", { class: "empty" }, words);

function answerOf({ teams: [team], warnings = [] }: Teams, damage: string | undefined): Child {
  const theirs = warnings.filter(({ place }) => place.option === "--against");
  return [
    warningList(warnings.filter((warning) => !theirs.includes(warning))),
    theirs.length > 0 && panel("About the other team", warningList(theirs)),
    team?.members.length
      ? teamReport(team, damage)
      : prompt("This team has no Pokémon yet. Add some, or choose another team."),
  ];
}

function builtOpponents(names: string) {
  if (names === wholeDex) return { label: "The whole dex", paste: "" };
  return names ? { label: "The build's opponents", paste: names } : undefined;
}

/** Text such as a header alone is no mistake, but a team that has yet to be written. */
function unlessEmpty(error: unknown): undefined {
  const empty = error instanceof ArbitroError && error.code === "empty-paste";
  if (!empty || error.place.option) throw error;
}

export const teamView: View = {
  id: "team",
  title: "Team",
  lead: "Where is your team weak?",
  example: teamExample,
  open(visit) {
    const rules = new Rules(visit.query, "The team's format");
    const format = formatField(visit.query, "The team's own");
    const rows = matchMedia("(width >= 900px)").matches ? 14 : 5;
    const team = areaField("A Showdown export, or a list of names", visit.query.get("team"), rows, {
      operand: 1,
    });
    const against = areaField(
      "Against another team",
      visit.query.get("against"),
      3,
      { option: "--against" },
      "The whole dex",
    );
    const legendaries = checkbox(
      "The swap may bring in a legendary",
      visit.query.has("legendaries"),
    );
    const built = visit.query.get("built") ?? "";
    const builtAgainst = visit.query.get("built-against") ?? "";
    const ours = new TeamMenu(
      team,
      visit.query.get("which"),
      (count) => `Which of the ${count} teams`,
      built ? { label: "Built", paste: built } : undefined,
    );
    const theirs = new TeamMenu(
      against,
      visit.query.get("against-team"),
      (count) => `Which of the ${count} other teams`,
      builtOpponents(builtAgainst),
    );
    const texts = new KeptTexts(team, "pokemon/team");

    async function ask(asking: Asking) {
      const own = await ours.chosen(rules.options, asking);
      const other = await theirs.chosen(rules.options, asking);
      if (!own.paste.trim()) return undefined;
      const opponents = other.paste.trim() && {
        against: "opponents",
        againstTeam: other.number,
        files: { opponents: other.paste },
      };
      const question = pokemon.team(own.paste, {
        ...rules.options,
        ...opponents,
        format: format.given,
        team: own.number,
        noLegendaries: !legendaries.control.checked,
      });
      const answer = await solver.ask(question, asking).catch(unlessEmpty);
      const damage = addressOf("pokemon/grid", {
        team: own.paste,
        which: String(own.number),
        against: other.paste,
        "against-team": String(other.number),
        format: format.value,
        gen: rules.generation.value,
      });
      const hasDamage = !rules.options.inverse && !rules.dex.classic;
      return answer && answerOf(answer, hasDamage ? damage : undefined);
    }

    return live(visit, {
      form: [
        team.element,
        texts.element,
        ours.element,
        against.element,
        theirs.element,
        format.element,
        folded(
          "Open a file, and settings",
          rules.inUse || legendaries.control.checked,
          openButton("Open a team", team, (text, name) => texts.open(name, text)),
          rules.element,
          legendaries.element,
        ),
      ],
      fields: [team, against, format, rules.generation],
      query: () => ({
        team: team.value,
        built,
        which: ours.value,
        against: against.value,
        "built-against": builtAgainst,
        "against-team": theirs.value,
        format: format.value,
        legendaries: legendaries.control.checked ? "1" : "",
        ...rules.query,
      }),
      async answer(asking) {
        return (await ask(asking)) ?? prompt("Paste a team.");
      },
    });
  },
};
