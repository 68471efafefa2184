// The package's `cardsUpdate`, against a server on loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { cardFile, cardServer, sending, sendingHalf } from "./card-server.mjs";
import { load } from "./support.mjs";

test("it downloads the cards once a day, and nothing else fetches", async (context) => {
  const { url, requests, asked } = await cardServer(context);
  const { magic, run } = await load();
  assert.throws(() => magic.card("Fen Drake"), /magic cards update/);
  assert.throws(() => run(["magic", "cards", "update", "--url", url]), /only magic.cardsUpdate/);
  assert.deepEqual(asked(), []);

  const jobs = new Set();
  const updated = await magic.cardsUpdate({ url, progress: ({ job }) => void jobs.add(job) });
  assert.deepEqual([updated.creatures, updated.downloaded], [1, true]);
  assert.deepEqual([...jobs], ["Downloading", "Reading cards"]);
  assert.equal(magic.card("Fen Drake").power, 3);
  for (const { headers } of requests) {
    assert.match(headers["user-agent"], /^Arbitro\/\d/);
    assert.match(headers.accept, /^application\/json/);
  }
  assert.deepEqual(asked(), ["/bulk", "/moved", "/cards.gz"]);

  assert.deepEqual(await magic.cardsUpdate({ url }), { ...updated, downloaded: false });
  assert.deepEqual(asked(), []);
  assert.deepEqual(await magic.cardsUpdate({ url, force: true }), updated);
  const tomorrow = Date.now() + 86_400_000;
  context.mock.method(Date, "now", () => tomorrow);
  assert.deepEqual(await magic.cardsUpdate({ url }), updated);
});

test("it takes MTGJSON's file by its checksum, and a file that is not zipped", async (context) => {
  const { site, url, replies, asked } = await cardServer(context);
  const { magic } = await load();
  const updated = await magic.cardsUpdate({ source: "mtgjson", url: `${site}/cards.gz` });
  assert.deepEqual([updated.creatures, updated.source], [1, "mtgjson"]);
  assert.deepEqual(asked(), ["/cards.gz.sha256", "/cards.gz"]);
  replies["/cards.gz"] = sending(gunzipSync(cardFile));
  assert.equal((await magic.cardsUpdate({ url })).creatures, 1);
});

const faults = [
  ["/bulk", sending("{}", 429), "download-too-often"],
  ["/bulk", sending("<html>"), "not-a-bulk-listing"],
  ["/bulk", sending(Buffer.alloc(2 << 20)), "download-failed", /longer than/],
  ["/bulk", (response) => response.destroy(), "download-failed", /cannot be reached/],
  ["/cards.gz", sending(cardFile, 503), "download-refused"],
  ["/cards.gz", sendingHalf((response) => response.destroy()), "download-failed", /cut off/],
  ["/cards.gz", sending(cardFile.subarray(0, -4)), "unreadable-blob", /damaged, cut off/],
  ["/cards.gz", sending("<html>"), "expected-card-object"],
  ["/cards.gz.sha256", sending("0".repeat(64)), "download-checksum-differs"],
];

/** An instance that has imported a card, and a check that its files are still as they are now. */
async function withOldCards() {
  const { magic, files } = await load();
  const elf = { name: "Old Elf", type_line: "Creature", power: "7", toughness: "1" };
  magic.cardsImport("old", { files: { old: JSON.stringify(elf) } });
  const before = structuredClone(files);
  return { magic, assertUnchanged: () => assert.deepEqual(files, before) };
}

for (const [path, reply, code, message = /127\.0\.0\.1/] of faults) {
  test(`${code} at ${path} leaves the old cards: ${message}`, async (context) => {
    const { site, url, replies } = await cardServer(context);
    const { magic, assertUnchanged } = await withOldCards();
    replies[path] = reply;
    const mtgjson = { source: "mtgjson", url: `${site}/cards.gz` };
    const updating = magic.cardsUpdate(path.endsWith("sha256") ? mtgjson : { url });
    await assert.rejects(updating, { name: "ArbitroError", code, message });
    assertUnchanged();
  });
}

test("progress can stop it at either stage, which ends the connection", async (context) => {
  const { url, replies } = await cardServer(context);
  const { magic, assertUnchanged } = await withOldCards();
  const untilReading = ({ job }) => job !== "Reading cards";
  await assert.rejects(magic.cardsUpdate({ url, progress: untilReading }), /reading was stopped/);
  let closed;
  replies["/cards.gz"] = (response) => {
    closed = once(response, "close");
    sendingHalf(() => {})(response);
  };
  const untilFile = ({ total }) => total !== cardFile.length;
  await assert.rejects(magic.cardsUpdate({ url, progress: untilFile }), /download was stopped/);
  await closed;
  assertUnchanged();
});
