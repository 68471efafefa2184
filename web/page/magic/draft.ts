// A permanent while its form is open, with the board around it. It is read on that board, since
// its size may rest on lands or a lord. Nothing changes the page's own board until it is kept.
import type { Warning } from "../../package/src/general/answers.js";
import type { Attachment, Tally, WrittenPermanent } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import type { Asking } from "../engine/engine.js";
import { boardText, isCreature, nouns, runsOf, withAttachments } from "./board.js";
import type { Board, Role, Run } from "./board.js";
import { nothing, unblocked, withFact, withReplaced, withSide, type Added } from "./edits.js";
import type { KnownCards } from "./known-cards.js";

export interface Reading {
  added: Added;
  warnings: Warning[];
}

function unattached({ name, condition, unmodelled }: Attachment): WrittenPermanent {
  const notation = [name, ...condition].join(", ");
  const traits = { colours: [], types: [], keywords: [] };
  return { ...traits, name, condition, unmodelled, equipment: true, notation };
}

function attached({ name, condition, unmodelled }: WrittenPermanent, side: Role): Attachment {
  const notation = condition.length > 0 ? `${name} (${condition.join(", ")})` : name;
  return { name, side, condition, unmodelled, equipment: true, notation };
}

export class Draft {
  readonly role: Role;
  attachments: readonly Attachment[];
  #board: Board;
  readonly #run: Run | undefined;

  constructor(board: Board, role: Role, run: Run | undefined) {
    this.role = role;
    this.attachments = run?.first.attachments ?? [];
    this.#board = board;
    this.#run = run;
  }

  /** One of each kind of the side's Equipment that is not attached, if this may be a creature. */
  spareEquipment(): WrittenPermanent[] {
    if (this.#run && !isCreature(this.#run.first)) return [];
    const { permanents } = this.#board[this.role];
    const spare = permanents.filter((one) => one.equipment && !one.attachments?.length);
    return runsOf(spare, ({ notation }) => notation).map(({ first }) => first);
  }

  attach(attachments: readonly Attachment[]): void {
    this.attachments = [...this.attachments, ...attachments];
  }

  equip(equipment: WrittenPermanent): void {
    const permanents = this.#board[this.role].permanents.filter((one) => one !== equipment);
    this.#board = withSide(this.#board, this.role, { permanents });
    this.attach([attached(equipment, this.role)]);
  }

  /** An Equipment stays on the battlefield, and an Aura does not (704.5m, 704.5n). */
  detach(attachment: Attachment): void {
    this.attachments = this.attachments.filter((each) => each !== attachment);
    if (!attachment.equipment) return;
    const permanents = Array.from({ length: this.#run?.copies ?? 1 }, () => unattached(attachment));
    this.#board = withReplaced(this.#board, attachment.side, undefined, { ...nothing, permanents });
  }

  addFact(role: Role, fact: Tally): void {
    this.#board = withFact(this.#board, role, fact);
  }

  /** `text` is the permanent without the attachments that are listed. */
  async read(text: string, cards: KnownCards, asking: Asking): Promise<Reading> {
    const others = unblocked(this.finished(nothing));
    const line = withAttachments(text, this.attachments);
    const given = this.role === "attacker" ? { attacker: line } : { blocker: line };
    const question = (options: CardOptions) =>
      magic.board({ file: boardText(others), ...given, ...options });
    const { board, warnings } = await cards.ask(question, asking);
    const [before, after] = [others[this.role], board[this.role]];
    const added = {
      creatures: after.creatures.slice(before.creatures.length),
      permanents: after.permanents.slice(before.permanents.length),
    };
    const own = warnings
      .filter(
        ({ place }) => place.side === this.role && place.creature === before.creatures.length + 1,
      )
      .map((each) => ({ ...each, place: { ...each.place, option: `--${nouns[this.role]}` } }));
    return { added, warnings: own };
  }

  finished(added: Added): Board {
    return withReplaced(this.#board, this.role, this.#run, added);
  }
}
