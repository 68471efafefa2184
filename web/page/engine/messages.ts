// What passes between the page and a worker. A worker does one job at a time.
import type { Fault } from "../../package/src/errors.js";
import type { Contents, Progress } from "../../package/src/host.js";

export type Files = Record<string, Contents>;

/** An Arena log. A worker keeps the games of the last that it has read, and knows it by its id. */
export interface LogFile {
  id: number;
  path: string;
  size: number;
}

export interface Job {
  words: string[];
  files: Files;
  downloads: boolean;
  /** Whether a long search is to report its best answer so far. */
  drafts: boolean;
  /** The size of each card file that the words name. The worker asks the page for its bytes. */
  cardFiles: Record<string, number>;
  log: LogFile | undefined;
  /** The files that outlast a job, when the worker has not seen them yet. */
  kept: Files | undefined;
}

export interface Range {
  path: string;
  start: number;
  end: number;
}

/** The page's reply to `wants`: nothing, if the file can no longer be read. */
export type RangeReply = ArrayBuffer | undefined;

export type Report =
  | { wants: Range; reply: MessagePort }
  | { progress: Progress }
  | { draft: unknown }
  | { answer: unknown; saved: Files }
  | { refusal: Fault }
  | { crash: string };
