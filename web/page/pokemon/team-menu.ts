// The choice of one among the teams of a paste.
import { ArbitroError } from "../../package/src/errors.js";
import type { TeamEntry } from "../../package/src/pokemon/answers.js";
import { fill } from "../ui/dom.js";
import { choiceField, setChoices } from "../ui/field.js";

/** In a link, for a team that was added to a paste of unknown length. */
export const lastTeam = "last";

/** More than any paste holds. */
const pastTheEnd = 1_000_000;

export class TeamMenu {
  readonly element: HTMLElement;
  readonly #field = choiceField("", null, []);
  readonly #option;
  readonly #label;
  /** From 1. It outlasts an edit that leaves fewer teams for a while. */
  #wanted: number;

  constructor(option: string, value: string | null, label: (count: number) => string) {
    this.#option = option;
    this.#label = label;
    this.#wanted = /^[1-9]\d{0,5}$/.test(value ?? "") ? Number(value) : 1;
    if (value === lastTeam) this.#wanted = pastTheEnd;
    this.element = this.#field.element;
    this.element.hidden = true;
    this.#field.control.addEventListener("input", () => (this.#wanted = Number(this.#field.value)));
  }

  /** For the link. */
  get value(): string {
    if (this.#wanted === pastTheEnd) return lastTeam;
    return this.#wanted > 1 ? String(this.#wanted) : "";
  }

  /** Asks about the chosen team or, if the paste ends before it, about the last. */
  async ask<Answer>(about: (team: number) => Promise<Answer>): Promise<Answer> {
    try {
      return await about(this.#wanted);
    } catch (error) {
      const own = error instanceof ArbitroError && error.place.option === this.#option;
      if (!own || error.code !== "no-such-team") throw error;
      return about(Number(error.arguments.count));
    }
  }

  show(teams: readonly TeamEntry[] = []): void {
    if (this.#wanted === pastTheEnd && teams.length > 0) this.#wanted = teams.length;
    const choices = teams.map(
      ({ name }, place) => [String(place + 1), name ?? `Team ${place + 1}`] as const,
    );
    setChoices(this.#field.control, choices, String(Math.min(this.#wanted, teams.length) || ""));
    for (const label of this.#field.control.labels) fill(label, this.#label(teams.length));
    this.element.hidden = teams.length < 2;
  }
}
