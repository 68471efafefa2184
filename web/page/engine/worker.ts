import { runDownloading } from "../../package/src/cards/download.js";
import { unzipped } from "../../package/src/cards/read.js";
import { ArbitroError } from "../../package/src/errors.js";
import type { Context, Progress } from "../../package/src/host.js";
import { Library } from "../../package/src/library.js";
import { sourceOfRanges } from "../../package/src/streams.js";
import type { Files, Job, LogFile, Range, RangeReply, Report } from "./messages.js";

const loading = Library.load();
let kept: Files = {};
let heldLog: number | undefined;
let lastReported = 0;

const send = (report: Report) => postMessage(report);

function progress(progress: Progress): undefined {
  if (performance.now() - lastReported < 100) return;
  lastReported = performance.now();
  send({ progress });
}

function readFromPage(wants: Range): Promise<ArrayBuffer> {
  const { port1, port2 } = new MessageChannel();
  postMessage({ wants, reply: port2 } satisfies Report, { transfer: [port2] });
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<RangeReply>) => {
      port1.close();
      if (data) resolve(data);
      else reject(new Error(`${wants.path} cannot be read`));
    };
  });
}

function streamed(path: string, size: number, mayBeCutOff = false) {
  const file = sourceOfRanges(size, (start, end) => readFromPage({ path, start, end }));
  const heard = (done: number) => progress({ job: "reading", done, total: size });
  return unzipped(path, file, { progress: heard, mayBeCutOff });
}

/** It is read only once, since a browser refuses a file that Arena has gone on writing to. */
async function holdLog(library: Library, { id, path, size }: LogFile): Promise<void> {
  if (heldLog === id) return;
  heldLog = undefined;
  library.removeLogFile(path);
  await library.addLogFile(path, streamed(path, size, true));
  heldLog = id;
}

/** A running search hears no message, so it is stopped after each of these, and begun again. */
const draftsMs = [150, 2000];

function runWithDrafts(library: Library, words: string[], context: Context): unknown {
  for (const limit of draftsMs) {
    const end = performance.now() + limit;
    let isStopped = false;
    const untilEnd = (heard: Progress) => {
      progress(heard);
      isStopped ||= performance.now() > end;
      return !isStopped;
    };
    try {
      const answer = library.run(words, { ...context, progress: untilEnd });
      if (!isStopped) return answer;
      send({ draft: answer });
    } catch (error) {
      if (!isStopped || !(error instanceof ArbitroError)) throw error;
    }
  }
  return library.run(words, context);
}

async function work(job: Job): Promise<Report> {
  const library = await loading;
  const { files, cardFiles } = library.disk;
  kept = job.kept ?? kept;
  try {
    for (const [path, size] of Object.entries(job.cardFiles)) {
      await library.addCardFile(path, streamed(path, size));
    }
    if (job.log) await holdLog(library, job.log);
    const context = { files: { ...kept, ...job.files }, progress };
    const answer = job.downloads
      ? await runDownloading(library, job.words, context)
      : job.drafts
        ? runWithDrafts(library, job.words, context)
        : library.run(job.words, context);
    return { answer, saved: Object.fromEntries(files) };
  } finally {
    files.clear();
    cardFiles.clear();
  }
}

function failure(error: unknown): Report {
  if (!(error instanceof ArbitroError)) return { crash: String(error) };
  const { kind, message, code, place } = error;
  return { refusal: { kind, message, code, arguments: error.arguments, place } };
}

addEventListener("message", (event: MessageEvent<Job>) => {
  void work(event.data).catch(failure).then(send);
});
