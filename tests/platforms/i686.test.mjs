// A proven answer is the same on i686, whose x87 arithmetic leads a search another way.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { questions } from "./ties.mjs";

const native = [process.env.ARBITRO ?? "build/test/arbitro", "batch"];
const i686 = ["qemu-i386", "build/i686/batch"];

function answers([program, ...words], requests) {
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const output = execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const lines = output.trimEnd().split("\n");
  assert.equal(lines.length, requests.length);
  return lines.map((line) => JSON.parse(line));
}

for (const [name, requests] of Object.entries(questions)) {
  test(name, () => {
    const [here, there] = [answers(native, requests), answers(i686, requests)];
    const proven = [...requests.keys()].filter((at) => here[at].proven && there[at].proven);
    for (const at of proven) assert.deepEqual(there[at], here[at], JSON.stringify(requests[at]));
    assert.ok(proven.length >= 0.9 * requests.length, `only ${proven.length} are proven`);
  });
}
