// The host's part in a download: one request, and its whole reply in memory.
import { ArbitroError } from "../errors.js";
import type { Context, Reply, Wanted } from "../host.js";
import { chunksOf } from "../streams.js";

/** A page may not name itself: a browser would first ask the server's leave, or drop the header. */
function headersOf(lines: string): [string, string][] {
  return [...lines.matchAll(/^(.*?): (.*)$/gm)]
    .map(([, name = "", value = ""]): [string, string] => [name, value])
    .filter(([name]) => name !== "User-Agent" || !("origin" in globalThis));
}

function joined(chunks: Uint8Array[], size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}

/** Node 18 has no global `crypto`. Its module is named by a variable, so that no bundler seeks it. */
async function subtleCrypto(): Promise<SubtleCrypto> {
  if ("crypto" in globalThis) return crypto.subtle;
  const name = "node:crypto";
  const node = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    webcrypto: Crypto;
  };
  return node.webcrypto.subtle;
}

async function sha256Of(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await (await subtleCrypto()).digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function failure({ url }: Wanted, reason: string): ArbitroError {
  return new ArbitroError("io", `${url}: ${reason}`, {
    code: "download-failed",
    arguments: { reason },
    place: { file: url },
  });
}

/** Node gives the reason as the error's cause, and a browser gives none. */
function broken(wanted: Wanted, what: string, error: unknown): ArbitroError {
  const cause = error instanceof Error && error.cause instanceof Error && error.cause.message;
  return failure(wanted, cause ? `${what}: ${cause}` : `${what}; check the connection`);
}

async function* bodyOf(wanted: Wanted, { body }: Response): AsyncGenerator<Uint8Array> {
  try {
    if (body) yield* chunksOf(body);
  } catch (error) {
    throw broken(wanted, "the download was cut off", error);
  }
}

async function readBody(wanted: Wanted, response: Response, progress: Context["progress"]) {
  const total = Number(response.headers.get("Content-Length")) || 0;
  const chunks = [];
  let done = 0;
  for await (const chunk of bodyOf(wanted, response)) {
    chunks.push(chunk);
    done += chunk.length;
    if (done > wanted.limit)
      throw failure(wanted, `the reply is longer than ${wanted.limit} bytes`);
    if (progress?.({ job: "Downloading", done, total }) === false)
      throw failure(wanted, "the download was stopped");
  }
  return joined(chunks, done);
}

export async function fetchReply(wanted: Wanted, progress: Context["progress"]): Promise<Reply> {
  const connection = new AbortController();
  try {
    const response = await fetch(wanted.url, {
      headers: headersOf(wanted.headers),
      signal: connection.signal,
      cache: "no-store",
      credentials: "omit",
      referrerPolicy: "no-referrer",
    }).catch((error: unknown) => {
      throw broken(wanted, "the server cannot be reached", error);
    });
    if (wanted.url.startsWith("https:") && response.url.startsWith("http:"))
      throw failure(wanted, "a redirect leaves https");
    const bytes = await readBody(wanted, response, progress);
    return { status: response.status, bytes, sha256: wanted.sha256 ? await sha256Of(bytes) : "" };
  } finally {
    connection.abort();
  }
}
