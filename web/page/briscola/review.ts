// The review of a game: the graph of the chance to win, and the moves that cost the most.
import type { Review, ReviewedMove, ReviewedSide } from "../../package/src/briscola/answers.js";
import { briscola } from "../../package/src/briscola/questions.js";
import { solver, type Asking } from "../engine/engine.js";
import { t, tNodes } from "../language/messages.js";
import { h, type Child } from "../ui/dom.js";
import { graph } from "../ui/graph.js";
import { folded, panel, table, tableRow } from "../ui/parts.js";
import { percent, signed } from "../ui/words.js";
import { chance } from "./chances.js";
import { inlineCard } from "./pattern.js";
import { shownName } from "./players.js";

const signs = { inaccuracy: "?!", mistake: "?", blunder: "??" };
const tones = { inaccuracy: "", mistake: "warn", blunder: "bad" };

const markNames = () => ({
  inaccuracy: t("Inaccuracy"),
  mistake: t("Mistake"),
  blunder: t("Blunder"),
});

const recordedName = ({ sides }: Review, seat: number) =>
  sides.find((side) => side.seat === seat)?.name;
const nameAt = (review: Review, seat: number) => shownName(recordedName(review, seat), seat);
const isYou = (review: Review, seat: number) => recordedName(review, seat) === "You";

function chanceGraph(review: Review): HTMLElement {
  const { graph: points, moves, seat } = review;
  const last = points.length - 1;
  const flags = moves.flatMap((move) => {
    const at = points.findIndex(({ trick }) => trick === move.trick);
    return move.seat === seat && move.mark && at >= 0 ? [{ at, label: signs[move.mark] }] : [];
  });
  const ticks = points.flatMap(({ trick }, at) => {
    if (at === last && review.finished) return [{ at, label: t("End") }];
    return trick % 3 === 1 && at < last - 2
      ? [{ at, label: at ? String(trick) : t("Trick {trick}", { trick }) }]
      : [];
  });
  return graph({
    description: t("By trick: {chances}", { chances: points.map(chance).join(", ") }),
    chances: points.map(({ win }) => win),
    ticks,
    flags,
  });
}

/** The size is rounded, so that one player's loss is the other's gain to the last digit. */
function change(fraction: number): string {
  const size = Math.round(1000 * Math.abs(fraction)) / 1000;
  return size ? signed(Math.sign(fraction) * size, (each) => percent(each, 1)) : percent(0);
}

/** What the figures of the totals cannot tell apart, if anything. */
function totalsNote({ sides }: Review): string {
  if (sides.length === 1)
    return t("The record holds one hand, so the others' errors cannot be told from luck.");
  if (sides.length === 3)
    return t(
      "Among three, the others' errors cannot be told from luck. A draw counts as half a win.",
    );
  return t("What raised or lowered each player's chance to win. A draw counts as half a win.");
}

/** The way from each player's first chance to the last, a cause to a line. */
function totals(review: Review): HTMLElement {
  const { sides, finished } = review;
  const line = (heading: string, figure: (side: ReviewedSide) => Child) =>
    tableRow(heading, sides.map(figure));
  const isLuckAlone = sides.every((side) => side.gained_from_opponent !== null);
  const isInPairs = sides.length === 4;
  const lines = [
    line(t("Chance at the start"), ({ start }) => chance({ win: start, draw: false })),
    line(isLuckAlone ? t("Luck") : t("Luck and the others' play"), ({ luck }) => change(luck)),
    line(t("Own play"), (side) => change(-side.lost_by_play)),
    isInPairs && line(t("Partner's play"), (side) => change(-side.lost_by_partner)),
    isLuckAlone &&
      line(isInPairs ? t("Opponents' play") : t("Opponent's play"), (side) =>
        change(side.gained_from_opponent ?? 0),
      ),
    // Four columns have no room for the word.
    line(finished ? t("Chance at the end") : t("Chance now"), ({ result, draw }) =>
      chance({ win: result, draw: draw && !isInPairs }),
    ),
    line(t("Mistakes and blunders"), ({ mistakes, blunders }) => mistakes + blunders),
  ];
  const names = sides.map(({ seat }) => nameAt(review, seat));
  return panel(
    t("Luck and play"),
    h("p", { class: "support" }, totalsNote(review)),
    table(t("Luck and play"), [t("Player"), ...names], lines, `list totals of-${sides.length}`),
  );
}

function betterWay({ better, missed_swap }: ReviewedMove): Child {
  if (!better) return missed_swap && t("Could have swapped first");
  const card = inlineCard(better);
  return missed_swap
    ? tNodes("Better: swap, then {card}", { card })
    : tNodes("Better: {card}", { card });
}

function whoPlayed(review: Review, seat: number, card: Child): Child {
  if (isYou(review, seat)) return tNodes("You played {card}", { card });
  return tNodes("{name} played {card}", { name: nameAt(review, seat), card });
}

function moveList(review: Review, moves: ReviewedMove[]): HTMLElement {
  const item = (move: ReviewedMove) => {
    const { trick, seat, card, mark } = move;
    const better = betterWay(move);
    return h(
      "li",
      {},
      h("small", {}, t("Trick {trick}", { trick }), " "),
      h(
        "span",
        {},
        [whoPlayed(review, seat, inlineCard(card)), " "],
        better && h("span", { class: "better" }, better, " "),
      ),
      h(
        "span",
        { class: "judged" },
        mark && h("span", { class: `badge ${tones[mark]}` }, `${signs[mark]} ${markNames()[mark]}`),
        t("best {before} → played {after}", {
          before: chance({ win: move.before, draw: move.draw_before }),
          after: chance({ win: move.after, draw: move.draw_after }),
        }),
      ),
    );
  };
  return h("ol", { class: "moves" }, moves.map(item));
}

export async function reviewOf(file: string, asking: Asking, choice = {}): Promise<Child> {
  const review = await solver.ask(briscola.review(file, { ...choice, deck: "french" }), asking);
  const marked = review.moves.filter(({ mark }) => mark);
  const title = isYou(review, review.seat)
    ? t("Your chance to win")
    : t("{name}'s chance to win", { name: nameAt(review, review.seat) });
  return [
    h(
      "section",
      { class: "panel stack" },
      h("h2", { class: "verdict" }, title),
      review.graph.length > 1 && chanceGraph(review),
    ),
    totals(review),
    panel(
      t("Where the game turned"),
      h("p", { class: "support" }, t("Each figure is the chance to win of the one who played.")),
      marked.length > 0 ? moveList(review, marked) : h("p", {}, t("No move was clearly wrong.")),
      folded(t("Every move"), false, moveList(review, review.moves)),
    ),
  ];
}
