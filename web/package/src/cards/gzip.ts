// A browser's DecompressionStream refuses whatever follows a gzip file's first member.
import {
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from "pako";

/** The file ends within a member. */
export class CutOff extends Error {}

const gzipWindow = 16 + 15;

function skipPadding(stream: ZStream): void {
  for (; stream.avail_in > 0 && stream.input[stream.next_in] === 0; stream.avail_in--)
    stream.next_in++;
}

/** The text of a gzip file's members, which zeros may follow. A chunk lasts until the next. */
export async function* inflated(
  zipped: AsyncIterable<Uint8Array>,
  chunkSize: number,
): AsyncGenerator<Uint8Array> {
  const stream = Object.assign(new ZStream(), { output: new Uint8Array(chunkSize) });
  zlibInflateInit2(stream, gzipWindow);
  let inMember = false;
  for await (const input of zipped) {
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    // Text that did not fit comes with the next input, and a member's checksum is still to come.
    while (stream.avail_in > 0) {
      if (!inMember) {
        skipPadding(stream);
        if (stream.avail_in === 0) break;
        zlibInflateReset(stream);
      }
      Object.assign(stream, { next_out: 0, avail_out: chunkSize });
      const status = zlibInflate(stream, Z_NO_FLUSH);
      if (status !== Z_OK && status !== Z_STREAM_END) throw new Error(stream.msg);
      inMember = status === Z_OK;
      if (stream.next_out > 0) yield stream.output.subarray(0, stream.next_out);
    }
  }
  if (inMember) throw new CutOff();
}
