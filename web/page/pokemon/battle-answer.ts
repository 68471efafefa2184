// A solved battle, or a draft of one.
import type {
  Battle,
  BattleChoice,
  BattleSide,
  WinChance,
} from "../../package/src/pokemon/answers.js";
import { h, type Child } from "../ui/dom.js";
import { badge, notes, panel, verdict } from "../ui/parts.js";
import { warningList } from "../ui/warnings.js";
import { capitalised } from "../ui/words.js";
import { boundsBar, chanceCell, isGuess, isSettled, rangeOf, reversed } from "./bounds.js";
import { heatMap } from "./heat.js";
import { chanceOf, doubted } from "./hits.js";

type Names = readonly [string, string];

function namesOf({ teams, sides }: Battle): Names {
  if (teams) return ["the first team", "the second team"];
  const [first = "", second = ""] = sides.map(({ members }) => members[0]?.name);
  return first === second ? [`${first} 1`, `${second} 2`] : [first, second];
}

/** Of the side that is the more likely to win, once that is proved: drafts must not change sides. */
function verdictOf(battle: Battle, [first, second]: Names, isDraft: boolean): HTMLElement {
  const [chance, beats] =
    battle.bounds[1] >= 0.5
      ? [battle, `${first} beats ${second}`]
      : [reversed(battle), `${second} beats ${first}`];
  const said = (words: string) => doubted(battle.reliable, capitalised(words));
  const terms = "Both sides know both sets and play their best, and a draw counts half.";
  if (isSettled(chance)) {
    const proved = battle.proven ? "" : `It is proved to be from ${rangeOf(chance)}. `;
    return verdict(said(`${beats} ${chanceOf(chance.win)} of the time`), proved, terms);
  }
  return verdict(
    said(`${isDraft ? "So far" : "Not settled"}: ${beats} ${rangeOf(chance)} of the time`),
    `Only that range is proved. A guess is ${chanceOf(chance.win)}, and the choices below may not be the best. `,
    terms,
  );
}

function proofOf(battle: Battle, isDraft: boolean): HTMLElement {
  if (!battle.reliable) return badge("warn", "Not reliable");
  if (battle.proven) return badge("good", "Exact");
  if (isSettled(battle)) return badge("good", "Within a point");
  return badge("warn", isDraft ? "Narrowing" : "Not settled");
}

function boundsPanel(battle: Battle, names: Names, was: WinChance, isDraft: boolean): HTMLElement {
  const end = (name: string, chance: WinChance) =>
    h(
      "p",
      {},
      h("b", {}, capitalised(name)),
      " ",
      battle.proven ? chanceOf(chance.win) : rangeOf(chance),
    );
  return h(
    "div",
    { class: "panel bounds" },
    end(names[0], battle),
    end(names[1], reversed(battle)),
    boundsBar(battle, was),
    h(
      "div",
      { class: "row" },
      proofOf(battle, isDraft),
      !isSettled(battle) &&
        h("small", {}, "The striped part is still open, and the line is the guess."),
    ),
  );
}

const labelOf = ({ name, tera }: BattleChoice) => (tera ? `Tera + ${name}` : name);

/** A smaller share would be written as 0%. */
const isPlayed = ({ share }: BattleChoice) => share >= 0.0005;

function mixPanel({ choices }: BattleSide, title: string): HTMLElement {
  const played = choices.filter(isPlayed).sort((one, other) => other.share - one.share);
  const item = (choice: BattleChoice) =>
    h(
      "li",
      {},
      h("span", {}, labelOf(choice)),
      " ",
      h("b", {}, chanceOf(played.length > 1 ? choice.share : 1)),
      h("span", { class: "meter", "--share": `${100 * choice.share}%` }),
    );
  return panel(title, h("ul", { class: "mix" }, played.map(item)));
}

function tablePanel({ teams, sides: [own, other], table }: Battle, names: Names): HTMLElement {
  const title = teams ? "By picks" : "By first moves";
  const columnsPlayed = other.choices.map(isPlayed);
  const rows = own.choices.map((choice, row) => ({
    heading: labelOf(choice),
    cells: (table[row] ?? []).map((chance, column) =>
      chanceCell(chance, isPlayed(choice) && Boolean(columnsPlayed[column])),
    ),
  }));
  return h(
    "section",
    { class: "panel stack tight chances" },
    h("h2", {}, title),
    h(
      "p",
      { class: "support" },
      `The chance in 100 for ${names[0]}, whose choices are the rows. Outlines show where the best mixes meet.`,
      table.flat().some(isGuess) && " A striped cell with ~ is a guess, and may be far off.",
    ),
    heatMap(title, capitalised(names[0]), other.choices.map(labelOf), rows, "margins"),
  );
}

/** `was` is the draft before, from whose bounds the bar closes in. */
export function battleAnswer(battle: Battle, was: WinChance, isDraft: boolean): Child {
  const names = namesOf(battle);
  const verb = battle.teams ? "picks" : "starts with";
  const turns = battle.line.map((turn) => h("li", {}, turn));
  return [
    verdictOf(battle, names, isDraft),
    notes(battle.doubts),
    boundsPanel(battle, names, was, isDraft),
    warningList(battle.warnings),
    h(
      "div",
      { class: "pair" },
      battle.sides.map((side, place) => mixPanel(side, capitalised(`${names[place]} ${verb}`))),
    ),
    tablePanel(battle, names),
    turns.length > 0 && panel("The likeliest line", h("ol", { class: "likeliest" }, turns)),
    notes(battle.notes),
  ];
}
