// Importing card files with the tool and with the npm package. The cards are made up, and padded as
// the real ones are with fields that Arbitro has no use for.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { duration, earlier, measure, scratch, seeded, sized, timed } from "./measure.mjs";

const CARDS = sized(10_000);
const below = seeded(1);

const abilities = ["Flying", "Trample", "Ward {2}", "When this creature enters, draw a card."];

/** @param {number} count @param {() => unknown} value */
const padding = (count, value) =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [`field_${place}`, value()]));

const cards = Array.from({ length: CARDS }, (_, place) => ({
  name: `Wanderer ${place}`,
  layout: "normal",
  colors: ["WUBRG"[below(5)]],
  power: String(below(6)),
  toughness: String(1 + below(6)),
  ...padding(30, () => [below(1e6), below(2) === 0, null, `word ${below(1e9)}`][below(4)]),
  legalities: padding(20, () => (below(2) ? "legal" : "not_legal")),
  pictures: padding(10, () => `/cards/front/${below(2 ** 30).toString(2)}.jpg?"${below(1e9)}"`),
}));
const type = "Creature — Elf Scout";
const text = () => abilities.filter(() => below(3) === 0).join("\n");

const scryfall = cards.map((card) =>
  JSON.stringify({ object: "card", ...card, type_line: type, oracle_text: text() }),
);
const array = Buffer.from(`[\n${scryfall.join(",\n")}\n]\n`);
const atomic = cards.map((card) => [card.name, [{ ...card, type, text: text() }]]);

const files = {
  Scryfall: array,
  "Scryfall, gzipped": gzipSync(array),
  MTGJSON: Buffer.from(JSON.stringify({ meta: {}, data: Object.fromEntries(atomic) })),
};

const folder = scratch();
const path = join(folder, "cards");
const env = { ...process.env, XDG_DATA_HOME: folder };

for (const [kind, bytes] of Object.entries(files)) {
  writeFileSync(path, bytes);
  const job = `${kind}, ${(bytes.length / 1e6).toFixed(1)} MB`;
  const figures = await measure(5, async ({ arbitro, packageUrl }) => {
    const native = timed(arbitro, ["magic", "cards", "import", path, "--json"], { env });
    assert.equal(JSON.parse(native.output).creatures, CARDS);

    const wasm = await (await import(packageUrl)).load();
    const start = performance.now();
    await wasm.addCardFile("cards", bytes);
    assert.equal(wasm.magic.cardsImport("cards").creatures, CARDS);
    const seconds = (performance.now() - start) / 1000;
    return { [`${job}, by the tool`]: native.seconds, [`${job}, by the package`]: seconds };
  });
  if (earlier) continue;
  for (const [name, seconds] of Object.entries(figures))
    console.log(`${name}: ${duration(seconds)}`);
}
