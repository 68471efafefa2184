import { ArbitroError } from "../errors.js";
import { chunksOf, encodingOf, gunzip, type Bytes } from "../streams.js";
import { facesOf, type Face } from "./faces.js";
import { Splitter } from "./splitter.js";

const isGzip = (start: Uint8Array) => start[0] === 0x1f && start[1] === 0x8b;

function decoded(decoder: TextDecoder, bytes: Uint8Array): string {
  try {
    return decoder.decode(bytes, { stream: true });
  } catch {
    throw new ArbitroError("syntax", "this is not text in UTF-8 or UTF-16, as card files are");
  }
}

class FaceReader {
  readonly #faces: Face[] = [];
  readonly #splitter = new Splitter((json) => this.#add(json));
  #decoder: TextDecoder | undefined;
  #firstByte: number[] = []; // held back while the encoding is unknown
  #cards = 0;

  #add(json: string): void {
    this.#cards++;
    let card: unknown;
    try {
      card = JSON.parse(json);
    } catch {
      throw new ArbitroError("syntax", `card ${this.#cards} is not valid JSON`);
    }
    for (const face of facesOf(card)) this.#faces.push(face);
  }

  push(chunk: Uint8Array): void {
    const bytes =
      this.#firstByte.length > 0 ? Uint8Array.from([...this.#firstByte, ...chunk]) : chunk;
    const early = !this.#decoder && bytes.length < 2;
    this.#firstByte = early ? [...bytes] : [];
    if (early) return;
    this.#decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
    this.#splitter.push(decoded(this.#decoder, bytes));
  }

  end(): Face[] {
    this.#splitter.end();
    if (this.#cards === 0) throw new ArbitroError("syntax", "there are no cards in the file");
    return this.#faces;
  }
}

export function readFacesSync(bytes: Uint8Array): Face[] {
  if (isGzip(bytes)) throw new ArbitroError("io", "a gzipped file must be added with addCardFile");
  const reader = new FaceReader();
  const step = 1 << 20;
  for (let at = 0; at < bytes.length; at += step) reader.push(bytes.subarray(at, at + step));
  return reader.end();
}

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

/** Reads a file of any size, gzipped or not. `progress` hears how many of its bytes have passed. */
export async function readFaces(file: Blob, progress?: (bytes: number) => void): Promise<Face[]> {
  const reader = new FaceReader();
  try {
    const zipped = isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
    const stream = progress ? counted(file.stream(), progress) : file.stream();
    for await (const bytes of chunksOf(zipped ? gunzip(stream) : stream)) reader.push(bytes);
  } catch (error) {
    if (error instanceof ArbitroError) throw error;
    throw new ArbitroError("io", "the file is damaged, cut off or cannot be read");
  }
  return reader.end();
}
