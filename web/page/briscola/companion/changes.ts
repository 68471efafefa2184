// What each button does to the notes. None of them loses a deal that Undo cannot bring back.
import { nextLeader, today, withTaps, type Deal, type Tap } from "./deal.js";
import type { Notes } from "./notebook.js";

export function afterTap(notes: Notes, tap: Tap): Notes {
  const date = tap.kind === "turn-up" ? today() : notes.deal.date;
  return { ...notes, deal: withTaps({ ...notes.deal, date }, [...notes.deal.taps, tap]) };
}

/** A tap goes, or else the table is set up again, or else the deal before comes back. */
export function afterUndo(notes: Notes): Notes {
  const { deal, earlier, isSettingUp } = notes;
  if (deal.taps.length > 0) return { ...notes, deal: withTaps(deal, deal.taps.slice(0, -1)) };
  const last = earlier.at(-1);
  if (!isSettingUp || !last) return { ...notes, isSettingUp: true };
  return { deal: last, earlier: earlier.slice(0, -1), isSettingUp: false };
}

function followedBy({ deal, earlier }: Notes, change: Partial<Deal>, isSettingUp: boolean): Notes {
  const kept = deal.taps.length > 0 ? [...earlier, deal] : earlier;
  return { deal: withTaps({ ...deal, ...change }, []), earlier: kept, isSettingUp };
}

export const withNextDeal = (notes: Notes, wins: number[]) =>
  followedBy(notes, { leader: nextLeader(notes.deal), wins }, false);

export const withNewTable = (notes: Notes) => followedBy(notes, { wins: [] }, true);
