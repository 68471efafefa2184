// The JavaScript half of the host in web/wasm.
import { isGzip } from "./cards/read.js";
import { ArbitroError } from "./errors.js";
import { bytesAt, putString, stringAt, type Exports } from "./memory.js";

/** A file's text, or its bytes. */
export type Contents = string | Uint8Array;

/** The check is for callers without types. */
export function bytesOf(contents: Contents, path: string): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (ArrayBuffer.isView(contents)) return contents;
  throw new TypeError(`${path}: a file must be a string or a Uint8Array`);
}

export interface Progress {
  job: string;
  done: number;
  /** 0 when it is not known. */
  total: number;
}

/** What one command may be given besides its words. */
export interface Context {
  /** Files for this command alone, by the paths that its words use. `-` is standard input. */
  files?: Readonly<Record<string, Contents>> | undefined;
  /** Hears how far a long job is. Returning false stops a search at its best answer so far. */
  progress?: ((progress: Progress) => boolean | undefined) | undefined;
  /** Gives `briscola play` its next line, or undefined to leave. `shown` is the new output. */
  prompt?: ((question: string, shown: string) => string | undefined) | undefined;
}

/** What outlasts a command. */
export interface Disk {
  files: Map<string, Contents>;
  /** The index of each card file that has been added, by the file's path. */
  cardFiles: Map<string, Contents>;
  /** The address of each log that has been added, likewise. */
  logs: Map<string, number>;
}

/** An address that a command has asked for. */
export interface Wanted {
  url: string;
  /** A line each. */
  headers: string;
  limit: number;
  sha256: boolean;
}

export interface Reply {
  status: number;
  bytes: Uint8Array;
  sha256: string;
}

/** What lasts from one run of a command that downloads to the next. */
export interface Downloads {
  replies: Map<string, Reply>;
  wanted?: Wanted | undefined;
}

/**
 * One command's dealings with the module. Its public methods are the module's imports.
 * @internal
 */
export class Call {
  stdout = "";
  stderr = "";
  /** An exception must not unwind the module's stack, so it waits here until the command ends. */
  thrown: { error: unknown } | undefined;

  readonly #wasm: Exports;
  readonly #disk: Disk;
  readonly #context: Context;
  readonly #downloads: Downloads | undefined;
  readonly #decoders = [new TextDecoder(), new TextDecoder()] as const;
  readonly #unread: Uint8Array[] = []; // by handle, less 1
  #shown = 0;

  constructor(wasm: Exports, disk: Disk, context: Context, downloads?: Downloads) {
    this.#wasm = wasm;
    this.#disk = disk;
    this.#context = context;
    this.#downloads = downloads;
  }

  #bytesOf(path: string): Uint8Array | undefined {
    const reply = this.#downloads?.replies.get(path);
    if (reply) return reply.bytes;
    const given = this.#context.files ?? {};
    const contents = Object.hasOwn(given, path) ? given[path] : this.#disk.files.get(path);
    return contents === undefined ? undefined : bytesOf(contents, path);
  }

  write(channel: number, address: number, size: number): boolean {
    const bytes = bytesAt(this.#wasm, address, size);
    if (channel === 0) this.stdout += this.#decoders[0].decode(bytes, { stream: true });
    else this.stderr += this.#decoders[1].decode(bytes, { stream: true });
    return true;
  }

  open(path: number): number {
    const bytes = this.#bytesOf(stringAt(this.#wasm, path));
    return bytes ? this.#unread.push(bytes) : 0;
  }

  openIndex(address: number): number {
    const path = stringAt(this.#wasm, address);
    const index = this.#disk.cardFiles.get(path);
    return index === undefined ? 0 : this.#unread.push(bytesOf(index, path));
  }

  openLog(path: number): number {
    return this.#disk.logs.get(stringAt(this.#wasm, path)) ?? 0;
  }

  isGzipped(path: number): boolean {
    return isGzip(this.#bytesOf(stringAt(this.#wasm, path)) ?? new Uint8Array());
  }

  read(handle: number, address: number, capacity: number): number {
    const unread = this.#unread[handle - 1] ?? new Uint8Array();
    const part = unread.subarray(0, capacity);
    bytesAt(this.#wasm, address, capacity).set(part);
    this.#unread[handle - 1] = unread.subarray(part.length);
    return part.length;
  }

  save(path: number, address: number, size: number): void {
    this.#disk.files.set(stringAt(this.#wasm, path), bytesAt(this.#wasm, address, size).slice());
  }

  prompt(question: number, line: number, capacity: number): boolean {
    const shown = this.stdout.slice(this.#shown);
    this.#shown = this.stdout.length;
    const reply = this.#context.prompt?.(stringAt(this.#wasm, question), shown);
    if (reply === undefined) return false;
    if (putString(this.#wasm, reply, line, capacity)) return true;
    throw new ArbitroError("limit", `a reply to a prompt must be under ${capacity} bytes`, {
      code: "prompt-reply-too-long",
      arguments: { capacity },
    });
  }

  download(address: number, lines: number, limit: number, sha256: number, room: number): number {
    if (!this.#downloads) return 0;
    const url = stringAt(this.#wasm, address);
    const reply = this.#downloads.replies.get(url);
    const headers = stringAt(this.#wasm, lines);
    if (!reply) this.#downloads.wanted = { url, headers, limit, sha256: sha256 !== 0 };
    else if (sha256 !== 0) putString(this.#wasm, reply.sha256, sha256, room);
    return reply?.status ?? 0;
  }

  progress(job: number, done: number, total: number): boolean {
    return this.#context.progress?.({ job: stringAt(this.#wasm, job), done, total }) !== false;
  }
}

/** Node 18 has no global `crypto`, and a deal's seed need not be secret. */
function entropy(): bigint {
  const half = () => BigInt(Math.floor(Math.random() * 2 ** 32));
  return (half() << 32n) | half();
}

const clock = () => BigInt(Math.floor(Date.now() / 1000));

/**
 * The module's imports, which pass each call on to the command that is running.
 * @internal
 */
export function hostImports(running: () => Call): WebAssembly.Imports {
  const names = [
    "write",
    "open",
    "read",
    "save",
    "openIndex",
    "openLog",
    "isGzipped",
    "prompt",
    "download",
    "progress",
  ] as const;
  const host: WebAssembly.ModuleImports = { entropy, clock };
  for (const name of names) {
    host[name] = (a: number, b: number, c: number, d: number, e: number) => {
      const call = running();
      try {
        return call[name](a, b, c, d, e);
      } catch (error) {
        call.thrown ??= { error };
        return 0;
      }
    };
  }
  // The C library's snprintf brings in its standard error, which nothing here writes to.
  const badFile = () => 8;
  return {
    host,
    wasi_snapshot_preview1: { fd_close: badFile, fd_seek: badFile, fd_write: badFile },
  };
}
