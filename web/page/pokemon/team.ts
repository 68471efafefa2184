import type { Teams } from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { solver } from "../engine/engine.js";
import type { View } from "../shell/view.js";
import { fill, h, type Child } from "../ui/dom.js";
import { areaField, checkbox, choiceField } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { live } from "../ui/live.js";
import { folded, notes } from "../ui/parts.js";
import { Rules } from "./fields.js";
import { teamReport } from "./team-report.js";

const example = `Garchomp @ Rocky Helmet
Ability: Rough Skin
- Earthquake
- Dragon Tail

Rotom-Wash @ Leftovers
Ability: Levitate
- Hydro Pump
- Volt Switch

Kingambit @ Air Balloon
Ability: Supreme Overlord
- Sucker Punch
- Iron Head

Dragonite @ Heavy-Duty Boots
Ability: Multiscale
- Extreme Speed
- Earthquake

Meowscarada @ Choice Scarf
Ability: Protean
- Flower Trick
- Knock Off

Gholdengo @ Choice Specs
Ability: Good as Gold
- Make It Rain
- Shadow Ball`;

/** One team at a time, with a menu when the paste holds several. */
function answerOf({ teams, notes: passedOver }: Teams): Child {
  const choices = teams.map(
    ({ name }, place) => [String(place), name ?? `Team ${place + 1}`] as const,
  );
  const menu = choiceField(`Which of the ${teams.length} teams`, null, choices);
  const report = h("div", { class: "stack" });
  const show = () => {
    const team = teams[Number(menu.value)];
    fill(report, team && teamReport(team));
  };
  menu.control.addEventListener("input", show);
  show();
  return [teams.length > 1 && menu.element, notes(passedOver), report];
}

export const teamView: View = {
  id: "team",
  title: "Team",
  lead: "Where is your team weak?",
  example: { team: example, against: "Great Tusk, Iron Valiant, Corviknight, Skeledirge" },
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
    return live(visit, {
      form: [
        team.element,
        against.element,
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
        against: against.value,
        legendaries: legendaries.control.checked ? "1" : "",
        ...rules.query,
      }),
      async answer(asking) {
        if (!team.given) return h("p", { class: "empty" }, "Paste a team.");
        const opponents = against.given && {
          against: "opponents",
          files: { opponents: against.control.value },
        };
        const question = pokemon.team(team.control.value, {
          ...rules.options,
          ...opponents,
          noLegendaries: !legendaries.control.checked,
        });
        return answerOf(await solver.ask(question, asking));
      },
    });
  },
};
