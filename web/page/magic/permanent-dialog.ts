// The form for one permanent. The library reads what is typed before it is kept.
import type { Card, Keyword } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import type { Asking } from "../engine/engine.js";
import { tabStore } from "../shell/settings.js";
import { Activity } from "../ui/activity.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { onPause } from "../ui/live.js";
import { button, folded, submitButton } from "../ui/parts.js";
import { anywhere, unlessRefused } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import { Attachments } from "./attachments.js";
import { bareText, isCreature, nouns, withCopies } from "./board.js";
import type { Board, Role, Run } from "./board.js";
import { lineReadings } from "./card-lines.js";
import { Draft, type Reading } from "./draft.js";
import { nothing, type Added } from "./edits.js";
import { KeywordChips } from "./keyword-chips.js";
import type { KnownCards } from "./known-cards.js";
import { askWithCards, permanentField } from "./names.js";
import { sizePrompt } from "./prompts.js";
import { shownTile } from "./tile.js";

interface Opening {
  board: Board;
  role: Role;
  /** What is edited. Without one, a permanent is added. */
  run: Run | undefined;
  leaving: AbortSignal;
  cards: KnownCards;
  keep: (board: Board) => void;
}

function titleOf({ role, run }: Opening): string {
  if (!run) return `New ${nouns[role]} or other permanent`;
  return `Edit ${isCreature(run.first) ? `${nouns[role]} ${run.first.number}` : run.first.name}`;
}

class PermanentDialog {
  readonly #opening: Opening;
  readonly #draft: Draft;
  readonly #field;
  readonly #activity: Activity;
  readonly #chips: KeywordChips;
  readonly #attachments: Attachments;
  readonly #prompt = h("div", { hidden: true });
  readonly #warnings = h("div", { role: "status" });
  readonly #lines = h("div");
  readonly #text = folded("How its text is read", false, this.#lines);
  readonly #preview = h("div", { class: "preview" });
  readonly #dialog: HTMLDialogElement;
  readonly #cancelPause: () => void;
  #keywords: Keyword[] | undefined;

  constructor(opening: Opening) {
    const { board, role, run, cards, leaving } = opening;
    this.#opening = opening;
    this.#draft = new Draft(board, role, run);
    this.#field = permanentField(
      "Card name, or size and keywords",
      run ? withCopies(run.copies, bareText(run.first)) : (tabStore.get(this.#unsaved) ?? ""),
      "Serra Angel, 2x Treasure, or 3x 1/1 flying",
      anywhere,
    );
    this.#activity = new Activity(leaving, [this.#field]);
    this.#chips = new KeywordChips(this.#field);
    this.#attachments = new Attachments(this.#draft, cards, leaving);
    this.#text.hidden = true;
    const parts = this.#layOut();
    this.#cancelPause = onPause(parts, this.#activity, async () => void (await this.#read(false)));
    this.#dialog = openDialog(titleOf(opening), parts, () => void this.#submit());
    if (!run) {
      this.#field.control.select();
      parts.addEventListener("input", () => tabStore.set(this.#unsaved, this.#field.control.value));
    }
    void this.#read(false);
  }

  /** Under this name, a new permanent that was typed and never added is kept to be offered again. */
  get #unsaved(): string {
    return `magic.new-${this.#opening.role}`;
  }

  #layOut(): HTMLElement {
    const { run } = this.#opening;
    const remove = run && button("Remove", undefined, () => this.#finish(nothing));
    return h("div", { class: "stack" }, [
      this.#field.element,
      this.#activity.element,
      this.#prompt,
      this.#warnings,
      h("div", {}, this.#chips.element, this.#attachments.element, this.#text),
      h("div", { class: "closing" }, this.#preview, remove, submitButton(run ? "Save" : "Add")),
    ]);
  }

  #offerFact(error: unknown): void {
    const prompt = sizePrompt(error, (role, fact) => {
      this.#draft.addFact(role, fact);
      this.#field.control.focus();
      this.#field.announce();
    });
    fill(this.#prompt, prompt);
    this.#prompt.hidden = !prompt;
  }

  /** A label is no card. */
  async #cardOf({ creatures, permanents }: Added, asking: Asking): Promise<Card | undefined> {
    const name = (creatures[0] ?? permanents[0])?.name;
    if (!name) return undefined;
    const question = (options: CardOptions) => magic.card(name, options);
    return unlessRefused(this.#opening.cards.ask(question, asking));
  }

  /** Gives nothing for text that is refused, or has changed again. */
  async #read(evenEmpty: boolean): Promise<Added | undefined> {
    let reading: Reading | undefined, card: Card | undefined;
    const end = await this.#activity.run(undefined, async (asking) => {
      this.#keywords ??= (await askWithCards(magic.keywords(), asking)).keywords;
      if (this.#field.value === "" && !evenEmpty) return;
      reading = await this.#draft.read(this.#field.value, this.#opening.cards, asking);
      card = await this.#cardOf(reading.added, asking);
    });
    if (end === "abandoned") return undefined;
    this.#offerFact(this.#activity.error);
    this.#show(reading, card);
    return end === "done" ? reading?.added : undefined;
  }

  #show(reading: Reading | undefined, card: Card | undefined): void {
    const { creatures, permanents } = reading?.added ?? nothing;
    const first = creatures[0] ?? permanents[0];
    fill(this.#warnings, warningList(reading?.warnings));
    this.#chips.show(permanents[0] ? [] : (this.#keywords ?? []), creatures[0]);
    fill(this.#lines, card && lineReadings(card));
    this.#text.hidden = !card?.lines.length;
    fill(this.#preview, first && shownTile(first, undefined, creatures.length + permanents.length));
  }

  async #submit(): Promise<void> {
    if (!(await this.#attachments.attachTyped())) return;
    this.#cancelPause();
    this.#finish(await this.#read(true));
  }

  #finish(added: Added | undefined): void {
    if (!added || !this.#dialog.open) return;
    if (!this.#opening.run) tabStore.set(this.#unsaved, "");
    this.#opening.keep(this.#draft.finished(added));
    this.#dialog.close();
  }
}

export const permanentDialog = (opening: Opening): void => void new PermanentDialog(opening);
