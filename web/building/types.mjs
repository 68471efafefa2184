// Makes the package's answer types from schema/. Run as a program, it writes them.
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { compile } from "json-schema-to-typescript";
import { format, resolveConfig } from "prettier";

/** @typedef {import("json-schema-to-typescript").JSONSchema} Schema */

const root = new URL("../../", import.meta.url);

/**
 * Has the generator use a type's name. Left to itself, it numbers a copy of the type for each
 * reference that has a description, and joins types with `&` where `extends` reads better.
 * @param {string} _
 * @param {Schema} value
 */
function byName(_, value) {
  if (value?.$ref) return { description: value.description, tsType: basename(value.$ref) };
  if (!value?.allOf) return value;
  const { allOf, ...own } = value;
  return { ...own, extends: allOf.map(({ tsType }) => ({ title: tsType, type: "object" })) };
}

/** @param {string} schema the text of one, which may refer to the general types */
function importsOf(schema) {
  const names = new Set(schema.match(/(?<="general\.schema\.json#\/\$defs\/)\w+/g));
  return names.size
    ? `import type { ${[...names].join(", ")} } from "../general/answers.js";\n`
    : "";
}

/** @param {string} part such as "magic" */
async function typesOf(part) {
  const source = `schema/${part}.schema.json`;
  const text = readFileSync(new URL(source, root), "utf8");
  /** @type {{ description: string, $defs: Record<string, Schema> }} */
  const { description, $defs } = JSON.parse(text, byName);
  const options = {
    additionalProperties: false,
    bannerComment: "",
    declareExternallyReferenced: false,
    format: false,
  };
  const types = await Promise.all(
    Object.entries($defs).map(([name, schema]) => compile(schema, name, options)),
  );
  const banner = `// Made from ${source} by \`node web/building/types.mjs\`. Do not edit.`;
  return [`${banner}\n// ${description}\n`, importsOf(text), ...types].join("\n");
}

/** Each generated file's path and text. */
export function answerTypes() {
  const parts = readdirSync(new URL("schema", root))
    .map((file) => basename(file, ".schema.json"))
    .filter((part) => part !== "arbitro");
  return Promise.all(
    parts.map(async (part) => {
      const filepath = fileURLToPath(new URL(`web/package/src/${part}/answers.ts`, root));
      const style = await resolveConfig(filepath);
      const short = (await typesOf(part)).replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */");
      return { path: filepath, text: await format(short, { ...style, filepath }) };
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, text } of await answerTypes()) writeFileSync(path, text);
}
