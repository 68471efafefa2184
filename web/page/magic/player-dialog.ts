// The form for one player. The library reads what is typed before it is kept.
import type { Tally } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { Activity } from "../ui/activity.js";
import { openDialog } from "../ui/dialog.js";
import { checkbox, numberField, textField, type Field } from "../ui/field.js";
import { row, submitButton } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { capitalised } from "../ui/words.js";
import { emptyBoard, landsText, type Board, type Role } from "./board.js";
import { withSide } from "./edits.js";
import type { KnownCards } from "./known-cards.js";
import { askWithCards } from "./names.js";
import { countIn } from "./prompts.js";
import { instantList, readHand } from "./tricks.js";

type FactFields = (readonly [name: string, field: Field])[];

/** One that is left empty is forgotten. Gives nothing if one is refused. */
function factsIn(fields: FactFields): Tally[] | undefined {
  const facts = fields
    .filter(([, field]) => field.given)
    .map(([name, field]) => ({ name, count: countIn(field) }));
  return facts.every((fact): fact is Tally => fact.count !== undefined) ? facts : undefined;
}

function totalFields(board: Board, role: Role) {
  const side = board[role];
  const placeOf = (name: string) => ({
    option: role === "defender" ? `--${name}` : `--attacker-${name}`,
  });
  return {
    life: numberField("Life", String(side.life), "20", placeOf("life")),
    poison: numberField("Poison counters", String(side.poison), "0", placeOf("poison")),
    lands: textField("Lands", landsText(side), "3 Swamp, 1 Forest", placeOf("lands")),
    mana: textField("Open mana", side.mana ?? "", "UUR, or 2GG", placeOf("mana")),
  };
}

function totalsQuestion(role: Role, fields: ReturnType<typeof totalFields>) {
  const { life, poison, lands, mana } = fields;
  const given =
    role === "defender"
      ? { life: life.given, poison: poison.given, lands: lands.given, mana: mana.given }
      : {
          attackerLife: life.given,
          attackerPoison: poison.given,
          attackerLands: lands.given,
          attackerMana: mana.given,
        };
  return magic.board({ file: emptyBoard, ...given });
}

function momentTicks({ afterBeginning, afterTriggers }: Board) {
  const beginning = checkbox("The beginning of combat is over", afterBeginning);
  const triggers = checkbox("The board already shows what triggers before blocks", afterTriggers);
  return {
    elements: [beginning.element, triggers.element],
    chosen: () => ({
      afterBeginning: beginning.control.checked,
      afterTriggers: triggers.control.checked,
    }),
  };
}

export interface PlayerEdit {
  board: Board;
  role: Role;
  leaving: AbortSignal;
  cards: KnownCards;
  keep: (board: Board) => void;
}

export function playerDialog({ board, role, leaving, cards, keep }: PlayerEdit): void {
  const held = (board[role].hand ?? []).map(({ notation }) => notation);
  const instants = instantList("Instants in hand", held, cards, { leaving });
  const totals = totalFields(board, role);
  const factFields: FactFields = board[role].facts.map(({ name, count }) => [
    name,
    numberField(capitalised(name), String(count), "Not said", anywhere),
  ]);
  const moments = momentTicks(board);
  const activity = new Activity(leaving, Object.values(totals));
  // Adding a card does not send the form, which would clear a refusal that has been put right.
  instants.element.addEventListener("input", () => activity.stop());
  const body = [
    row(totals.life.element, totals.poison.element),
    totals.lands.element,
    totals.mana.element,
    instants.element,
    factFields.map(([, field]) => field.element),
    role === "attacker" && moments.elements,
    activity.element,
    submitButton("Save"),
  ];
  const dialog = openDialog(`The ${role}`, body, () => {
    void activity.run(undefined, async (asking) => {
      const facts = factsIn(factFields);
      const isHandRead = await instants.add();
      const read = await askWithCards(totalsQuestion(role, totals), asking);
      if (!isHandRead || !facts) return;
      const hand = await readHand(instants.texts, cards, asking);
      const { life, poison, lands, land_counts, mana = "" } = read.board[role];
      const changed = withSide(board, role, {
        life,
        poison,
        lands,
        land_counts,
        facts,
        mana,
        hand,
      });
      keep({ ...changed, ...moments.chosen() });
      dialog.close();
    });
  });
  totals.life.control.select();
}
