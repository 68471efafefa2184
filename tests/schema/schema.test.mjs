// The schema's own rules, and that the check of the answers can fail.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { nameOf, publishedFault, schemas, strictFault } from "./validators.mjs";

const tool = process.env.ARBITRO ?? fileURLToPath(new URL("../../build/arbitro", import.meta.url));

/** @param {string[]} words */
const ask = (...words) => JSON.parse(spawnSync(tool, ["--json", ...words]).stdout.toString());

/**
 * Every object inside a JSON value, with its path.
 * @param {unknown} value
 * @returns {Generator<[string, import("ajv").SchemaObject]>}
 */
function* objectsIn(value, path = "") {
  if (typeof value !== "object" || value === null) return;
  if (!Array.isArray(value)) yield [path, value];
  for (const [key, part] of Object.entries(value)) yield* objectsIn(part, `${path}/${key}`);
}

test("each command has a schema, and each schema a command", () => {
  const index = schemas.find(({ $id }) => $id === "arbitro.schema.json") ?? {};
  const names = [...ask("commands").commands.map(nameOf), "help", "version", "refusal"];
  assert.deepEqual(Object.keys(index.$defs).sort(), names.sort());

  const answers = Object.values(index.$defs)
    .flatMap((answer) => answer.anyOf ?? [answer])
    .map(({ $ref }) => $ref);
  assert.deepEqual(
    new Set(index.anyOf.map((/** @type {{ $ref: string }} */ { $ref }) => $ref)),
    new Set(answers.filter((answer) => answer !== undefined && answer !== "#")),
  );
});

test("each object is a named type, and it and its keys have descriptions", () => {
  const types = schemas
    .flatMap((schema) => [...objectsIn(schema, schema.$id)])
    .filter(([, part]) => part.properties || part.allOf);
  assert.ok(types.length > 50);
  for (const [path, { description, properties = {}, required = [] }] of types) {
    assert.match(path, /^[a-z.]+\/\$defs\/[A-Z][A-Za-z]*$/);
    assert.ok(description, `${path} has no description`);
    for (const key of [...Object.keys(properties), ...required]) {
      assert.ok(properties[key]?.description, `${path} does not describe ${key}`);
    }
  }
});

test("a new key at any depth fits the published schema, and fails the tests'", () => {
  const answer = ask("magic", "attack", "-a", "2x 3/3", "-b", "2/2", "--next", "1", "--explain");
  for (const name of ["magic-attack", "batch"]) {
    assert.equal(strictFault(name, answer), "");
    for (const [path, part] of objectsIn(answer)) {
      part.later = 1;
      assert.equal(publishedFault(name, answer), "", path);
      assert.match(strictFault(name, answer), /later/, path);
      delete part.later;
    }
  }
  for (const [path, part] of objectsIn(schemas)) {
    assert.ok(part.additionalProperties !== false && !("unevaluatedProperties" in part), path);
  }
});

test("the check of a log fails on a wrong answer, or a missing one", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "arbitro-answers-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const words = ["--gen", "1", "Pokémon", "duel", "3", "6"];
  const duel = ask(...words);
  const script = fileURLToPath(new URL("check.mjs", import.meta.url));

  /** @type {(line: string, ...options: string[]) => string} */
  const check = (line, ...options) => {
    const lines = [JSON.stringify({ words }), JSON.stringify(ask("pokemon")), line];
    writeFileSync(join(folder, "entry.jsonl"), lines.join("\n"));
    const { status, stderr } = spawnSync(process.execPath, [script, tool, folder, ...options]);
    return `${status} ${stderr}`;
  };
  /** @param {object} change */
  const changed = (change) => JSON.stringify({ ...duel, ...change });

  assert.equal(check(changed({})), "0 ");
  assert.match(check(changed({ later: 1 })), /^1 pokemon-duel: .* later/);
  assert.match(check(changed({ winner: "6" })), /^1 pokemon-duel: \/winner must be integer/);
  assert.match(check(changed({ side: undefined })), /^1 pokemon-duel: .*required.*side/);
  assert.match(check(JSON.stringify(ask("pokemon", "chart"))), /^1 pokemon-duel: /);
  assert.match(check("6 Charizard"), /^1 pokemon-duel: SyntaxError/);
  assert.match(check(changed({}), "--every-command"), /^1 magic-duel: no test has/);
});
