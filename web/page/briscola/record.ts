// What the page does with the text of a record that the library has written.

export function hashOf(record: string): number {
  return [...record].reduce((hash, mark) => (Math.imul(hash, 31) + mark.charCodeAt(0)) >>> 0, 0);
}

const tagLine = (name: string) => new RegExp(`^${name}: (.*)\n`, "m");

const lastGame = (record: string) => record.slice(record.lastIndexOf("\nbriscola record ") + 1);

/** The value of one of the last game's tags. */
export const tagOf = (record: string, name: string) => tagLine(name).exec(lastGame(record))?.[1];

/** Sets one of the last game's tags. */
export function withTag(record: string, name: string, value: string): string {
  const game = lastGame(record);
  const [old, line] = [tagLine(name), `${name}: ${value}\n`];
  const tagged = old.test(game) ? game.replace(old, line) : game.replace("\n", `\n${line}`);
  return record.slice(0, -game.length) + tagged;
}

/** In the address the record is in base64, or a glance would show the other hand. */
export function veiled(record: string): string {
  const bytes = new TextEncoder().encode(record);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** As much of a link's record as can be read, and whether its end is missing. */
export function unveiled(text: string): { record: Uint8Array; cutOff: boolean } {
  const digits = /^[A-Za-z0-9+/]*/.exec(text)?.[0] ?? "";
  const letters = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const record = Uint8Array.from(letters, (byte) => byte.charCodeAt(0));
  return { record, cutOff: !letters.endsWith("\n") };
}
