// What each button does to the notes. None of them loses a deal that Undo cannot bring back.
import { nextLeader, seatsOf, tapped, today, withTaps, type Deal, type Tap } from "./deal.js";
import type { Notes, Press } from "./notebook.js";
import { allows, type Position } from "./position.js";

function afterTap(notes: Notes, tap: Tap): Notes {
  const date = tap.kind === "turn-up" ? today() : notes.deal.date;
  return { ...notes, deal: withTaps({ ...notes.deal, date }, [...notes.deal.taps, tap]) };
}

/** Until a card has fallen, those on the right and the left keep their names and the lead. */
export function afterChange(notes: Notes, change: Partial<Deal>): Notes {
  const deal = { ...notes.deal, ...change };
  if (deal.clockwise === notes.deal.clockwise || tapped(deal.taps, "play").length > 0)
    return { ...notes, deal };
  const mirrored = (seat: number) => ((deal.seats + 1 - seat) % deal.seats) + 1;
  const names = seatsOf(deal).map((seat) => deal.names[mirrored(seat) - 1] ?? "");
  const wins =
    deal.seats === 3 ? deal.wins.map((_, at) => deal.wins[mirrored(at + 1) - 1] ?? 0) : deal.wins;
  return { ...notes, deal: { ...deal, names, wins, leader: mirrored(deal.leader) } };
}

/** A tap goes, or else the table is set up again, or else the deal before comes back. */
function afterUndo(notes: Notes): Notes {
  const { deal, earlier, isSettingUp } = notes;
  if (deal.taps.length > 0) return { ...notes, deal: withTaps(deal, deal.taps.slice(0, -1)) };
  const last = earlier.at(-1);
  if (!isSettingUp || !last) return { ...notes, isSettingUp: true };
  return { deal: last, earlier: earlier.slice(0, -1), isSettingUp: false };
}

/** None for a press that does not fit the position. */
export function afterPress(notes: Notes, position: Position, press: Press): Notes | undefined {
  const { step, open } = position;
  if (press === "undo") return afterUndo(notes);
  if (typeof press === "object")
    return allows(position, press) ? afterTap(notes, press) : undefined;
  if (step === "over" || !open.includes(press)) return undefined;
  return afterTap(notes, { kind: step, card: press });
}

function followedBy({ deal, earlier }: Notes, change: Partial<Deal>, isSettingUp: boolean): Notes {
  const kept = deal.taps.length > 0 ? [...earlier, deal] : earlier;
  return { deal: withTaps({ ...deal, ...change }, []), earlier: kept, isSettingUp };
}

export const withNextDeal = (notes: Notes, wins: number[]) =>
  followedBy(notes, { leader: nextLeader(notes.deal), wins }, false);

export const withNewTable = (notes: Notes) => followedBy(notes, { wins: [] }, true);
