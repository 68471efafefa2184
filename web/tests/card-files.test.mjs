// Card files through the package: unzipped in JavaScript, and read by the library as they arrive.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ArbitroError, load, nativeAnswer, scratchFile } from "./support.mjs";

const creature = (name, oracle_text) => ({
  name,
  type_line: "Creature — Drake",
  oracle_text,
  power: "2",
  toughness: "3",
  colors: ["U", "B"],
});
const faces = [
  creature("Tide Drake", "Flying"),
  creature('Dáin, "}]\\" Rider', "Toxic 2\nWhen it dies, draw a card."),
];
const scryfall = [
  { ...creature("Moss Drake", "Reach"), layout: "normal", related: { data: [{ name: "Decoy" }] } },
  { name: "Two Faces", layout: "transform", card_faces: faces },
  { ...creature("Drake Token", ""), layout: "token" },
];
const atomic = ({ type_line: type, oracle_text: text, name: faceName, ...rest }, layout) => ({
  ...rest,
  name: "Whole",
  faceName,
  type,
  text,
  layout,
});
const mtgjson = {
  meta: { version: "5" },
  data: {
    Moss: [atomic(scryfall[0], "normal")],
    Two: faces.map((face) => atomic(face, "transform")),
  },
};

const set = { name: "Drakes", type: "core", cards: Object.values(mtgjson.data).flat(), tokens: [] };

const array = JSON.stringify(scryfall, null, 2);
const forms = {
  array,
  "JSON Lines": scryfall.map((card) => JSON.stringify(card)).join("\r\n"),
  "a page of a search": JSON.stringify({ object: "list", data: scryfall, warnings: [{}] }),
  MTGJSON: JSON.stringify(mtgjson),
  AllPrintings: JSON.stringify({ data: { ONE: set, TWO: set } }),
  gzipped: gzipSync(array),
  "gzipped in padded members": Buffer.concat(
    [array.slice(0, 99), "", array.slice(99)].flatMap((part) => [gzipSync(part), Buffer.alloc(3)]),
  ),
  "with a BOM": `\ufeff${array}`,
  "UTF-16": Buffer.from(`\ufeff${array}`, "utf16le"),
};

async function imported(parts) {
  const arbitro = await load();
  await arbitro.addCardFile("cards", new Blob(parts));
  const { path, creatures } = arbitro.magic.cardsImport("cards");
  return { arbitro, creatures, index: Buffer.from(arbitro.files.get(path)) };
}

function nativeIndex(contents) {
  return readFileSync(
    nativeAnswer("magic", "cards", "import", scratchFile("cards", contents)).path,
  );
}

for (const [name, contents] of Object.entries(forms)) {
  test(`${name}: gives the tool's index, whole or a byte at a time`, async () => {
    const bytes = Array.from(Buffer.from(contents), (byte) => Uint8Array.of(byte));
    for (const parts of [[contents], bytes]) {
      const { arbitro, creatures, index } = await imported(parts);
      assert.equal(creatures, 3);
      assert.deepEqual(arbitro.magic.card(faces[1].name).keywords, ["toxic 2"]);
      assert.deepEqual(index, nativeIndex(contents));
    }
  });
}

test("a cut-off or wrong file is refused", async () => {
  const cuts = [array, forms.MTGJSON, forms.gzipped].flatMap((whole) =>
    [1, 20, whole.length >> 1, whole.length - 1].map((length) => whole.slice(0, length)),
  );
  for (const contents of [...cuts, "", "4 Serra Angel", "[1, 2]", '{"a": 1}', '[{"name": x}]']) {
    await assert.rejects(imported([contents]), ArbitroError, String(contents));
  }
});

test("a file that is being added is refused with a code, its values and its place", async () => {
  await assert.rejects(imported([gzipSync('[\n{},\n{"a":1 2}]')]), {
    code: "json-expected-comma",
    arguments: { found: "2}]" },
    place: { file: "cards", line: 3, byte: 14 },
  });
  await assert.rejects(imported([forms.gzipped.subarray(0, 40)]), {
    code: "unreadable-blob",
    place: { file: "cards" },
  });
});

test("a gzip file with a wrong checksum, or with other bytes after it, is refused", async () => {
  const spoilt = forms.gzipped.map((byte, at, all) => (at === all.length - 6 ? ~byte : byte));
  for (const parts of [[spoilt], [forms.gzipped, "more"], [forms.gzipped, Uint8Array.of(0x1f)]])
    await assert.rejects(imported(parts), { code: "unreadable-blob" });
});

test("gzip members may end just where a chunk of their text does", async () => {
  const members = [1 << 16, 3 << 16].map((size) => gzipSync(" ".repeat(size)));
  assert.equal((await imported([...members, forms.gzipped, ...members])).creatures, 3);
});

test("a part of a search is not imported, and one command takes it with a warning", async () => {
  const { addCardFile, magic, files } = await load();
  await addCardFile("page", JSON.stringify({ has_more: true, data: scryfall }));
  assert.throws(() => magic.cardsImport("page"), { code: "import-lacks-pages" });
  assert.equal(files.size, 0);
  assert.equal(magic.card("Tide Drake", { cards: "page" }).warnings[0].code, "cards-lack-pages");
});

test("a file in another encoding is refused, not read with its names garbled", async () => {
  await assert.rejects(imported([Buffer.from(array, "latin1")]), /UTF-8/);
});

