// Writing C tables.
import { writeFileSync } from "node:fs";

/** @param {(string | number)[]} fields */
export const row = (fields) => `{${fields.join(",")}}`;
/** @param {unknown[]} flags */
export const bits = (flags) =>
  flags.reduce((/** @type {number} */ sum, has, bit) => sum + (has ? 1 << bit : 0), 0);

export const strings = new Map([["", 0]]);
let stringsSize = 1;

/** @param {string} text */
export function intern(text) {
  if (!strings.has(text)) {
    strings.set(text, stringsSize);
    stringsSize += Buffer.byteLength(text) + 1;
  }
  return Number(strings.get(text));
}

/** Fills lines of at most 100 columns. @param {(string | number)[]} parts */
export function fill(parts, separator = ",") {
  const lines = [""];
  for (const part of parts) {
    if (`${lines.at(-1)}${part}${separator}`.length > 100) lines.push("");
    lines[lines.length - 1] += `${part}${separator}`;
  }
  return lines.map((line) => line.trimEnd()).join("\n");
}

/** @param {string} declaration @param {(string | number)[]} rows */
export const table = (declaration, rows) => `const ${declaration} = {\n${fill(rows)}\n};\n`;

/**
 * Adds a row for each edition that changed something, newest first. Returns the first's place.
 * @template {number} Edition
 * @param {string[]} eras
 * @param {Edition[]} editions oldest first
 * @param {(edition: Edition) => (string | number)[]} fieldsIn
 */
export function addEras(eras, editions, fieldsIn) {
  const fields = editions.map(fieldsIn);
  const changed = editions.flatMap((edition, at) =>
    at > 0 && row(fields[at]) === row(fields[at - 1]) ? [] : [row([edition, ...fields[at]])],
  );
  return eras.push(...changed.reverse()) - changed.length;
}

/** @param {string} name @param {string} sources @param {string[]} parts */
export function write(name, sources, parts) {
  const banner = `/* Generated from ${sources} (MIT).
 * Remake with: tools/pokemon-data.sh */
/* clang-format off */`;
  const file = new URL(`../../data/pokemon/${name}`, import.meta.url);
  writeFileSync(file, [banner, ...parts].join("\n"));
}
