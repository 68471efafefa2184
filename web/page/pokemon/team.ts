import { ArbitroError } from "../../package/src/errors.js";
import type { Teams } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { areaField, checkbox } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { live } from "../ui/live.js";
import { folded } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { Rules } from "./fields.js";
import { teamExample } from "./team-example.js";
import { TeamMenu } from "./team-menu.js";
import { teamReport } from "./team-report.js";

const prompt = (words: string) => h("p", { class: "empty" }, words);

function answerOf({ teams: [team], warnings = [] }: Teams): Child {
  // The page's words for a warning leave out its option, which is all that says whose line it is.
  const placed = warnings.map((warning) => ({
    ...warning,
    message: warning.message.replace(/^--against: /, "the other team: "),
  }));
  return [
    warningList(placed),
    team?.members.length
      ? teamReport(team)
      : prompt("This team has no Pokémon yet. Add some, or choose another team."),
  ];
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
    const ours = new TeamMenu(
      "--team",
      visit.query.get("which"),
      (count) => `Which of the ${count} teams`,
    );
    const theirs = new TeamMenu(
      "--against-team",
      visit.query.get("against-team"),
      (count) => `Which of the ${count} other teams`,
    );

    function ask(asking: Asking, number: number, againstTeam: number) {
      const opponents = against.given && {
        against: "opponents",
        againstTeam,
        files: { opponents: against.control.value },
      };
      const question = pokemon.team(team.control.value, {
        ...rules.options,
        ...opponents,
        team: number,
        noLegendaries: !legendaries.control.checked,
      });
      return solver.ask(question, asking);
    }

    return live(visit, {
      form: [
        team.element,
        ours.element,
        against.element,
        theirs.element,
        folded(
          "Open a file, and settings",
          rules.inUse || legendaries.control.checked,
          openButton("Open a team", team),
          rules.element,
          legendaries.element,
        ),
      ],
      fields: [team, against, rules.generation],
      query: () => ({
        team: team.value,
        which: ours.value,
        against: against.value,
        "against-team": theirs.value,
        legendaries: legendaries.control.checked ? "1" : "",
        ...rules.query,
      }),
      async answer(asking) {
        const answer = team.given
          ? await ours
              .ask((number) => theirs.ask((other) => ask(asking, number, other)))
              .catch(unlessEmpty)
          : undefined;
        ours.show(answer?.all_teams);
        theirs.show(answer?.opposing_teams);
        return answer ? answerOf(answer) : prompt("Paste a team.");
      },
    });
  },
};