test("a field nested very deep does not overflow the stack", async () => {
  const deep = `{"name": ${"[".repeat(100_000)}${"]".repeat(100_000)}}`;
  assert.equal((await imported([`[${deep},`, array.slice(1)])).creatures, 3);
});

/** Gives a function for a whole number below its argument. */
function randomFrom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}

/** The bytes with a few cuts, repeats, JSON tokens or stray bytes. */
function mutated(bytes, below) {
  const tokens = [
    ...'{}[]",:\\',
    "null",
    "[[]]",
    "\\u0000",
    "\\ud800",
    '"data":',
    '"card_faces":1,',
  ];
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const [at, from] = [below(bytes.length), below(bytes.length)];
    const put = [
      Buffer.of(),
      Buffer.of(below(256)),
      Buffer.from(tokens[below(tokens.length)]),
      bytes.subarray(from, from + below(60)),
    ][below(4)];
    bytes = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + below(2) * below(20))]);
  }
  return bytes;
}

function inPieces(bytes, below) {
  const pieces = [];
  const most = 4 << below(6);
  for (let at = 0; at < bytes.length;) pieces.push(bytes.subarray(at, (at += 1 + below(most))));
  return pieces;
}

/** The same value on one line, if the bytes are JSON. */
function respelled(bytes) {
  try {
    return JSON.stringify(JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
  } catch {
    return undefined;
  }
}

test("a mutated file is read or refused, the same however it is cut into pieces", async () => {
  const arbitro = await load();
  async function outcome(parts) {
    try {
      await arbitro.addCardFile("cards", new Blob(parts));
      const { path } = arbitro.magic.cardsImport("cards");
      return Buffer.from(arbitro.files.get(path));
    } catch (error) {
      if (!(error instanceof ArbitroError)) throw error;
      return "refused";
    }
  }

  const below = randomFrom(1);
  const seeds = Object.values(forms).map((contents) => Buffer.from(contents));
  const seen = { read: 0, refused: 0, json: 0 };
  for (let round = 0; round < 1000; round++) {
    const bytes = mutated(seeds[round % seeds.length], below);
    const which = `round ${round}: ${bytes.toString("base64")}`;
    const whole = await outcome([bytes]);
    assert.deepEqual(await outcome(inPieces(bytes, below)), whole, which);
    seen[whole === "refused" ? "refused" : "read"]++;

    const json = respelled(bytes);
    if (!json) continue;
    assert.deepEqual(await outcome([json]), whole, which);
    seen.json++;
  }
  assert.ok(Math.min(...Object.values(seen)) > 50, JSON.stringify(seen));
});

test("a mutated value is passed over just when JSON.parse takes it", async () => {
  const { exec } = await load();
  const value = Buffer.from(
    '{"a": [0, -1.5e+3, 20E7, true, false, null, "é—😀\\n\\u00e9\\\\"], "b": {"": [[], {}]}}',
  );
  const [before, after] = [`[${JSON.stringify(faces[0]).slice(0, -1)}, "more": `, "}]"];
  const below = randomFrom(2);
  const seen = { true: 0, false: 0 };
  for (let round = 0; round < 5000; round++) {
    const bytes = Buffer.concat([Buffer.from(before), mutated(value, below), Buffer.from(after)]);
    const { status } = exec(["magic", "cards", "import", "-"], { files: { "-": bytes } });
    const isJson = respelled(bytes) !== undefined;
    assert.equal(status === 0, isJson, bytes.toString());
    seen[isJson]++;
  }
  assert.ok(seen.true > 100 && seen.false > 100, JSON.stringify(seen));
});

test("a file of 300 MB is read in 8 MB of the module's memory", async (t) => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const card = JSON.stringify({ ...faces[0], rulings: Array(1000).fill("A ruling. ".repeat(100)) });
  const { creatures } = await imported(Array(300).fill(new Blob([card])));
  const { memory } = (await instantiate.mock.calls[0].result).exports;
  assert.equal(creatures, 1);
  assert.ok(memory.buffer.byteLength < 8 << 20, String(memory.buffer.byteLength));
});

test("files that are added at once stay apart, and a refused one replaces nothing", async () => {
  const arbitro = await load();
  const lines = (name) => new Blob(Array(50).fill(JSON.stringify(creature(name, ""))));
  await Promise.all(["One", "Two"].map((name) => arbitro.addCardFile(name, lines(name))));
  await assert.rejects(arbitro.addCardFile("One", `${array}\n]`), /One: line \d+: byte \d+: exp/);
  for (const name of ["One", "Two"]) {
    const { cards } = arbitro.magic.cardsSearch(name, { cards: name });
    assert.equal(cards[0].name, name);
  }
  assert.equal(arbitro.files.size, 0);
});

test("a gzipped file cannot be given to one command, and the refusal says what can", async () => {
  const { magic } = await load();
  const options = { cards: "mine.gz", files: { "mine.gz": forms.gzipped } };
  assert.throws(() => magic.card("Tide Drake", options), { kind: "io", message: /addCardFile/ });
});

test("a card file can be given to one command", async () => {
  const { magic } = await load();
  const options = { cards: "mine.json", files: { "mine.json": array } };
  assert.deepEqual(magic.card("tide drake", options).colours, ["blue", "black"]);
  assert.throws(() => magic.card("Tide Drake"), { kind: "unknown" });
});
