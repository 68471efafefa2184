/** Not every browser can yet iterate over a stream by itself. */
export async function* chunksOf<Chunk>(stream: ReadableStream<Chunk>): AsyncGenerator<Chunk> {
  const reader = stream.getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}

export type Bytes = ReadableStream<Uint8Array<ArrayBuffer>>;

export const gunzip = (bytes: Bytes): Bytes => bytes.pipeThrough(new DecompressionStream("gzip"));

/** By a file's first two bytes. */
export function encodingOf(start: Uint8Array): string {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  return start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8";
}
