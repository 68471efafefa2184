// The WebAssembly build prints what the native build does, on the project's transcript cases.
import assert from "node:assert/strict";
import { test } from "node:test";
import { caseFolder, transcripts } from "./cases.mjs";
import { load, native } from "./support.mjs";

const arbitro = await load();

/** Each host has its own words for a file that it cannot read. */
function essentials(printed) {
  const unreadable = /no such file|is a directory/i;
  return printed.status === 1 && unreadable.test(printed.stdout + printed.stderr) ? 1 : printed;
}

test("there are cases for each game", () => {
  const games = new Set(transcripts.flatMap(({ cases }) => cases.map(({ words }) => words[0])));
  assert.deepEqual([...games].sort(), ["briscola", "magic", "pokemon"]);
});

for (const { path, cases } of transcripts) {
  test(`${path}: ${cases.length} cases, as text and as JSON`, () => {
    for (const { words: given, files } of cases) {
      // Only on one thread is an unproven answer the same everywhere.
      const threads = given.some((word) => word.startsWith("--threads")) ? [] : ["--threads", "1"];
      for (const form of given.includes("--json") ? [[]] : [[], ["--json"]]) {
        const words = [...threads, ...form, ...given];
        arbitro.files.clear();
        assert.deepEqual(
          { words, gives: essentials(arbitro.exec(words, { files })) },
          { words, gives: essentials(native(words, { cwd: caseFolder, input: files["-"] })) },
        );
      }
    }
  });
}
