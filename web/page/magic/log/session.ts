// The log that is open, and its review. They belong to the page and not to a visit, so they outlast
// a look at the battlefield. They are held in memory alone.
import exampleLog from "arbitro:example-log";
import type { Log } from "../../../package/src/magic/answers.js";
import { magic, type LogOptions } from "../../../package/src/magic/questions.js";
import { reviewer, type Asking } from "../../engine/engine.js";
import { restoreKept, type Kept } from "../../engine/kept.js";
import { Activity } from "../../ui/activity.js";
import { logPath } from "../../ui/wordings.js";
import { askWithCards } from "../names.js";

/** Where the reader is in a review. What is not set is chosen for them. */
export interface Place {
  game?: number | undefined;
  turn?: number | undefined;
  scene?: string | undefined;
  onlyFindings?: boolean;
  /** Whether they have left by the link to the battlefield. */
  isAway?: boolean;
}

export const reviewing = new Activity(new AbortController().signal);

const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

export function onReviewChange(leaving: AbortSignal, changed: () => void): void {
  changes.addEventListener("change", changed, { signal: leaving });
}

/** One bar shows both the reading of the file and the review, which has the rest of it. */
const readingShare = 0.25;

function withOneBar(asking: Asking): Asking {
  const progress: Asking["progress"] = ({ job, done, total }) => {
    const [start, share] = job === "reading" ? [0, readingShare] : [readingShare, 1 - readingShare];
    if (total > 0) asking.progress?.({ job, done: start + (share * done) / total, total: 1 });
  };
  return { ...asking, progress };
}

const unfinishedWarning = ({ warnings }: Log) =>
  warnings.find(({ code }) => code === "game-unfinished");

let logsOpened = 0;

export class OpenLog {
  readonly isExample: boolean;
  readonly place: Place = {};
  review: Log | undefined;
  wasCancelled = false;
  wasRefused = false;
  readonly #log: NonNullable<Asking["log"]>;
  /** Those that the last review was begun with. */
  #cards: Kept | undefined;
  #withUnfinished = false;

  constructor(contents: Blob, isExample: boolean) {
    this.#log = { file: { id: ++logsOpened, path: logPath, size: contents.size }, contents };
    this.isExample = isExample;
  }

  #ask(options: LogOptions, asking: Asking): Promise<Log> {
    const question = magic.log(logPath, options);
    return askWithCards(question, { ...withOneBar(asking), log: this.#log }, reviewer);
  }

  async #run(job: (asking: Asking) => Promise<Log>): Promise<void> {
    this.wasCancelled = false;
    reviewing.cancelled = () => {
      this.wasCancelled = true;
      announce();
    };
    const end = await reviewing.run("Reviewing the log", async (asking) => {
      this.review = await job(asking);
    });
    if (end === "abandoned") return;
    this.wasRefused = end === "refused";
    announce();
  }

  reviewAll(): Promise<void> {
    return this.#run(async (asking) => {
      this.#cards = await restoreKept();
      return this.#ask({ unfinished: this.#withUnfinished }, asking);
    });
  }

  async followCards(): Promise<void> {
    if ((await restoreKept()) !== this.#cards && this === current) await this.reviewAll();
  }

  /** The number of a last game that the review leaves out. */
  get unfinishedGame(): number | undefined {
    const warning = this.review && unfinishedWarning(this.review);
    return warning && Number(warning.arguments.game);
  }

  /** The other games are not reviewed again, unless that was under way. */
  includeUnfinished(): Promise<void> {
    const [before, game] = [this.review, this.unfinishedGame];
    this.#withUnfinished = true;
    if (!before || reviewing.isBusy) return this.reviewAll();
    return this.#run(async (asking) => {
      const last = await this.#ask({ game, unfinished: true }, asking);
      Object.assign(this.place, { game, turn: undefined, scene: undefined, onlyFindings: false });
      return {
        ...last,
        games: [...before.games, ...last.games],
        mistakes: before.mistakes + last.mistakes,
        reliable: before.reliable && last.reliable,
        knows_cards: before.knows_cards && last.knows_cards,
      };
    });
  }
}

let current: OpenLog | undefined;

export const currentLog = () => current;

export function openLog(contents: Blob, isExample = false): void {
  current = new OpenLog(contents, isExample);
  announce();
  void current.reviewAll();
}

export function openExample(): void {
  const bytes = Uint8Array.from(atob(exampleLog), (each) => each.charCodeAt(0));
  openLog(new Blob([bytes]), true);
}
