import type { Duel } from "../../package/src/magic/answers.js";
import { magic } from "../../package/src/magic/questions.js";
import { addressOf } from "../shell/address.js";
import type { View } from "../shell/view.js";
import { h, type Child } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { anywhere } from "../ui/refusals.js";
import { warningList } from "../ui/warnings.js";
import { roles } from "./board.js";
import { doubtPanel, honestVerdict, isAsked } from "./doubts.js";
import { departures, type Fate } from "./fates.js";
import { KnownCards, namesOn } from "./known-cards.js";
import { creatureField } from "./names.js";
import { working } from "./outcome.js";
import { shownTile } from "./tile.js";

const verdicts = ["Neither dies", "The attacker dies", "The blocker dies", "Both die"] as const;

function duellists({ outcome, board, steps }: Duel): Child {
  const [first, second] = roles.map((role, place) => {
    const creature = board?.[role].creatures[0];
    const fate: Fate = outcome & (1 << place) ? "dies" : departures(steps, role).get(1);
    return creature && shownTile(creature, fate);
  });
  return h("div", { class: "duellists" }, first, h("span", { class: "versus" }, "into"), second);
}

/** A duel has no players to say a fact of, so the two go to a board, which has fields for it. */
function boardLink(attacker: string, blocker: string, cards: KnownCards): Child {
  const board = `Attackers\n${attacker}\nBlockers\n${blocker}, blocks 1`;
  const href = addressOf("magic/combat", { board, ...cards.query() });
  return h("p", {}, h("a", { href }, "Say it on a board, under Combat"));
}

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
        return [
          honestVerdict(duel.doubts, verdicts[duel.outcome]),
          warningList(duel.warnings),
          duellists(duel),
          doubtPanel(duel.doubts, (doubt) => isAsked(doubt) && boardLink(a.value, b.value, cards)),
          cards.credit(),
          working(duel),
        ];
      },
    });
  },
};
