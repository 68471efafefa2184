// Putting another card in the place of one that was tapped in error, however long ago.
import type { Card } from "../../../package/src/briscola/answers.js";
import type { Asking } from "../../engine/engine.js";
import { t } from "../../language/messages.js";
import { Activity } from "../../ui/activity.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { choiceField, type Choices } from "../../ui/field.js";
import { nameOf } from "../pattern.js";
import { tapped, withTaps, type Deal, type Tap } from "./deal.js";
import { couldHappen, type Position } from "./position.js";

const cardOf = (tap: Tap | undefined) => (tap && "card" in tap ? tap.card : undefined);

/**
 * The tap alone may change, or else each tap of its card, as when you get a card and then play it.
 * The referee knows nothing of a hand that the partner showed, so that is kept in step here.
 */
function waysToPut({ taps }: Deal, place: number, card: Card): Tap[][] {
  const [wrong = "", shown] = [cardOf(taps[place]), tapped(taps, "partner")];
  const ways: ((tap: Tap, at: number) => boolean)[] = [];
  if (card !== wrong && !shown.includes(card) && !shown.includes(wrong))
    ways.push((_, at) => at === place);
  if (!taps.some((tap) => cardOf(tap) === card)) ways.push((tap) => cardOf(tap) === wrong);
  return ways.map((isWrong) => taps.map((tap, at) => (isWrong(tap, at) ? { ...tap, card } : tap)));
}

/** For each card that could stand at that place, the taps as they would then be. */
async function corrections({ deal, pack }: Position, place: number, asking: Asking) {
  const found = new Map<Card, Tap[]>();
  for (const { card } of pack.filter((each) => each.card !== deal.leftOut)) {
    for (const taps of waysToPut(deal, place, card)) {
      if (!found.has(card) && (await couldHappen(withTaps(deal, taps), pack, asking)))
        found.set(card, taps);
    }
  }
  return found;
}

function occasion({ taps, seats }: Deal, place: number): string | undefined {
  const tricks = Math.floor(tapped(taps.slice(0, place), "play").length / seats);
  const kind = taps[place]?.kind;
  if (kind === "turn-up") return t("Turn-up");
  if (kind === "hand") return t("Your hand");
  if (kind === "partner") return t("Partner's hand");
  if (kind === "draw") return t("Drawn after trick {trick}", { trick: tricks });
  return kind === "play" ? t("Trick {trick}", { trick: tricks + 1 }) : undefined;
}

/** The latest first. */
function tapChoices(deal: Deal): Choices {
  const choices = deal.taps.flatMap((tap, place): Choices => {
    const [when, card] = [occasion(deal, place), cardOf(tap)];
    return when && card ? [[String(place), `${when}: ${nameOf(card)}`]] : [];
  });
  return choices.reverse();
}

export function openCorrection(
  position: Position,
  accept: (taps: Tap[]) => void,
): HTMLDialogElement {
  const closing = new AbortController();
  const activity = new Activity(closing.signal);
  const wrong = choiceField(t("The wrong tap"), null, tapChoices(position.deal));
  const right = h("div", { class: "stack" });
  let chosen: (() => Tap[] | undefined) | undefined;

  const offer = async (asking: Asking) => {
    chosen = undefined;
    fill(right);
    const found = await corrections(position, Number(wrong.value), asking);
    if (found.size === 0) return fill(right, h("p", {}, t("No other card fits the later taps.")));
    const cards: Choices = [...found.keys()].map((card) => [card, nameOf(card)]);
    const field = choiceField(t("The right card"), null, cards);
    chosen = () => found.get(field.value);
    fill(right, field.element, h("button", { type: "submit", class: "primary" }, t("Correct it")));
  };
  const dialog = openDialog(t("Correct a tap"), [wrong.element, activity.element, right], () => {
    const taps = chosen?.();
    if (!taps) return;
    accept(taps);
    dialog.close();
  });
  dialog.addEventListener("close", () => closing.abort());
  wrong.control.addEventListener("input", () => void activity.run(undefined, offer));
  void activity.run(undefined, offer);
  return dialog;
}
