// The page's catalogues, held to the messages that its source marks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { isTranslated, keyOf, readCatalogues } from "../building/catalogues.mjs";
import { markedMessages, messagesIn } from "../building/marked.mjs";

const root = fileURLToPath(new URL("../..", import.meta.url));
const catalogues = readCatalogues(root);
const marked = markedMessages(root);

const wholeKey = (message) => [keyOf(message), message.msgid_plural].join(" | ");
const placeholders = (text) => [...new Set(text.match(/\{\w*\}?|\}/g))].sort();

test("there is a catalogue for each language, with the plurals that the page picks from", () => {
  assert.deepEqual(catalogues.map(({ language }) => language).sort(), ["es", "it", "pt"]);
  for (const { headers } of catalogues) {
    assert.equal(headers["Plural-Forms"], "nplurals=2; plural=(n != 1);");
  }
});

for (const { language, entries } of catalogues) {
  test(`${language}: no message is missing or stale`, () => {
    assert.deepEqual(
      entries.map(wholeKey).sort(),
      marked.map(wholeKey).sort(),
      "run node web/building/refresh.mjs",
    );
    assert.deepEqual(entries.filter((entry) => !isTranslated(entry)).map(keyOf), []);
  });

  test(`${language}: each translation has its message's placeholders`, () => {
    for (const { msgid, msgid_plural, msgstr } of entries) {
      const english = [msgid, msgid_plural];
      msgstr.forEach((form, at) =>
        assert.deepEqual(placeholders(form), placeholders(english[at]), form),
      );
    }
  });
}

test("each kind of mark is found, and a message that is not a literal is refused", () => {
  const source = 'shell.t("A"); tContext("verb", "B"); h(tPlural("C", "Cs", 2), tNodes("D", {}))';
  assert.deepEqual(messagesIn("a.ts", source), [
    { msgid: "A" },
    { msgctxt: "verb", msgid: "B" },
    { msgid: "C", msgid_plural: "Cs" },
    { msgid: "D" },
  ]);
  assert.throws(() => messagesIn("a.ts", "\nt(`${a} b`)"), /a\.ts:2: t\(\) takes its message/);
});
