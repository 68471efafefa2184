// What the seats and the sides are called.
import { t, tContext } from "../../language/messages.js";
import { partnerSeat, seatsOf, yourSeat, type Deal } from "./deal.js";

export type Role = "you" | "opponent" | "partner" | "right" | "left";

export function roleAt({ seats, clockwise }: Deal, seat: number): Role {
  if (seat === yourSeat) return "you";
  if (seats === 2) return "opponent";
  if (seats === 4 && seat === partnerSeat) return "partner";
  return (seat === yourSeat + 1) === clockwise ? "left" : "right";
}

export function roleName(role: Role): string {
  return {
    you: t("You"),
    opponent: t("Opponent"),
    partner: t("Partner"),
    right: tContext("the player on that side", "Right"),
    left: tContext("the player on that side", "Left"),
  }[role];
}

/** A record parts names with slashes, and keeps them on one line. */
export function givenName({ names }: Deal, seat: number): string {
  return (names[seat - 1] ?? "").replace(/[/\p{Cc}]/gu, " ").trim();
}

export const nameAt = (deal: Deal, seat: number) =>
  givenName(deal, seat) || roleName(roleAt(deal, seat));

/** The review knows the user by the English word, in any language. */
export const recordedName = (deal: Deal, seat: number) =>
  seat === yourSeat ? givenName(deal, seat) || "You" : nameAt(deal, seat);

export function sideNames(deal: Deal): string[] {
  return deal.seats === 4 ? [t("Us"), t("Them")] : seatsOf(deal).map((seat) => nameAt(deal, seat));
}
