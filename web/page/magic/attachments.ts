// The part of a permanent's form that attaches and detaches Auras and Equipment.
import type { Attachment, WrittenPermanent } from "../../package/src/magic/answers.js";
import { magic, type CardOptions } from "../../package/src/magic/questions.js";
import { Activity } from "../ui/activity.js";
import { fill, h, spoken } from "../ui/dom.js";
import { checkbox, withButton } from "../ui/field.js";
import { icon } from "../ui/icons.js";
import { button, folded } from "../ui/parts.js";
import type { Draft } from "./draft.js";
import type { KnownCards } from "./known-cards.js";
import { attachmentField } from "./names.js";

export class Attachments {
  readonly element: HTMLElement;
  readonly #field = attachmentField("Aura or Equipment to attach", "Bonesplitter");
  readonly #isOpponents = checkbox("The opponent controls it", false);
  readonly #lists = h("div", { class: "stack close" });
  readonly #activity: Activity;
  readonly #draft: Draft;
  readonly #cards: KnownCards;

  /** A change comes to the form around it as an input event. */
  constructor(draft: Draft, cards: KnownCards, leaving: AbortSignal) {
    this.#draft = draft;
    this.#cards = cards;
    this.#activity = new Activity(leaving, [this.#field]);
    this.element = folded(
      "Auras and Equipment",
      draft.attachments.length + draft.spareEquipment().length > 0,
      this.#lists,
      withButton(this.#field, "Attach", () => void this.attachTyped()),
      this.#isOpponents.element,
      this.#activity.element,
    );
    this.#draw();
  }

  /** False if the name in the field is refused. */
  async attachTyped(): Promise<boolean> {
    const name = this.#field.given;
    if (!name) return true;
    const { role } = this.#draft;
    // No Aura kills this stand-in, so any refusal is of the name.
    const text = `1/999, with ${this.#isOpponents.control.checked ? "opponent's " : ""}${name}`;
    const side = role === "attacker" ? { attacker: text } : { blocker: text };
    const end = await this.#activity.run(undefined, async (asking) => {
      const question = (options: CardOptions) => magic.board({ ...side, ...options });
      const { board } = await this.#cards.ask(question, asking);
      asking.signal.throwIfAborted();
      const found = board[role].creatures[0]?.attachments ?? [];
      if (found.length === 0) throw new Error(`"${name}" is no Aura or Equipment`);
      this.#field.value = "";
      this.#isOpponents.control.checked = false;
      this.#change(() => this.#draft.attach(found));
    });
    return end === "done";
  }

  #change(act: () => void): void {
    act();
    this.#draw();
    this.#field.announce();
  }

  #item(attachment: Attachment): HTMLElement {
    const onclick = () => this.#change(() => this.#draft.detach(attachment));
    const name = spoken(` ${attachment.name}`);
    const detach = h("button", { type: "button", onclick }, icon("close"), "Detach", name);
    return h("li", {}, h("span", {}, attachment.notation), detach);
  }

  #offer(equipment: WrittenPermanent): HTMLElement {
    const equip = () => this.#change(() => this.#draft.equip(equipment));
    return button(`Attach ${equipment.name}`, "plus", equip, { class: "chip" });
  }

  #draw(): void {
    const items = this.#draft.attachments.map((each) => this.#item(each));
    const offers = this.#draft.spareEquipment().map((each) => this.#offer(each));
    const hadFocus = this.#lists.contains(document.activeElement);
    fill(
      this.#lists,
      items.length > 0 && h("ul", { class: "attached" }, items),
      offers.length > 0 && h("div", { class: "chips" }, offers),
    );
    this.#lists.hidden = items.length + offers.length === 0;
    if (hadFocus && this.#lists.hidden) this.#field.control.focus();
  }
}
