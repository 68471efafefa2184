// What the browser keeps of the table. Text that cannot be used is set aside, never written over.
import type { Card } from "../../../package/src/briscola/answers.js";
import { saveSetting, setting, tabStore } from "../../shell/settings.js";
import { ruleSets } from "../rule-sets.js";
import { cardSteps, firstDeal, longestName, seatCounts, signals } from "./deal.js";
import type { Deal, TableTap } from "./deal.js";

const name = "briscola.companion";
const damagedName = "briscola.companion-damaged";
const waitingName = "briscola.companion-waiting";
const version = 1;
const mostDealsKept = 20;

export interface Notes {
  deal: Deal;
  /** The deals before it, which Undo can go back to. */
  earlier: Deal[];
  isSettingUp: boolean;
}

/** A card of the pad, or a button. */
export type Press = Card | TableTap | "undo";

type Check = (value: unknown) => boolean;

const oneOf =
  (all: readonly unknown[]): Check =>
  (value) =>
    all.includes(value);
const textLike =
  (form: RegExp): Check =>
  (value) =>
    typeof value === "string" && form.test(value);
const listOf =
  (fits: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(fits);
const anyOf =
  (...checks: Check[]): Check =>
  (value) =>
    checks.some((fits) => fits(value));
const objectOf =
  (members: Record<string, Check>): Check =>
  (value) =>
    value instanceof Object &&
    Object.entries(members).every(([key, fits]) => fits(Reflect.get(value, key)));

const isFlag = oneOf([true, false]);
const isSeat = oneOf([1, 2, 3, 4]);
const isCard = textLike(/^[A2-7JQK][hdcs]$/);

const isTableTap = anyOf(
  objectOf({ kind: oneOf(["exchange"]), seat: isSeat, beforeDraw: isFlag }),
  objectOf({ kind: oneOf(["partner-shows"]) }),
);
const isTap = anyOf(isTableTap, objectOf({ kind: oneOf(cardSteps), card: isCard }));
const arePresses = listOf(anyOf(isCard, isTableTap, oneOf(["undo"])));

const hasDealsMembers = objectOf({
  seats: oneOf(seatCounts),
  rules: oneOf(ruleSets.map(([rules]) => rules)),
  endsAt61: isFlag,
  leader: isSeat,
  names: listOf((value) => typeof value === "string" && value.length <= longestName),
  clockwise: isFlag,
  leftOut: anyOf(isCard, oneOf([""])),
  wins: listOf(Number.isInteger),
  date: textLike(/^\d{4}-\d\d-\d\d$/),
  taps: listOf(isTap),
  signal: oneOf([...signals, ""]),
} satisfies Record<keyof Deal, Check>);

const isDeal: Check = (value) =>
  hasDealsMembers(value) && (value as Deal).leader <= (value as Deal).seats;

const areNotes = objectOf({
  version: oneOf([version]),
  deal: isDeal,
  earlier: listOf(isDeal),
  isSettingUp: isFlag,
});

function parsed<Value>(text: string, fits: Check): Value | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return fits(value) ? (value as Value) : undefined;
  } catch {
    return undefined;
  }
}

export const storedText = () => setting(name) ?? "";
export const damagedText = () => setting(damagedName) ?? "";
export const forgetDamaged = () => saveSetting(damagedName, "");

/** Keeps a copy of what is stored, beside any that was set aside before. */
export function setAside(): void {
  if (!damagedText().includes(storedText()))
    saveSetting(damagedName, `${damagedText()}${storedText()}\n`);
}

/** Returns whether the notes will outlast the visit. */
export function writeNotes(notes: Notes): boolean {
  const earlier = notes.earlier.slice(-mostDealsKept);
  return saveSetting(name, JSON.stringify({ version, ...notes, earlier }));
}

export function readNotes(): Notes {
  const notes = parsed<Notes>(storedText(), areNotes);
  if (!notes) setAside();
  return notes ?? { deal: firstDeal(), earlier: [], isSettingUp: true };
}

/** The presses that this tab has made, and that the referee has yet to see. */
export const waitingPresses = () =>
  parsed<Press[]>(tabStore.get(waitingName) ?? "", arePresses) ?? [];

export const keepWaiting = (presses: Press[]) => tabStore.set(waitingName, JSON.stringify(presses));
