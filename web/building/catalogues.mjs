// Reads the page's gettext catalogues.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";

/** @typedef {import("gettext-parser").GetTextTranslation} Entry */

/** @param {{ msgctxt?: string | undefined, msgid: string }} message */
export const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);

/** @param {string} path */
function parsed(path) {
  try {
    return po.parse(readFileSync(path, "utf8"), { validation: true });
  } catch (error) {
    throw new Error(`${path}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}

/** @param {string} root the repository's */
export function readCatalogues(root) {
  const folder = join(root, "po/page");
  const names = readdirSync(folder).filter((name) => name.endsWith(".po"));
  return names.map((name) => {
    const path = join(folder, name);
    const { headers, translations } = parsed(path);
    const all = Object.values(translations).flatMap((context) => Object.values(context));
    const entries = all.filter(({ msgid }) => msgid !== "");
    return { language: basename(name, ".po"), path, headers, entries };
  });
}

/**
 * As in gettext, an entry that is marked fuzzy is not used.
 * @param {Entry} entry
 */
export const isTranslated = ({ msgstr, comments }) =>
  msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy");

/**
 * What the page holds: by language and message, the translated forms.
 * @param {string} root the repository's
 */
export function translations(root) {
  const byLanguage = readCatalogues(root).map(({ language, entries }) => {
    const pairs = entries.filter(isTranslated).map((entry) => [keyOf(entry), entry.msgstr]);
    return [language, Object.fromEntries(pairs)];
  });
  return Object.fromEntries(byLanguage);
}
