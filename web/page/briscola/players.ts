// The players' names. A record holds the page's own in English, whatever the reader's language.
import { t } from "../language/messages.js";

/** By the number of seats, and in playing order, which is anticlockwise. */
export const stockNames: Partial<Record<number, string[]>> = {
  2: ["You", "Arbitro"],
  3: ["You", "East", "West"],
  4: ["You", "East", "North", "West"],
};

/** A name from a record, as the reader is shown it. */
export function shownName(name: string | null | undefined, seat: number): string {
  if (!name) return t("Seat {seat}", { seat });
  const translated = new Map([
    ["You", t("You")],
    ["East", t("East")],
    ["North", t("North")],
    ["West", t("West")],
  ]);
  return translated.get(name) ?? name;
}
