// The lists of tricks: a player's hand, the cards that it may hold, and the plays to referee.
import type { CardInHand } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import type { Asking } from "../engine/engine.js";
import { textField } from "../ui/field.js";
import { ListField, type Listing } from "../ui/list-field.js";
import { anywhere } from "../ui/refusals.js";
import { boardText, emptyBoard, type Board } from "./board.js";
import type { KnownCards } from "./known-cards.js";
import { instantField } from "./names.js";

type Owner = Pick<Listing, "leaving" | "changed">;

export async function readHand(
  hand: readonly string[],
  cards: KnownCards,
  asking: Asking,
): Promise<CardInHand[]> {
  const question = (options: CardOptions) => magic.board({ file: emptyBoard, hand, ...options });
  return (await cards.ask(question, asking)).board.defender.hand ?? [];
}

export function instantList(
  label: string,
  texts: readonly string[],
  cards: KnownCards,
  owner: Owner,
): ListField {
  const read = async (hand: string[], asking: Asking) =>
    (await readHand(hand, cards, asking)).map(({ notation }) => notation);
  const field = instantField(label, "", "Giant Growth", anywhere);
  return new ListField({ ...owner, field, action: "Add card", read }, texts);
}

/** A play names what is on the board, so it is read with that. */
export function playList(
  current: () => Promise<Board | undefined>,
  cards: KnownCards,
  owner: Owner,
): ListField {
  async function read(play: string[], asking: Asking) {
    const board = await current();
    if (!board) throw new Error("put the board right first");
    const file = boardText({ ...board, plays: [] });
    const question = (options: CardOptions) => magic.board({ file, play, ...options });
    return (await cards.ask(question, asking)).given_plays ?? [];
  }
  const example = "attacker casts Shock on blocker 1";
  const field = textField("Referee these plays, in place of the best", "", example, anywhere);
  return new ListField({ ...owner, field, action: "Add play", read });
}
