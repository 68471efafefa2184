import type {
  BriefDamage,
  DamageRow,
  Participant,
  Race,
  Team,
} from "../../package/src/pokemon/answers.js";
import { pokemon } from "../../package/src/pokemon/questions.js";
import { solver } from "../engine/engine.js";
import { addressOf } from "../shell/address.js";
import type { Query, View } from "../shell/view.js";
import { h, spoken, type Child } from "../ui/dom.js";
import { areaField } from "../ui/field.js";
import { live } from "../ui/live.js";
import { folded, notes, row, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { counted, shortList } from "../ui/words.js";
import { FieldConditions, SideConditions } from "./conditions.js";
import { GameMenu } from "./formats.js";
import {
  causesOf,
  chanceOf,
  damageBar,
  doubted,
  sharesOf,
  unreliableBadge,
  usesOf,
} from "./hits.js";
import { teamExample } from "./team-example.js";
import { TeamMenu } from "./team-menu.js";
import { legalityOf } from "./team-report.js";

const mostThreats = 20;

function shortOutcome({ ko }: BriefDamage): string {
  const place = ko.findIndex((chance) => chance > 0);
  const chance = ko[place];
  if (!chance) return "no KO";
  return `${chance < 1 ? `${chanceOf(chance)} ` : ""}${usesOf(place + 1)}`;
}

function hitLines(verb: string, hit: BriefDamage | null): Child {
  if (!hit) return h("span", {}, `${verb} nothing`);
  return [
    h("span", {}, h("small", {}, verb), " ", hit.move),
    damageBar(hit),
    h(
      "span",
      {},
      h("b", {}, shortOutcome(hit)),
      " ",
      h("span", { class: "shares" }, sharesOf(hit)),
    ),
    h("span", {}, causesOf(hit)),
  ];
}

const outcomes = [
  { heat: "even", words: "Even" },
  { heat: "cold-1", words: "Wins" },
  { heat: "hot-1", words: "Loses" },
] as const;

function raceItem(member: Participant, race: Race, href: string): HTMLElement {
  const { heat, words } = outcomes[race.winner];
  const order = ["a speed tie", "moves first", "moves last"][race.first];
  return h(
    "li",
    {},
    h(
      "a",
      { class: `race ${heat}`, href },
      h("b", { class: "racer" }, member.name, spoken(":")),
      h("small", {}, `${words}, ${order}`),
      !race.reliable && unreliableBadge(),
      hitLines("Deals", race.deals),
      hitLines("Takes", race.takes),
    ),
  );
}

function opponentPanel(opponent: DamageRow, members: Participant[], setting: Query): HTMLElement {
  const { name, item, ability, beats, races, paste } = opponent;
  const items = members.map((member, place) => {
    const race = races[place];
    const href = addressOf("pokemon/damage", { a: member.paste, b: paste, ...setting });
    return race && raceItem(member, race, href);
  });
  const facts = [item, ability, `beats ${beats} of ${members.length}`].filter(Boolean);
  return h(
    "div",
    { class: "panel stack close" },
    h("h2", {}, `Against ${name} `, h("small", {}, facts.join(", "))),
    h("ul", { class: "races" }, items),
  );
}

function answerOf(team: Team, setting: Query): Child {
  const { sets = [], damage_notes = [] } = team;
  const opponents = team.damage ?? team.threats ?? [];
  if (opponents.length === 0) return [verdict("No grid"), notes(damage_notes)];
  const most = Math.max(...opponents.map(({ beats }) => beats));
  const worst = [
    ...new Set(opponents.filter(({ beats }) => beats === most).map(({ name }) => name)),
  ];
  const isReliable = opponents.every(({ races }) => races.every(({ reliable }) => reliable));
  const words = most
    ? `${shortList(worst, 3)} ${worst.length === 1 ? "beats" : "beat"} ${most} of your ${sets.length}`
    : "No opponent beats any member";
  return [
    verdict(
      doubted(isReliable, words),
      team.threats && `These are the worst ${counted(opponents.length, "usual set")} for it. `,
      "Each side repeats its best move, and the first to knock out wins. A tile opens its damage.",
    ),
    legalityOf(team),
    opponents.map((opponent) => opponentPanel(opponent, sets, setting)),
    notes(damage_notes),
  ];
}

/** The rules that a team's own header gave it. */
const gameOf = ({ legality, generation, champions }: Team): Query =>
  legality ? { format: legality.format } : { gen: champions ? "champions" : String(generation) };

export const gridView: View = {
  id: "grid",
  title: "Grid",
  lead: "Who beats whom, by real damage?",
  example: {
    team: "Garchomp, Rotom-Wash, Kingambit, Dragonite, Meowscarada, Gholdengo",
    against: teamExample.against,
  },
  open(visit) {
    const { query } = visit;
    const game = new GameMenu(query);
    const team = areaField(
      "Your team",
      query.get("team"),
      4,
      { operand: 1 },
      "A Showdown export, or names",
    );
    const against = areaField(
      "The other team",
      query.get("against"),
      4,
      { option: "--against" },
      "Leave it empty for the format's threats",
    );
    const ours = new TeamMenu(team, query.get("which"), (count) => `Which of the ${count} teams`);
    const theirs = new TeamMenu(
      against,
      query.get("against-team"),
      (count) => `Which of the ${count} other teams`,
    );
    const sides = [
      new SideConditions(query, "Your", ""),
      new SideConditions(query, "Their", "other-"),
    ] as const;
    const field = new FieldConditions(query, ["doubles", "entry"], sides);
    const side = (own: SideConditions, title: string) =>
      h(
        "div",
        { class: "stack close" },
        h("small", {}, title),
        own.usual,
        folded(`More of ${title.toLowerCase()}`, own.hasRare, own.rare),
      );
    return live(visit, {
      form: [
        h(
          "div",
          { class: "pair" },
          h("div", { class: "stack close" }, team.element, ours.element),
          h("div", { class: "stack close" }, against.element, theirs.element),
        ),
        row(game.field.element),
        folded(
          "The field",
          Boolean(field.query.field),
          field.element,
          h("div", { class: "pair" }, side(sides[0], "Your side"), side(sides[1], "Their side")),
        ),
      ],
      layout: "above",
      fields: [team, against, game.field],
      query: () => ({
        team: team.value,
        which: ours.value,
        against: against.value,
        "against-team": theirs.value,
        ...field.query,
        ...game.options,
      }),
      async answer(asking) {
        const own = await ours.chosen(game.options, asking);
        const other = await theirs.chosen(game.options, asking);
        if (!team.given) return h("p", { class: "empty" }, "Paste a team.");
        const opponents = against.given
          ? { against: "opponents", againstTeam: other.number, files: { opponents: other.paste } }
          : { threats: true, top: mostThreats };
        const options = { ...game.options, ...field.options, ...opponents, team: own.number };
        const { teams, warnings } = await solver.ask(pokemon.team(own.paste, options), asking);
        const setting = (one: Team) => ({
          ...field.query,
          ...(game.field.given ? game.options : gameOf(one)),
        });
        return [warningList(warnings), teams.map((one) => answerOf(one, setting(one)))];
      },
    });
  },
};
