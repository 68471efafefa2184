import { unzipped } from "../../package/src/cards/read.js";
import { ArbitroError } from "../../package/src/errors.js";
import type { Progress } from "../../package/src/host.js";
import { Library } from "../../package/src/library.js";
import type { Files, Job, Report } from "./messages.js";

const loading = Library.load();
let kept: Files = {};
let lastReported = 0;

const send = (report: Report) => postMessage(report);

function progress(progress: Progress): undefined {
  if (performance.now() - lastReported < 100) return;
  lastReported = performance.now();
  send({ progress });
}

async function work(job: Job): Promise<Report> {
  const library = await loading;
  const { files, cardFiles } = library.disk;
  kept = job.kept ?? kept;
  try {
    for (const [path, file] of Object.entries(job.cardFiles)) {
      const heard = (done: number) => progress({ job: "reading", done, total: file.size });
      await library.addCardFile(path, unzipped(path, file, heard));
    }
    const answer = library.run(job.words, { files: { ...kept, ...job.files }, progress });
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
