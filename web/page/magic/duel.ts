import { magic } from "../../package/src/magic/questions.js";
import type { View } from "../shell/view.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { verdict } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import { KnownCards, namesOn } from "./known-cards.js";
import { creatureField } from "./names.js";
import { working } from "./outcome.js";
import { shownTile } from "./tile.js";

export const duelView: View = {
  id: "duel",
  title: "Duel",
  lead: "Who dies, one against one?",
  example: { a: "Serra Angel", b: "1/1 deathtouch, first strike" },
  open(visit) {
    const example = "Serra Angel, or 4/4 flying";
    const a = creatureField("Attacker", visit.query.get("a"), example, anywhere);
    const b = creatureField("Blocker", visit.query.get("b"), example, { operand: 2 });
    const cards = new KnownCards(visit, () => a.announce());
    return live(visit, {
      form: [a.element, b.element],
      fields: [b, a],
      query: () => ({ a: a.value, b: b.value, ...cards.query() }),
      async answer(asking) {
        if (!a.given || !b.given) return h("p", { class: "empty" }, "Name two creatures.");
        const duel = await cards.ask(
          (options) => magic.duel(a.value, b.value, { explain: true, ...options }),
          asking,
        );
        cards.use(namesOn(duel.board));
        const dies = [duel.outcome === 1 || duel.outcome === 3, duel.outcome >= 2];
        const [first, second] = [duel.board?.attacker, duel.board?.defender].map((side, place) => {
          const creature = side?.creatures[0];
          return creature && shownTile(creature, dies[place] ? "dies" : undefined);
        });
        const words = ["Neither dies", "The attacker dies", "The blocker dies", "Both die"];
        return [
          verdict(words[duel.outcome]),
          warningList(duel.warnings),
          h("div", { class: "duellists" }, first, h("span", { class: "versus" }, "into"), second),
          cards.credit(),
          working(duel),
        ];
      },
    });
  },
};
