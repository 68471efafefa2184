// What passes between the page and a worker. A worker does one job at a time.
import type { Fault } from "../../package/src/errors.js";
import type { Contents, Progress } from "../../package/src/host.js";

export type Files = Record<string, Contents>;

export interface Job {
  words: string[];
  files: Files;
  /** Card files that the words name, to be read as streams first. */
  cardFiles: Record<string, Blob>;
  /** The files that outlast a job, when the worker has not seen them yet. */
  kept: Files | undefined;
}

export type Report =
  | { progress: Progress }
  | { answer: unknown; saved: Files }
  | { refusal: Fault }
  | { crash: string };
