// The report on one team.
import type { Member, Opponent, Species, Team } from "../../package/src/pokemon/answers.js";
import { h, type Child } from "../ui/dom.js";
import { folded, notes, panel, row, verdict } from "../ui/parts.js";
import { counted, formatted, listed, shortList, signed } from "../ui/words.js";
import {
  heatMap,
  marginCell,
  multiplierCell,
  speciesLabel,
  typeLabel,
  typeLabels,
} from "./heat.js";

const mostOpponents = 60;

function memberPanel({ name, nickname, types, ability, item, tera_type }: Member): HTMLElement {
  const extras = [nickname && `“${nickname}”`, ability, item, tera_type && `Tera ${tera_type}`];
  return h(
    "li",
    { class: "panel member" },
    h("h3", {}, name),
    typeLabels(types),
    h("small", {}, extras.filter(Boolean).join(", ")),
  );
}

function defence({ members, weaknesses, shared_weaknesses }: Team): HTMLElement {
  const forms = members.flatMap((member) => member.forms);
  const rows = Object.entries(weaknesses).map(([type, { weak, resistant }]) => ({
    heading: typeLabel(type),
    cells: [
      ...forms.map(({ multipliers }) => multiplierCell(multipliers[type] ?? 1)),
      h(
        "td",
        { class: "count" },
        h("span", { class: shared_weaknesses.includes(type) ? "badge bad" : "" }, weak),
      ),
      h("td", { class: "count" }, resistant),
    ],
  }));
  const columns = [...forms.map(({ name }) => name), "Weak", "Resist"];
  const key = "Abilities and items are counted, and a blank is ×1.";
  return panel(
    "Damage taken",
    h("p", { class: "support" }, key),
    heatMap("Damage taken", "Hit by", columns, rows),
  );
}

const formName = (name?: string | null, tera?: string | null) =>
  `${name}${tera ? `, Tera ${tera}` : ""}`;

function grid({ members }: Team, opponents: Opponent[]): HTMLElement {
  const shown = opponents.slice(0, mostOpponents);
  const rows = shown
    .flatMap(({ forms = [] }) => forms)
    .map(({ name, tera, margins, send, send_as }) => ({
      heading: [
        formName(name, tera),
        " ",
        h("small", {}, `send ${formName(send_as?.name ?? members[send - 1]?.name, send_as?.tera)}`),
      ],
      cells: margins.map((margin, place) => marginCell(margin, place === send - 1)),
    }));
  const cut = shown.length < opponents.length && ` These are the first ${shown.length} opponents.`;
  return panel(
    "Whom to send",
    h(
      "p",
      { class: "support" },
      "Each member's margin on types, abilities and items. The best has a frame.",
      cut,
    ),
    heatMap(
      "Margins",
      "Against",
      members.map(({ name }) => name),
      rows,
      "margins",
    ),
  );
}

function names(pokemon: Species[]): Child {
  const all = pokemon.map(({ name }) => name);
  if (all.length <= 6) return all.length > 0 ? listed(all) : "None";
  return folded(shortList(all, 4), false, h("p", {}, all.join(", ")));
}

function findings({ walls, unanswered, swap }: Team): HTMLElement {
  const fact = (term: string, value: Child) => [h("dt", {}, term), h("dd", {}, value)];
  const advice = swap && [
    [`Replace ${swap.out.name} with `, speciesLabel(swap.in)],
    ` to beat ${formatted(swap.answered)}, with a margin of ${signed(swap.margin)}.`,
  ];
  return h(
    "dl",
    { class: "panel facts" },
    fact("Not hit for neutral or better", names(walls)),
    fact("Beaten by no member", names(unanswered)),
    fact("Best swap", advice ?? "No one swap improves it."),
  );
}

export function legalityOf({ legality }: Team): Child {
  if (!legality) return false;
  const { legal, format, breaches } = legality;
  const words = legal ? `Legal in ${format}` : `Not legal in ${format}`;
  return [
    row(
      h("span", { class: legal ? "badge good" : "badge bad" }, words),
      h("small", {}, "Moves are not looked at."),
    ),
    notes(breaches),
  ];
}

/** `damage` is the address of the same teams in the Grid view. */
export function teamReport(team: Team, damage: string | undefined): Child {
  const { name, generation, shared_weaknesses: shared, answered, opponents, margin } = team;
  const beaten = `${formatted(answered)} of ${counted(opponents, "opponent")}`;
  const basis = team.against ? "types, abilities and items" : "types alone";
  return [
    verdict(
      shared.length > 0 ? `Weak to ${shortList(shared, 4)}` : "No shared weakness",
      `${name ?? "This team"}, in ${team.champions ? "Champions" : `generation ${generation}`}, beats ${beaten} on ${basis}, `,
      `with a margin of ${signed(margin)}.`,
    ),
    legalityOf(team),
    damage &&
      h(
        "a",
        { href: damage },
        team.against ? "The same by real damage" : "Its threats, by real damage",
      ),
    notes(team.notes),
    h("ul", { class: "members", "aria-label": "The team" }, team.members.map(memberPanel)),
    team.against && grid(team, team.against),
    findings(team),
    defence(team),
  ];
}
