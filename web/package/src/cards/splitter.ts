// Cuts a card file into its cards as it arrives, so that JSON.parse sees one card at a time and a
// file of any size is never held whole. A card is an item of the outermost array, an item or member
// of an outermost object's "data", or an outermost object that has no "data".
import { ArbitroError } from "../errors.js";

const cardLimit = 16 << 20;

const [quote, backslash, openArray, closeArray, openObject, closeObject] = Array.from(
  '"\\[]{}',
  (mark) => mark.charCodeAt(0),
);

export class Splitter {
  readonly #take: (json: string) => void;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #cardDepth = 0; // how many brackets enclose a card
  #held: string | undefined; // the earlier chunks' part of an open card
  #start = 0; // where this chunk's part of it begins

  constructor(take: (json: string) => void) {
    this.#take = take;
  }

  push(chunk: string): void {
    this.#start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const mark = chunk.charCodeAt(at);
      if (this.#escaped) this.#escaped = false;
      else if (this.#inString) {
        this.#escaped = mark === backslash;
        this.#inString = mark !== quote;
      } else if (mark === openObject || mark === openArray) this.#open(chunk, at);
      else if (this.#depth === 0) refuseUnlessBlank(chunk.charAt(at));
      else if (mark === closeObject || mark === closeArray) this.#close(chunk, at);
      else this.#inString = mark === quote;
    }
    if (this.#held === undefined) return;
    this.#held += chunk.slice(this.#start);
    if (this.#held.length > cardLimit) throw new ArbitroError("limit", "a card is over 16 MB long");
  }

  end(): void {
    if (this.#depth > 0) throw new ArbitroError("syntax", "the file is cut off before its end");
  }

  #open(chunk: string, at: number): void {
    if (this.#depth === 0) this.#cardDepth = chunk.charCodeAt(at) === openArray ? 1 : 0;
    if (this.#depth === 1 && this.#cardDepth === 0 && this.#followsDataKey(chunk, at)) {
      this.#cardDepth = 2;
      this.#held = undefined;
    }
    if (this.#depth++ === this.#cardDepth) {
      this.#held = "";
      this.#start = at;
    }
  }

  #close(chunk: string, at: number): void {
    this.#depth--;
    if (this.#depth === this.#cardDepth && this.#held !== undefined) {
      this.#take(this.#held + chunk.slice(this.#start, at + 1));
      this.#held = undefined;
    } else if (this.#depth < this.#cardDepth) {
      this.#cardDepth = Infinity; // whatever follows "data" holds no cards
    }
  }

  #followsDataKey(chunk: string, at: number): boolean {
    const reach = 64;
    const inChunk = chunk.slice(Math.max(this.#start, at - reach), at);
    const earlier = inChunk.length < reach ? (this.#held ?? "").slice(-reach) : "";
    return /"data"\s*:\s*$/.test(earlier + inChunk);
  }
}

function refuseUnlessBlank(character: string): void {
  if (character.trim() !== "") {
    throw new ArbitroError("syntax", "this is not a Scryfall or MTGJSON card file: it is not JSON");
  }
}
