import { briscola } from "./briscola/questions.js";
import { runDownloading } from "./cards/download.js";
import { unzipped } from "./cards/read.js";
import { bytesOf, type Contents, type Context } from "./host.js";
import { Library, type Printed, type Words } from "./library.js";
import { magic } from "./magic/questions.js";
import { pokemon } from "./pokemon/questions.js";
import { answering, type Answering, type Question } from "./question.js";
import { sourceOfBytes } from "./streams.js";

export { ArbitroError, type Place, type RefusalKind } from "./errors.js";
export type * as Magic from "./magic/namespace.js";
export type * as Pokemon from "./pokemon/answers.js";
export type * as Briscola from "./briscola/answers.js";
export type * as General from "./general/answers.js";
export type { Contents, Context, Progress } from "./host.js";
export type { Printed, Words } from "./library.js";

/** The library. Every function but `addCardFile`, `addLogFile` and `magic.cardsUpdate` answers at once, on the calling thread. */
export interface Arbitro {
  readonly magic: Answering<typeof magic>;
  readonly pokemon: Answering<typeof pokemon>;
  readonly briscola: Answering<typeof briscola>;

  /** Any command's JSON answer. Throws an ArbitroError for a refusal. */
  run<Answer = Record<string, unknown>>(words: Words, context?: Context): Answer;

  /** What the command-line tool would print, refusals included, and its exit status. */
  exec(words: Words, context?: Context): Printed;

  /** The files that commands read and save, by path. The card index is kept here, under data/. */
  readonly files: Map<string, Contents>;

  /** Reads a Scryfall or MTGJSON file of any size, gzipped or not, for commands to know as `path`. */
  addCardFile(path: string, file: Blob | Contents): Promise<void>;

  /** Reads an Arena log of any size, gzipped or not, for `magic.log` to know as `path`. It replaces one of that path. */
  addLogFile(path: string, file: Blob | Contents): Promise<void>;
}

/** Bytes are copied, since the caller may reuse them before they have been read. */
const sourceOf = (path: string, file: Blob | Contents) =>
  file instanceof Blob ? file : sourceOfBytes(new Uint8Array(bytesOf(file, path)));

/** Starts an instance of the library, which shares no files with any other. */
export async function load(): Promise<Arbitro> {
  const library = await Library.load();
  const ask = ({ words, context, downloads }: Question<unknown>) =>
    downloads ? runDownloading(library, words, context) : library.run(words, context);
  return {
    magic: answering(magic, ask),
    pokemon: answering(pokemon, ask),
    briscola: answering(briscola, ask),
    run: <Answer>(words: Words, context?: Context) => library.run(words, context) as Answer,
    exec: (words, context) => library.exec(words, context),
    files: library.disk.files,
    async addCardFile(path, file) {
      await library.addCardFile(path, unzipped(path, sourceOf(path, file)));
    },
    async addLogFile(path, file) {
      await library.addLogFile(path, unzipped(path, sourceOf(path, file), { mayBeCutOff: true }));
    },
  };
}
