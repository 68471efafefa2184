// A deal's taps, written as a record of one hand for the referee to judge.
import type { PositionOptions } from "../../../package/src/briscola/questions.js";
import { seatsOf, tapped, yourSeat, type Deal, type Tap } from "./deal.js";
import { recordedName } from "./names.js";

function heading(deal: Deal): string {
  const hand = tapped(deal.taps, "hand").join(" ");
  const seats = seatsOf(deal);
  const lines = [
    "briscola record 1",
    `players: ${seats.map((seat) => recordedName(deal, seat)).join(" / ")}`,
    `date: ${deal.date}`,
    `rules: ${deal.rules}${deal.endsAt61 ? ", end at 61" : ""}`,
    `leader: ${deal.leader}`,
    `hands: ${seats.map((seat) => (seat === yourSeat ? hand : "?")).join(" / ")}`,
    `turn-up: ${tapped(deal.taps, "turn-up").join(" ")}`,
    `left-out: ${deal.leftOut}`,
  ];
  return `${lines.join("\n")}\n`;
}

/** A record has no place between a trick and its draw, where a table makes most exchanges. */
function movesOf(taps: readonly Tap[]): string[] {
  const moves: string[] = [];
  let lastCard = 0;
  for (const tap of taps) {
    if (tap.kind === "play") lastCard = moves.push(tap.card) - 1;
    else if (tap.kind === "draw") moves.splice(lastCard + 1, 0, `drew ${tap.card}`);
    else if (tap.kind === "exchange") {
      moves.splice(tap.beforeDraw ? lastCard++ : moves.length, 0, `swap(${tap.seat})`);
    }
  }
  return moves;
}

export function recordOf(deal: Deal): PositionOptions {
  return { file: heading(deal), played: movesOf(deal.taps).join(" ") || undefined };
}
