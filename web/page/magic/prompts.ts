// Fields for what a card asks and the board does not say.
import { ArbitroError } from "../../package/src/errors.js";
import type { Doubt, Tally } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { Activity } from "../ui/activity.js";
import { h, type Child } from "../ui/dom.js";
import { choiceField, numberField, textField, withButton, type Field } from "../ui/field.js";
import { button } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import type { Role } from "./board.js";
import { askWithCards } from "./names.js";
import { colourLetters } from "./tile.js";

export type GiveFact = (role: Role, fact: Tally) => void;

/** The page reads this number, since the library would take any other word for part of the name. */
export function countIn(field: Field): number | undefined {
  const digits = field.value.replace(/^yes$/i, "1").replace(/^no$/i, "0");
  const isCount = /^\d{1,9}$/.test(digits);
  field.refuse(isCount ? undefined : `give a whole number, not "${field.value}"`);
  return isCount ? Number(digits) : undefined;
}

function factField(label: string, name: string, give: (fact: Tally) => void): HTMLElement {
  const field = numberField(label, "", "How many, or 1 for yes", anywhere);
  return withButton(field, "Set", () => {
    const count = countIn(field);
    if (count !== undefined) give({ name, count });
  });
}

export function factPrompt(role: Role, name: string, give: GiveFact): Child {
  return factField(`The ${role}'s "${name}"`, name, (fact) => give(role, fact));
}

/** For a refusal of a size that rests on a fact. That does not say whose, so the user can. */
export function sizePrompt(error: unknown, give: GiveFact): Child {
  if (!(error instanceof ArbitroError) || typeof error.arguments.fact !== "string") return false;
  const name = error.arguments.fact;
  const whose = choiceField("Said of", error.place.side ?? null, [
    ["attacker", "The attacker"],
    ["defender", "The defender"],
  ]);
  const field = factField(`"${name}"`, name, (fact) => give(whose.value as Role, fact));
  // They are no part of the question of a form that they stand in.
  const oninput = (event: Event) => event.stopPropagation();
  return h("div", { class: "stack close", oninput }, whose.element, field);
}

function colourPrompt(label: string, give: (attribute: string) => void): Child {
  const chips = Object.keys(colourLetters).map((colour) =>
    button(colour, undefined, () => give(`chosen ${colour}`), { class: "chip" }),
  );
  return h("div", { class: "chips", role: "group", "aria-label": label }, chips);
}

function typePrompt(label: string, leaving: AbortSignal, give: (attribute: string) => void): Child {
  const field = textField(label, "", "Elf", anywhere);
  const activity = new Activity(leaving, [field]);
  const check = () =>
    activity.run(undefined, async (asking) => {
      const question = magic.board({ attacker: `1/1 chosen ${field.value}` });
      const read = await askWithCards(question, asking).catch(() => undefined);
      const [attribute] = read?.board.attacker.creatures[0]?.condition ?? [];
      if (!attribute || !/^chosen [A-Z]/.test(attribute))
        throw new Error(`give a creature type such as Elf, not "${field.value}"`);
      field.value = ""; // it stays, if another copy of the card has yet to choose
      give(attribute);
    });
  return [withButton(field, "Set", () => void check()), activity.element];
}

export function choicePrompt(doubt: Doubt, leaving: AbortSignal, give: (words: string) => void) {
  return doubt.name === "color"
    ? colourPrompt(`Colour chosen for ${doubt.card}`, give)
    : typePrompt(`Type chosen for ${doubt.card}`, leaving, give);
}
