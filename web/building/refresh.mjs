// Brings po/page up to date with the source: a new message gets an empty entry, and an old one goes.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { po } from "gettext-parser";
import { isTranslated, keyOf, readCatalogues } from "./catalogues.mjs";
import { markedMessages } from "./marked.mjs";

/**
 * @typedef {import("./catalogues.mjs").Entry} Entry
 * @typedef {import("./marked.mjs").Marked} Marked
 */

/**
 * Keeps the translation and the translator's comments, and names files without lines, which move.
 * @param {Marked} marked
 * @param {Entry | undefined} old
 * @returns {Entry}
 */
function entryOf({ files, ...message }, old) {
  const empty = message.msgid_plural ? ["", ""] : [""];
  const kept = old?.msgid_plural === message.msgid_plural ? old : undefined;
  const flags = [
    kept?.comments?.flag?.includes("fuzzy") && "fuzzy",
    keyOf(message)
      .concat(message.msgid_plural ?? "")
      .includes("{") && "python-brace-format",
  ];
  const flag = flags.filter(Boolean).join(", ");
  const comments = { ...kept?.comments, reference: files.join("\n"), flag };
  return { ...message, msgstr: kept?.msgstr ?? empty, comments };
}

const root = fileURLToPath(new URL("../..", import.meta.url));
const marked = markedMessages(root);

for (const { language, path, headers, entries } of readCatalogues(root)) {
  const old = new Map(entries.map((entry) => [keyOf(entry), entry]));
  const fresh = marked.map((message) => entryOf(message, old.get(keyOf(message))));
  const translations = { "": Object.fromEntries(fresh.map((entry) => [keyOf(entry), entry])) };
  const text = po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 });
  writeFileSync(path, `${text.toString().trimEnd()}\n`);
  const left = fresh.filter((entry) => !isTranslated(entry)).length;
  console.log(`po/page/${language}.po: ${fresh.length} messages, ${left} to translate`);
}
