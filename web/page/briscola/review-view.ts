import type { View } from "../shell/view.js";
import { h } from "../ui/dom.js";
import { areaField, choiceField, numberField } from "../ui/field.js";
import { openButton } from "../ui/files.js";
import { live } from "../ui/live.js";
import { folded, row } from "../ui/parts.js";
import { anywhere } from "../ui/refusals.js";
import { patternField } from "./pattern.js";
import { reviewOf } from "./review.js";

const example = `briscola record 1
players: Anna / Bruno
hands: 3h 5d 7c / 5c 2s 7s
stock: 6h 2d 6c Jc 2c 4s Qd 4h Kh 7h 3s Qc 3c Ah 5h Qs 6s 4c 7d Jh 3d Js 2h Kc Jd 4d Ad 6d As Kd Ks Qh Ac 5s
 1. 3h 2s
 2. 6h 7c
 3. 6c 2d
 4. 2c Jc
 5. 4s 4h
 6. Qd 7h
 7. 3s 5c
 8. Kh Ah
 9. 5h 5d
10. 6s 4c
11. 7s Jh
12. Qc 3c
13. 2h 7d
14. Qs Kc
15. Js 6d
16. Ad Kd
17. Jd 3d
18. Qh As
19. 5s 4d
20. Ks Ac`;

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
    const record = areaField("The game's record", visit.query.get("record"), 14, anywhere);
    const seat = choiceField("Seat in the graph", visit.query.get("seat"), seats, {
      option: "--seat",
    });
    const game = numberField("Game of the record", visit.query.get("game"), "The last", {
      option: "--game",
    });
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
