// The review of a game: the graph of the chance to win, and the moves that cost the most.
import type { Review, ReviewedMove, ReviewedSide } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import { h, type Child } from "../ui/dom.js";
import { graph } from "../ui/graph.js";
import { folded, panel, table, tableRow } from "../ui/parts.js";
import { capitalised, signed } from "../ui/words.js";
import { chance } from "./chances.js";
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
    return trick % 3 === 1 && at < last - 2 ? [{ at, label: at ? String(trick) : "Trick 1" }] : [];
  });
  return graph({
    description: `By trick: ${points.map(chance).join(", ")}`,
    chances: points.map(({ win }) => win),
    ticks,
    flags,
  });
}

/** The size is rounded, so that one player's loss is the other's gain to the last digit. */
function change(fraction: number): string {
  const size = Math.round(1000 * Math.abs(fraction)) / 10;
  return `${signed(Math.sign(fraction) * size)}%`;
}

/** The way from each player's first chance to the last, a cause to a line. */
function totals(review: Review): HTMLElement {
  const { sides, finished } = review;
  const line = (heading: string, figure: (side: ReviewedSide) => Child) =>
    tableRow(heading, sides.map(figure));
  const bothHands = sides.every((side) => side.gained_from_opponent !== null);
  const lines = [
    line("Chance at the start", ({ start }) => chance({ win: start, draw: false })),
    line(bothHands ? "Luck" : "Luck and opponent's play", ({ luck }) => change(luck)),
    line("Own play", (side) => change(-side.lost_by_play)),
    bothHands && line("Opponent's play", (side) => change(side.gained_from_opponent ?? 0)),
    line(finished ? "Chance at the end" : "Chance now", ({ result, draw }) =>
      chance({ win: result, draw }),
    ),
    line("Mistakes and blunders", ({ mistakes, blunders }) => mistakes + blunders),
  ];
  const support = bothHands
    ? "What raised or lowered each player's chance to win. A draw counts as half a win."
    : "The record holds one hand, so the opponent's errors cannot be told from luck.";
  const names = sides.map(({ seat }) => nameAt(review, seat));
  return panel(
    "Luck and play",
    h("p", { class: "support" }, support),
    table("Luck and play", ["Player", ...names], lines, "list totals"),
  );
}

function moveList(review: Review, moves: ReviewedMove[]): HTMLElement {
  const item = ({ trick, seat, card, better, mark, ...move }: ReviewedMove) =>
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
        { class: "judged" },
        mark && h("span", { class: `badge ${tones[mark]}` }, `${signs[mark]} ${capitalised(mark)}`),
        `best ${chance({ win: move.before, draw: move.draw_before })}`,
        ` → played ${chance({ win: move.after, draw: move.draw_after })}`,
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
    ),
    totals(review),
    panel(
      "Where the game turned",
      h("p", { class: "support" }, "Each figure is the chance to win of the one who played."),
      marked.length > 0 ? moveList(review, marked) : h("p", {}, "No move was clearly wrong."),
      folded("Every move", false, moveList(review, review.moves)),
    ),
  ];
}
