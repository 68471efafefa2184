// The library, at arm's length: every question is answered in a worker, so the page never waits.
import { errorOf } from "../../package/src/errors.js";
import type { Progress } from "../../package/src/host.js";
import type { Question } from "../../package/src/question.js";
import { language } from "../language/languages.js";
import { t } from "../language/messages.js";
import type { Files, Job, LogFile, Range, RangeReply, Report } from "./messages.js";

export interface Asking {
  signal: AbortSignal;
  progress?: (progress: Progress) => void;
  /** Hears that a search has an answer so far. `settle` ends it with that, if it still runs. */
  drafted?: (settle: () => boolean) => void;
  cardFiles?: Record<string, Blob>;
  log?: { file: LogFile; contents: Blob };
  /** Receives the files that the command has saved. */
  saved?: (files: Files) => void;
}

interface Task {
  question: Question<unknown>;
  asking: Asking;
  resolve(answer: unknown): void;
  reject(error: unknown): void;
}

/** Most abandoned jobs end sooner than a new worker would start. */
const graceMs = 150;

let keptFiles: Files = {};

/** Sets the files that every later question can read, such as the card index. */
export function keepFiles(files: Files): void {
  keptFiles = files;
}

let workerAddress: string | undefined;

/** A page on file:// cannot load a worker from a file, so its code comes from the page. */
function newWorker(): Worker {
  const code = document.getElementById("worker")?.textContent ?? "";
  workerAddress ??= URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
  return new Worker(workerAddress);
}

/** The page reads files for the worker, which in WebKit on file:// may not. */
async function sendRange(asking: Asking, { path, start, end }: Range, to: MessagePort) {
  const file = path === asking.log?.file.path ? asking.log.contents : asking.cardFiles?.[path];
  const reading = file?.slice(start, end).arrayBuffer();
  const bytes: RangeReply = await reading?.catch(() => undefined);
  to.postMessage(bytes, bytes ? [bytes] : []);
}

/** Briscola's commands word their explanations and refusals in the language that they are given. */
function inViewsLanguage(words: string[]): string[] {
  if (words[0] !== "briscola" || words.includes("--language")) return words;
  return [...words.slice(0, 2), "--language", language(), ...words.slice(2)];
}

class Engine {
  readonly #waiting: Task[] = [];
  #running: Task | undefined;
  #worker: Worker | undefined;
  #filesSent: Files | undefined;
  readonly #drafts: boolean;

  constructor({ drafts = false } = {}) {
    this.#drafts = drafts;
  }

  /** Rejects with an ArbitroError for a refusal, and with the signal's reason once it aborts. */
  ask<Answer>(question: Question<Answer>, asking: Asking): Promise<Answer> {
    const { signal } = asking;
    const settled = new AbortController();
    return new Promise<Answer>((resolve, reject) => {
      signal.throwIfAborted();
      const task: Task = { question, asking, resolve, reject };
      signal.addEventListener("abort", () => this.#abandon(task), { signal: settled.signal });
      this.#waiting.push(task);
      this.#next();
    }).finally(() => settled.abort());
  }

  /** Without shared memory, which file:// lacks, a search can be stopped only with its worker. */
  #abandon(task: Task): void {
    task.reject(task.asking.signal.reason);
    setTimeout(() => {
      if (this.#running === task) this.#finish({ discardWorker: true });
    }, graceMs);
  }

  #settle(task: Task, draft: unknown): boolean {
    if (this.#running !== task) return false;
    task.resolve(draft);
    this.#finish({ discardWorker: true });
    return true;
  }

  #start(): Worker {
    const worker = newWorker();
    worker.onmessage = (event: MessageEvent<Report>) => this.#hear(event.data);
    worker.onerror = (event) => this.#hear({ crash: event.message });
    this.#filesSent = undefined;
    return worker;
  }

  #next(): void {
    while (this.#waiting[0]?.asking.signal.aborted) this.#waiting.shift();
    const task = this.#running ? undefined : this.#waiting.shift();
    if (!task) return;
    this.#running = task;
    this.#worker ??= this.#start();
    const cardFiles = Object.entries(task.asking.cardFiles ?? {});
    const job: Job = {
      words: inViewsLanguage(task.question.words),
      files: task.question.context.files ?? {},
      downloads: task.question.downloads ?? false,
      drafts: this.#drafts,
      cardFiles: Object.fromEntries(cardFiles.map(([path, { size }]) => [path, size])),
      log: task.asking.log?.file,
      kept: this.#filesSent === keptFiles ? undefined : keptFiles,
    };
    this.#filesSent = keptFiles;
    this.#worker.postMessage(job);
  }

  #hear(report: Report): void {
    const task = this.#running;
    if (!task) return;
    if ("wants" in report) return void sendRange(task.asking, report.wants, report.reply);
    const wanted = !task.asking.signal.aborted;
    if ("progress" in report) {
      if (wanted) task.asking.progress?.(report.progress);
      return;
    }
    if ("draft" in report) {
      if (wanted) task.asking.drafted?.(() => this.#settle(task, report.draft));
      return;
    }
    if ("answer" in report) {
      if (wanted) task.asking.saved?.(report.saved);
      task.resolve(report.answer);
    } else if ("refusal" in report) {
      task.reject(errorOf(report.refusal));
    } else task.reject(new Error(t("the engine stopped ({cause})", { cause: report.crash })));
    this.#finish({ discardWorker: "crash" in report });
  }

  #finish({ discardWorker }: { discardWorker: boolean }): void {
    if (discardWorker && this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
      this.#worker = undefined;
    }
    this.#running = undefined;
    this.#next();
  }
}

/** For rulings and completion, which must not queue behind a search. */
export const referee = new Engine();

/** For searches. */
export const solver = new Engine();

/** For searches whose best answer so far is of use, and says that it is not proven. */
export const optimiser = new Engine({ drafts: true });

/** For downloading or reading a card file, which goes on while the other views answer. */
export const importer = new Engine();

/** For Arena's log, likewise. */
export const reviewer = new Engine();
