// The package's reader of card files, which is the one parser written in JavaScript.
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

const array = JSON.stringify(scryfall, null, 2);
const forms = {
  array,
  "JSON Lines": scryfall.map((card) => JSON.stringify(card)).join("\r\n"),
  "a page of a search": JSON.stringify({ object: "list", data: scryfall, warnings: [{}] }),
  MTGJSON: JSON.stringify(mtgjson),
  gzipped: gzipSync(array),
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

test("a card file can be given to one command", async () => {
  const { magic } = await load();
  const options = { cards: "mine.json", files: { "mine.json": array } };
  assert.deepEqual(magic.card("tide drake", options).colours, ["blue", "black"]);
  assert.throws(() => magic.card("Tide Drake"), { kind: "unknown" });
});
