// A field for one Pokémon: a line that completes names, or an area for a paste.
import { pokemon } from "../../package/src/pokemon/questions.js";
import { referee } from "../engine/engine.js";
import { completed, type Suggestion } from "../ui/completion.js";
import { h } from "../ui/dom.js";
import { areaField, textField, type Field } from "../ui/field.js";
import { button } from "../ui/parts.js";
import { unlessRefused } from "../ui/refusals.js";
import type { GameMenu } from "./formats.js";
import { typeLabels } from "./heat.js";

/** The name may be all of the text, or the last word of a phrase. */
async function suggest(game: GameMenu, typed: string, signal: AbortSignal): Promise<Suggestion[]> {
  for (const start of new Set([0, typed.lastIndexOf(" ") + 1])) {
    const name = typed.slice(start);
    if (name.length < (start ? 3 : 1) || /\d .*\S/.test(name)) continue;
    const { names } = await referee.ask(pokemon.names(name, { ...game.dex, top: 6 }), { signal });
    if (names.length === 0) continue;
    return names.map(({ name, types }) => ({
      value: typed.slice(0, start) + name,
      label: [name, " ", types && typeLabels(types)],
    }));
  }
  return [];
}

export class SetField {
  readonly element: HTMLElement;
  readonly fields: Field[];
  readonly #line;
  readonly #area;
  readonly #operand;
  readonly #toArea = button("Paste or edit", "edit", () => void this.#edit(), { class: "plain" });
  readonly #toLine = button("Choose another", "close", () => this.#clear(), { class: "plain" });
  readonly #game;

  constructor(label: string, value: string | null, operand: number, game: GameMenu, hint: string) {
    this.#operand = operand;
    this.#game = game;
    this.#line = completed(textField(label, "", hint), (typed, signal) =>
      suggest(game, typed, signal),
    );
    this.#area = areaField(label, "", 8, {}, "A Showdown export");
    this.fields = [this.#line, this.#area];
    this.element = h(
      "div",
      { class: "set-field" },
      this.fields.map(({ element }) => element),
      this.#toArea,
      this.#toLine,
    );
    this.#line.control.addEventListener("paste", (event) => this.#takePaste(event));
    this.#show(value ?? "", Boolean(value?.includes("\n")));
  }

  get #shown(): Field {
    return this.#area.element.hidden ? this.#line : this.#area;
  }

  get value(): string {
    return this.#shown.value;
  }

  #show(text: string, inArea: boolean): void {
    this.#line.element.hidden = this.#toArea.hidden = inArea;
    this.#area.element.hidden = this.#toLine.hidden = !inArea;
    for (const field of this.fields) field.place = undefined;
    this.#shown.place = { operand: this.#operand };
    this.#shown.value = text;
  }

  #enter(text: string, inArea: boolean): void {
    this.#show(text, inArea);
    this.#shown.control.focus();
    this.#shown.announce();
  }

  /** Only a bare name is written out, since a phrase may say what an export cannot. */
  async #edit(): Promise<void> {
    const typed = this.value;
    const question = pokemon.speed(typed, this.#game.options);
    const signal = new AbortController().signal;
    const answer = typed ? await unlessRefused(referee.ask(question, { signal })) : undefined;
    const isName = answer?.set.name.toLowerCase() === typed.toLowerCase();
    if (typed === this.value) this.#enter(isName ? answer.set.paste : typed, true);
  }

  #clear(): void {
    this.#enter("", false);
  }

  /** A line would run an export's lines together. */
  #takePaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text").trim();
    if (!text?.includes("\n")) return;
    event.preventDefault();
    this.#enter(text, true);
  }
}
