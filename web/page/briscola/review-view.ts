import type { View } from "../shell/view.js";
import { h } from "../ui/dom.js";
import { areaField, choiceField, numberField } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { live } from "../ui/live.js";
import { folded, row } from "../ui/parts.js";
import { patternField } from "./pattern.js";
import { reviewOf } from "./review.js";

const example = `briscola record 1
players: Anna / Bruno
hands: 5h Qh 3s / 5d 3c 6s
stock: Ad Qd 4c Kd 4h Kc 7s 2d Kh 6d 5c 3h As Ah Qc Jh 4d 3d Qs 6c 2c Jc Ac 7h 2h 2s 4s 7c Jd Ks 5s 6h Js 7d
 1. 5h 6s  # seat 1 takes 0
 2. Ad 5d  # seat 1 takes 11
 3. 4c 3c  # seat 2 takes 10
 4. Qd Qh  # seat 2 takes 6
 5. 7s 2d  # seat 1 takes 0
 6. 3s Kd  # seat 2 takes 14
 7. 5c Kc  # seat 1 takes 4
 8. Kh Ah  # seat 2 takes 15
 9. Qc Jh  # seat 2 takes 5
10. 6d 3h  # seat 2 takes 10
11. Qs As  # seat 1 takes 14
12. 3d 4h  # seat 1 takes 10
13. 2c Jc  # seat 2 takes 2
14. 7h 2s  # seat 2 takes 0
15. 2h 6c  # seat 2 takes 0
16. Jd 7c  # seat 2 takes 2
17. 5s Ks  # seat 1 takes 4
18. Ac 4d  # seat 2 takes 11
19. 7d 6h  # seat 2 takes 0
20. 4s Js  # seat 1 takes 2`;

const seats = [
  ["", "Either"],
  ["1", "First"],
  ["2", "Second"],
] as const;

export const reviewView: View = {
  id: "review",
  title: "Review",
  lead: "Was it skill or luck?",
  example: { record: example },
  open(visit) {
    const record = areaField("The game's record", visit.query.get("record"), 14);
    const seat = choiceField("Seat in the graph", visit.query.get("seat"), seats, /--seat/);
    const game = numberField("Game of the record", visit.query.get("game"), "The last", /--game/);
    record.clue = /^record/;
    return live(visit, {
      form: [
        openButton("Open a record", record),
        folded("Paste a record, and settings", matchMedia("(width >= 900px)").matches, [
          record.element,
          row(seat.element, game.element),
          patternField(),
        ]),
      ],
      fields: [seat, game, record],
      query: () => ({ record: record.value, seat: seat.value, game: game.value }),
      answer: async (asking) =>
        record.given
          ? reviewOf(record.control.value, asking, { seat: seat.given, game: game.given })
          : h("p", { class: "empty" }, "Open or paste the record of a game."),
    });
  },
};
