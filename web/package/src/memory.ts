import { outOfMemory } from "./errors.js";

/** What web/wasm exports. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  run(strings: number, count: number): number;
  beginCards(path: number): number;
  feedCards(adding: number, bytes: number, size: number): number;
  finishCards(adding: number): number;
  freeCards(adding: number): void;
  beginLog(): number;
  feedLog(log: number, bytes: number, size: number): number;
  finishLog(log: number): number;
  freeLog(log: number): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A view that lasts until the module's memory next grows. */
export function bytesAt(wasm: Exports, address: number, size?: number): Uint8Array {
  // An address past 2 GB arrives as a negative number.
  return new Uint8Array(wasm.memory.buffer, address >>> 0, size);
}

export function stringAt(wasm: Exports, address: number): string {
  const bytes = bytesAt(wasm, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** Writes as much of the text as fits, and a zero. Returns whether all of it did. */
export function putString(wasm: Exports, text: string, address: number, capacity: number): boolean {
  const bytes = bytesAt(wasm, address, capacity);
  const { read, written } = encoder.encodeInto(text, bytes.subarray(0, -1));
  bytes[written] = 0;
  return read === text.length;
}

/** Copies bytes into a block that the module frees. */
export function newBytes(wasm: Exports, bytes: Uint8Array): number {
  const address = wasm.allocate(bytes.length);
  if (address === 0) throw outOfMemory();
  bytesAt(wasm, address, bytes.length).set(bytes);
  return address;
}

/** The same for strings, which hold no zero. */
export function newStrings(wasm: Exports, strings: readonly string[]): number {
  return newBytes(wasm, encoder.encode(`${strings.join("\0")}\0`));
}
