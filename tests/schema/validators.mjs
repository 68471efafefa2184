// The schema, compiled as it is published and as the tests hold answers to it.
import { readFileSync, readdirSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";

/** @typedef {import("ajv").SchemaObject} Schema */

const folder = new URL("../../schema/", import.meta.url);

/** @type {Schema[]} */
export const schemas = readdirSync(folder).map((file) =>
  JSON.parse(readFileSync(new URL(file, folder), "utf8")),
);

/**
 * A command's name in arbitro.schema.json.
 * @param {{ game: string | null, name: string }} command a row of the command table
 */
export const nameOf = ({ game, name }) => `${game ?? ""} ${name}`.trim().replaceAll(" ", "-");

/**
 * Forbids undeclared keys. That is done where a type is used, not where it is defined, so that a
 * type can still add keys to those of its `allOf`.
 * @param {Schema} schema
 * @returns {Schema}
 */
function closed(schema) {
  const copy = { ...schema };
  for (const key of ["$defs", "properties"].filter((key) => key in schema)) {
    const entries = Object.entries(schema[key]);
    copy[key] = Object.fromEntries(entries.map(([name, part]) => [name, closed(part)]));
  }
  for (const key of ["items", "additionalProperties"].filter((key) => key in schema)) {
    copy[key] = closed(schema[key]);
  }
  if (schema.anyOf) copy.anyOf = schema.anyOf.map(closed);
  return "$ref" in schema ? { ...copy, unevaluatedProperties: false } : copy;
}

/**
 * Returns a function that says what is wrong with an answer to a command, or "".
 * @param {Schema[]} parts
 */
function validator(parts) {
  const ajv = new Ajv2020({ schemas: parts, strictTypes: false });
  return (/** @type {string} */ name, /** @type {unknown} */ answer) => {
    const validate = ajv.getSchema(`arbitro.schema.json#/$defs/${name}`);
    if (!validate) return "the schema lacks this command";
    if (validate(answer)) return "";
    const faults = (validate.errors ?? []).map(({ instancePath, message, params }) =>
      [instancePath, message, params.unevaluatedProperty].filter(Boolean).join(" "),
    );
    return [...new Set(faults)].join("; ");
  };
}

export const publishedFault = validator(schemas);
export const strictFault = validator(schemas.map(closed));
