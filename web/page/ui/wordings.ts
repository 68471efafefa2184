// The library words its refusals and warnings for the command line. Those that name an option or a
// command are worded again here, from their code and arguments, in terms of the page's own controls.
import { ArbitroError, type Place } from "../../package/src/errors.js";
import type { Warning } from "../../package/src/general/answers.js";
import { t } from "../language/messages.js";

type Values = Partial<Record<string, string>>;

/** Gives the cause without its place, or nothing where the library's own words will do. */
type Wording = (values: Values, place: Place) => string | undefined;

/** What the library calls Arena's log. The file's own name could hold an account's. */
export const logPath = "Player.log";

const loadCards = "download the cards under Cards";

function unknownCard({ text, suggestion, size, command }: Values): string {
  const ways = [
    size && `give a size such as ${size}`,
    command && `${loadCards} to know every card`,
  ];
  const remedy = ways.filter(Boolean).join(", or ");
  if (!suggestion) return `unknown card "${text}"${remedy && `; ${remedy}`}`;
  return `unknown card "${text}"; did you mean "${suggestion}"?${remedy && ` If not, ${remedy}`}`;
}

function cardOfAnotherDeck({ text = "", deck = "", likely_deck = "" }: Values, place: Place) {
  const decks: Values = {
    french: t("the French deck"),
    italian: t("the Italian deck"),
    spanish: t("the Spanish deck"),
  };
  const values = { text, deck: decks[deck] ?? deck };
  if (!place.file) {
    return t(
      'unknown card "{text}" in {deck}; write a card as Ah or Kc, or in words such as "asso di coppe"',
      values,
    );
  }
  return t(
    'unknown card "{text}" in {deck}; if the record is in the short forms of {other}, it needs the line "{line}"',
    { ...values, other: decks[likely_deck] ?? likely_deck, line: `deck: ${likely_deck}` },
  );
}

const wordings: Partial<Record<string, Wording>> = {
  // A field's refusal stands under its label, so it need not say what the value is for.
  "not-a-number": ({ what, text = "" }, { option }) =>
    what === option ? t('give a whole number, not "{text}"', { text }) : undefined,
  "out-of-range": ({ what, text = "", least = "", most = "" }, { option }) => {
    if (what !== option) return undefined;
    if (least === most) return t('give {least}, not "{text}"', { least, text });
    return t('give a number from {least} to {most}, not "{text}"', { least, most, text });
  },
  "unknown-name": (values) => (values.what === "card" ? unknownCard(values) : undefined),

  "attributes-before-size": ({ text, command }) =>
    command && `unknown card "${text}"; put attributes after the size, or ${loadCards}`,
  "cannot-attack": ({ reason }) => `it ${reason}; tap it to keep it back`,
  "vehicle-not-crewed": () =>
    'a Vehicle neither attacks nor blocks unless it is "crewed", and its crew are then "tapped"',
  "aura-not-attached": ({ card }) =>
    `${card} enchants nothing; edit a creature, and attach it under Auras and Equipment`,
  "misses-forced-win": ({ turn }) =>
    `this is the best by the score, but misses a forced win on turn ${turn}`,
  "walks-into-forced-loss": ({ turn }) =>
    `this is the best by the score, but loses by force on turn ${turn}`,
  "card-index-damaged": () => `the stored cards are damaged; ${loadCards} again`,
  "card-index-too-new": () => `the stored cards are from a later Arbitro; ${loadCards} again`,
  "not-a-card-index": () => `the stored cards are damaged; ${loadCards} again`,
  "game-unfinished": ({ game }) => `game ${game} has not ended in this log, and is left out`,
  "unreadable-blob": (_, { file }) =>
    file === logPath
      ? "the log is damaged, or has changed since it was chosen; close Arena, and choose it again"
      : undefined,

  // The tool takes a file in place of a list of names, and the page has none.
  "no-such-file": (_, { option, file }) => option && `unknown Pokémon "${file}"`,
  "duel-of-one": () => "the two fields together name one Pokémon; name one in each",
  "format-changes-types": ({ text }) =>
    /inverse/i.test(text ?? "") ? `for the format "${text}", tick Inverse battle` : undefined,
  "pool-of-megas": ({ size }) =>
    `a team of ${size} cannot be made from this pool with at most one Mega`,
  "team-too-large-to-battle": ({ count, most }) =>
    `there are ${count} Pokémon to pick from, and the most is ${most}`,
  "with-and-without": ({ name }) => `${name} cannot be both a member and left out`,

  "card-of-another-deck": cardOfAnotherDeck,
  "letters-beside-foreign-words": ({ word = "" }) =>
    t(
      'the letter c is read as clubs (bastoni), though beside "{word}" it could stand for coppe; write those cards in words, or give a record a "deck:" line',
      { word },
    ),
  "portuguese-words-under-briscola": ({ word = "" }) =>
    t(`"{word}" is Portuguese, but the cards have Briscola's order and points, and not Bisca's`, {
      word,
    }),
};

/** What the library calls the text of a field. The user has never seen these names. */
const fieldFiles = ["board", "team", "opponents", "record"];

const isFieldFile = (file: string | undefined) => fieldFiles.includes(file ?? "");

/** A form's one permanent is read after the board's others, so its number would mislead. */
const isOneEntry = ({ option }: Place) => option === "--attacker" || option === "--blocker";

const creatureWords = ({ side, creature }: Place) =>
  side && creature && `${side === "defender" ? "blocker" : side} ${creature}`;

/** How a message names the field that it will stand under, in the order that it does so. */
function fieldNames(place: Place, message: string): string[] {
  const { option, file, pile, operand } = place;
  return [
    option,
    isOneEntry(place) && creatureWords(place),
    isFieldFile(file) && file,
    pile && new RegExp(`^\\p{L}+ ${pile}`, "u").exec(message)?.[0], // "pile 1", in any language
    operand && `${operand === 1 ? "1st" : "2nd"} creature`,
  ].filter((name) => typeof name === "string");
}

const withoutLead = (words: string, lead: string) =>
  words.startsWith(`${lead}: `) ? words.slice(`${lead}: `.length) : words;

function placeWords(place: Place): string[] {
  const { line, column, team, member, hand, tag, trick } = place;
  return [
    line && !isFieldFile(place.file) && place.file,
    line && t("line {line}", { line: String(line) }),
    column && t("column {column}", { column: String(column) }),
    !isOneEntry(place) && creatureWords(place),
    team && `team ${team}`,
    member && `member ${member}`,
    tag,
    trick && t("trick {trick}", { trick }),
    hand && t("hand {hand}", { hand }),
  ].filter((words) => typeof words === "string");
}

export function reworded({ code, arguments: values, place, message }: Warning): string {
  const texts = Object.entries(values).map(([name, value]) => [name, String(value)] as const);
  const cause = wordings[code]?.(Object.fromEntries(texts), place);
  if (cause) return [...placeWords(place), cause].join(": ");
  return fieldNames(place, message).reduce(withoutLead, message);
}

/** What the page says of anything thrown. */
export function wordsFor(error: unknown): string {
  if (error instanceof ArbitroError) return reworded(error);
  return error instanceof Error ? error.message : String(error);
}
