// The host's part in reading a card file: it unzips. The library does the rest.
import { ArbitroError } from "../errors.js";
import { chunksOf, gunzip, type Bytes, type Source } from "../streams.js";

/** A Blob's own chunks may be of any size, and the module's memory never shrinks. */
const chunkLimit = 1 << 16;

export const isGzip = (start: Uint8Array): boolean => start[0] === 0x1f && start[1] === 0x8b;

function counted(stream: Bytes, progress: (bytes: number) => void): Bytes {
  let done = 0;
  return stream.pipeThrough(
    new TransformStream({
      transform(bytes, output) {
        progress((done += bytes.length));
        output.enqueue(bytes);
      },
    }),
  );
}

/** A file of any size, gzipped or not. `progress` hears how many of its bytes have passed. */
export async function* unzipped(
  path: string,
  file: Source,
  progress?: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  try {
    const zipped = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
    const stream = progress ? counted(file.stream(), progress) : file.stream();
    for await (const bytes of chunksOf(zipped ? gunzip(stream) : stream)) {
      for (let at = 0; at < bytes.length; at += chunkLimit)
        yield bytes.subarray(at, at + chunkLimit);
    }
  } catch {
    throw new ArbitroError("io", "the file is damaged, cut off or cannot be read", {
      code: "unreadable-blob",
      place: { file: path },
    });
  }
}
