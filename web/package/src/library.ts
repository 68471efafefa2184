import packed from "arbitro:wasm";
import { ArbitroError, errorOf, outOfMemory, statusOf, type Fault } from "./errors.js";
import { Call, hostImports, type Context, type Disk, type Downloads } from "./host.js";
import { newBytes, newStrings, type Exports } from "./memory.js";
import { chunksOf, gunzip, sourceOfBytes } from "./streams.js";

async function moduleBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(packed);
  const zipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) zipped[i] = text.charCodeAt(i);
  // A gzip file ends with the size of its contents.
  const bytes = new Uint8Array(new DataView(zipped.buffer).getUint32(zipped.length - 4, true));
  let filled = 0;
  for await (const part of chunksOf(gunzip(sourceOfBytes(zipped).stream()))) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}

/** What the command-line tool would print, and its exit status. */
export interface Printed {
  status: 0 | 1 | 2;
  stdout: string;
  stderr: string;
}

/** A command line without the tool's name, such as `["pokemon", "duel", 3, 6]`. */
export type Words = readonly (string | number)[];

function textOf(words: Words): string[] {
  if (!Array.isArray(words)) throw new TypeError("a command must be an array of its words");
  const texts = words.map(String);
  if (texts.some((text) => text.includes("\0"))) {
    throw new ArbitroError("syntax", "a word cannot hold the character U+0000", {
      code: "word-holds-zero",
    });
  }
  return texts;
}

interface Refusal {
  error?: Fault;
}

function parseAnswer(stdout: string): Refusal {
  try {
    return JSON.parse(stdout) as Refusal;
  } catch {
    throw new ArbitroError("usage", "this command does not give one JSON answer; ask with exec", {
      code: "not-one-answer",
    });
  }
}

/** Throws the refusal that a JSON answer holds. */
function answerOf(refused: boolean, stdout: string): unknown {
  // A refusal goes unprinted only when there is no room to print it.
  if (refused && stdout === "") throw outOfMemory();
  const answer = parseAnswer(stdout);
  if (answer.error) throw errorOf(answer.error);
  return answer;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** One instance of the C library, with its files. */
export class Library {
  readonly disk: Disk = { files: new Map(), cardFiles: new Map(), logs: new Map() };
  readonly #wasm: Exports;
  readonly #calls: Call[]; // more than one when a callback asks a question of its own

  private constructor(wasm: Exports, calls: Call[]) {
    this.#wasm = wasm;
    this.#calls = calls;
  }

  static async load(): Promise<Library> {
    compiled ??= moduleBytes().then((bytes) => WebAssembly.compile(bytes));
    const calls: Call[] = [];
    const imports = hostImports(() => calls.at(-1) as Call);
    const wasm = (await WebAssembly.instantiate(await compiled, imports))
      .exports as unknown as Exports;
    wasm._initialize();
    return new Library(wasm, calls);
  }

  /** Enters the module with `call` as its host, and returns the status. */
  #within(call: Call, enter: () => number): number {
    this.#calls.push(call);
    try {
      const status = enter();
      if (call.thrown) throw call.thrown.error;
      return status;
    } finally {
      this.#calls.pop();
    }
  }

  /** The same outside any command, where a refusal is thrown. */
  #step(call: Call, enter: () => number): void {
    if (this.#within(call, enter) !== 0) answerOf(true, call.stdout);
  }

  exec(words: Words, context: Context = {}, downloads?: Downloads): Printed {
    const strings = newStrings(this.#wasm, textOf(words));
    const call = new Call(this.#wasm, this.disk, context, downloads);
    const status = this.#within(call, () => this.#wasm.run(strings, words.length));
    const exit = status === 0 ? 0 : status === statusOf("usage") ? 2 : 1;
    return { status: exit, stdout: call.stdout, stderr: call.stderr };
  }

  run(words: Words, context: Context = {}, downloads?: Downloads): unknown {
    const { status, stdout } = this.exec(["--json", ...textOf(words)], context, downloads);
    return answerOf(status !== 0, stdout);
  }

  /** Indexes a card file as it arrives, for commands to know as `path`. */
  async addCardFile(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const wasm = this.#wasm;
    // What this call saves is the index, so its files are the card files.
    const call = new Call(wasm, { ...this.disk, files: this.disk.cardFiles }, {});
    const step = (enter: () => number) => this.#step(call, enter);
    const adding = wasm.beginCards(newStrings(wasm, textOf([path])));
    if (adding === 0) throw outOfMemory();
    try {
      for await (const chunk of chunks) {
        step(() => wasm.feedCards(adding, newBytes(wasm, chunk), chunk.length));
      }
      step(() => wasm.finishCards(adding));
    } finally {
      wasm.freeCards(adding);
    }
  }

  /** Reads the games of an Arena log as it arrives, for `magic log` to know as `path`. */
  async addLogFile(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const wasm = this.#wasm;
    const call = new Call(wasm, this.disk, {});
    const log = wasm.beginLog();
    if (log === 0) throw outOfMemory();
    try {
      for await (const chunk of chunks) {
        this.#step(call, () => wasm.feedLog(log, newBytes(wasm, chunk), chunk.length));
      }
      this.#step(call, () => wasm.finishLog(log));
    } catch (error) {
      wasm.freeLog(log);
      throw error;
    }
    this.removeLogFile(path);
    this.disk.logs.set(path, log);
  }

  removeLogFile(path: string): void {
    this.#wasm.freeLog(this.disk.logs.get(path) ?? 0);
    this.disk.logs.delete(path);
  }
}
