// The review of a game: the graph of the chance to win, and the moves that cost the most.
import type { Review, ReviewedMove } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import { h, type Child } from "../ui/dom.js";
import { graph } from "../ui/graph.js";
import { folded, panel, table, tableRow } from "../ui/parts.js";
import { capitalised, percent, signed } from "../ui/words.js";
import { inlineCard } from "./pattern.js";

const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const tones = { inaccuracy: "", mistake: "warn", blunder: "bad" };

function nameAt({ sides }: Review, seat: number): string {
  return sides.find((side) => side.seat === seat)?.name ?? `Seat ${seat}`;
}

function chanceGraph(review: Review): HTMLElement {
  const { graph: points, moves, seat } = review;
  const last = points.length - 1;
  const flags = moves.flatMap((move) => {
    const at = points.findIndex(({ trick }) => trick === move.trick);
    return move.seat === seat && move.mark && at >= 0 ? [{ at, label: signs[move.mark] }] : [];
  });
  const ticks = points.flatMap(({ trick }, at) => {
    if (at === last && review.finished) return [{ at, label: "End" }];
    return trick % 3 === 1 && at < last - 1 ? [{ at, label: at ? String(trick) : "Trick 1" }] : [];
  });
  const chances = points.map(({ win }) => win);
  return graph({
    description: `By trick: ${chances.map(percent).join(", ")}`,
    chances,
    ticks,
    flags,
  });
}

function totals(review: Review): HTMLElement {
  const share = (fraction: number) => `${signed(Math.round(100 * fraction))}%`;
  const rows = review.sides.map(({ seat, lost_by_play, luck, mistakes, blunders }) =>
    tableRow(nameAt(review, seat), [
      share(-Math.abs(lost_by_play)),
      share(luck),
      mistakes + blunders,
    ]),
  );
  return table("Play and luck", ["Chance won or lost", "By play", "By luck", "Errors"], rows);
}

function moveList(review: Review, moves: ReviewedMove[]): HTMLElement {
  const item = ({ trick, seat, card, before, after, better, mark }: ReviewedMove) =>
    h(
      "li",
      {},
      h("small", {}, `Trick ${trick} `),
      h(
        "span",
        {},
        [`${nameAt(review, seat)} played `, inlineCard(card), " "],
        better && h("span", { class: "better" }, "Better: ", inlineCard(better), " "),
      ),
      h(
        "span",
        { class: "cost" },
        mark && h("span", { class: `badge ${tones[mark]}` }, `${signs[mark]} ${capitalised(mark)}`),
        ` ${percent(before)} → ${percent(after)}`,
      ),
    );
  return h("ol", { class: "moves" }, moves.map(item));
}

export async function reviewOf(file: string, asking: Asking, choice = {}): Promise<Child> {
  const review = await solver.ask(briscola.review(file, { ...choice, deck: "french" }), asking);
  const marked = review.moves.filter(({ mark }) => mark);
  const name = nameAt(review, review.seat);
  return [
    h(
      "section",
      { class: "panel stack" },
      h("h2", { class: "verdict" }, `${name === "You" ? "Your" : `${name}'s`} chance to win`),
      review.graph.length > 1 && chanceGraph(review),
      totals(review),
    ),
    panel(
      "Where the game turned",
      marked.length > 0 ? moveList(review, marked) : h("p", {}, "No move was clearly wrong."),
      folded("Every move", false, moveList(review, review.moves)),
    ),
  ];
}
