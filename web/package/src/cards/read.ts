// The host's part in reading a card file or a log: it unzips. The library does the rest.
import { ArbitroError } from "../errors.js";
import { chunksOf, type Source } from "../streams.js";
import { CutOff, inflated } from "./gzip.js";

/** A Blob's own chunks may be of any size, and the module's memory never shrinks. */
const chunkLimit = 1 << 16;

export const isGzip = (start: Uint8Array): boolean => start[0] === 0x1f && start[1] === 0x8b;

async function* bytesOf(file: Source, progress?: (bytes: number) => void) {
  let done = 0;
  for await (const bytes of chunksOf(file.stream())) {
    progress?.((done += bytes.length));
    for (let at = 0; at < bytes.length; at += chunkLimit) yield bytes.subarray(at, at + chunkLimit);
  }
}

interface Unzipping {
  /** Hears how many of the file's bytes have passed. */
  progress?: (bytes: number) => void;
  /** A log's games before a cut are whole. */
  mayBeCutOff?: boolean;
}

/** A file of any size, gzipped or not. */
export async function* unzipped(
  path: string,
  file: Source,
  { progress, mayBeCutOff = false }: Unzipping = {},
): AsyncGenerator<Uint8Array> {
  try {
    const zipped = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
    const bytes = bytesOf(file, progress);
    yield* zipped ? inflated(bytes, chunkLimit) : bytes;
  } catch (error) {
    if (mayBeCutOff && error instanceof CutOff) return;
    throw new ArbitroError("io", "the file is damaged, cut off or cannot be read", {
      code: "unreadable-blob",
      place: { file: path },
    });
  }
}
