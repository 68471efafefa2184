// Runs a command that downloads. A command cannot wait, so it is run again after each thing that it
// has lacked, and the library makes every decision as it does for the tool.
import { ArbitroError } from "../errors.js";
import type { Context, Downloads } from "../host.js";
import type { Library, Words } from "../library.js";
import { sourceOfBytes } from "../streams.js";
import { fetchReply } from "./fetch.js";
import { unzipped } from "./read.js";

/** Gets what a refused command has lacked, and throws the refusal if that was not its cause. */
async function supply(library: Library, downloads: Downloads, error: unknown, context: Context) {
  const { wanted, replies } = downloads;
  downloads.wanted = undefined;
  if (wanted) return void replies.set(wanted.url, await fetchReply(wanted, context.progress));

  const isZipped = error instanceof ArbitroError && error.code === "gzip-needs-adding";
  const url = (isZipped && error.place.file) || "";
  const bytes = replies.get(url)?.bytes;
  if (!bytes) throw error;
  let stopped = false;
  const heard = (done: number) => {
    stopped ||= context.progress?.({ job: "Reading cards", done, total: bytes.length }) === false;
  };
  await library.addCardFile(url, unzipped(url, sourceOfBytes(bytes), { progress: heard }));
  if (stopped) throw new ArbitroError("io", "reading was stopped", { code: "reading-stopped" });
}

export async function runDownloading(library: Library, words: Words, context: Context) {
  const downloads: Downloads = { replies: new Map() };
  try {
    for (;;) {
      try {
        return library.run(words, context, downloads);
      } catch (error) {
        await supply(library, downloads, error, context);
      }
    }
  } finally {
    for (const url of downloads.replies.keys()) library.disk.cardFiles.delete(url);
  }
}
