// The view of Arena's log. Its address says at most that the example is open.
import { Latest } from "../../engine/latest.js";
import { showInBackground } from "../../shell/background.js";
import { tabAddress } from "../../shell/bookmarks.js";
import type { View, Visit } from "../../shell/view.js";
import { fill, h, type Child } from "../../ui/dom.js";
import { button, row } from "../../ui/parts.js";
import { cardFilePanel, onCardsChange } from "../card-file.js";
import { Opener } from "./opener.js";
import { Review } from "./review.js";
import { currentLog, onReviewChange, openExample, reviewing } from "./session.js";
import { arenaCards, lacksCards, summary } from "./summary.js";

class LogPage {
  readonly parts: Child;
  readonly #visit: Visit;
  readonly #opener: Opener;
  readonly #drawings: Latest;
  readonly #retry = row(button("Review it again", undefined, () => this.#reviewAgain()));
  readonly #summary = h("div", { class: "panel stack close", role: "status" });
  readonly #overview = h("div", { class: "pair overview" }, this.#summary);
  readonly #review = h("div");
  #offer: HTMLElement | undefined;

  constructor(visit: Visit) {
    const { leaving } = visit;
    this.#visit = visit;
    this.#opener = new Opener(leaving);
    this.#drawings = new Latest(leaving);
    const answer = h("div", { class: "answer stack" }, this.#overview, this.#review);
    const answering = h("div", { class: "stack log" }, reviewing.element, this.#retry, answer);
    this.parts = [this.#opener.element, answering];
    if (!currentLog() && visit.query.has("example")) openExample();
    else this.#followCards();
    this.#listen(leaving);
    this.#draw();
  }

  #listen(leaving: AbortSignal): void {
    onReviewChange(leaving, () => this.#draw());
    onCardsChange(leaving, () => this.#followCards());
    leaving.addEventListener("abort", () => {
      if (!reviewing.isBusy) return;
      const back = h("a", { href: tabAddress("magic/log") }, "Back to the Arena log");
      showInBackground(h("div", { class: "stack close" }, reviewing.element, h("p", {}, back)));
    });
  }

  #followCards(): void {
    void currentLog()?.followCards();
  }

  #reviewAgain(): void {
    this.#retry.hidden = true;
    void currentLog()?.reviewAll();
  }

  #draw(): void {
    const log = currentLog();
    const review = log?.review;
    const drawing = this.#drawings.next();
    this.#visit.remember({ example: log?.isExample ? "1" : "" });
    this.#opener.showDirections(!log || (review ? review.games.length === 0 : log.wasRefused));
    this.#retry.hidden = !log?.wasCancelled;
    this.#overview.hidden = !review;
    fill(this.#summary, review && summary(log, review));
    this.#showOffer(review !== undefined && lacksCards(review));
    fill(
      this.#review,
      review?.games[0] && log && new Review(review.games, log.place, drawing).element,
    );
  }

  /** The panel takes over an import's progress bar, so it is not made until it is needed. */
  #showOffer(isNeeded: boolean): void {
    if (isNeeded)
      this.#offer ??= this.#overview.appendChild(cardFilePanel(this.#visit.leaving, arenaCards));
    if (this.#offer) this.#offer.hidden = !isNeeded;
  }
}

export const logView: View = {
  id: "log",
  title: "Arena log",
  lead: "What went wrong in your combats?",
  example: {},
  open: (visit) => new LogPage(visit).parts,
};
