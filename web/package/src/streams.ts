/** Not every browser can yet iterate over a stream by itself. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

export type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

/**
 * As much of a Blob as reading it needs. In WebKit, a worker of a page on file:// can read no real
 * Blob, not even one of its own making.
 */
export interface Source {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
  stream(): Bytes;
}

const rangeSize = 1 << 20;

/** `read` is asked for one range at a time, and only a little ahead of the stream's reader. */
export function sourceOfRanges(
  size: number,
  read: (start: number, end: number) => Promise<ArrayBuffer>,
): Source {
  function stream(): Bytes {
    let at = 0;
    return new ReadableStream({
      async pull(output) {
        if (at >= size) output.close();
        else output.enqueue(new Uint8Array(await read(at, (at += rangeSize))));
      },
    });
  }
  return { size, stream, slice: (start, end) => ({ arrayBuffer: () => read(start, end) }) };
}

export function sourceOfBytes(bytes: Uint8Array): Source {
  // A Buffer's `slice` makes no copy.
  const copy = (start: number, end: number) => new Uint8Array(bytes.subarray(start, end)).buffer;
  return sourceOfRanges(bytes.length, (start, end) => Promise.resolve(copy(start, end)));
}

export const gunzip = (bytes: Bytes): Bytes => bytes.pipeThrough(new DecompressionStream("gzip"));

/** By a file's first two bytes. */
export function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  return start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8";
}
