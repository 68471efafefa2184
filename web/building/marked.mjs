// Finds the messages that the page's source marks for translation.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { keyOf } from "./catalogues.mjs";

/**
 * @typedef {{ msgctxt?: string, msgid: string, msgid_plural?: string }} Message
 * @typedef {Message & { files: string[] }} Marked
 */

/**
 * What the first arguments of each function of web/page/language/messages.ts are.
 * @type {Map<string, (keyof Message)[]>}
 */
const markers = new Map([
  ["t", ["msgid"]],
  ["tNodes", ["msgid"]],
  ["tContext", ["msgctxt", "msgid"]],
  ["tPlural", ["msgid", "msgid_plural"]],
]);

/**
 * @param {ts.CallExpression} call
 * @param {ts.SourceFile} source
 * @returns {Message | undefined}
 */
function messageOf(call, source) {
  const called = call.expression;
  const name = (ts.isPropertyAccessExpression(called) ? called.name : called).getText(source);
  const parts = markers.get(name)?.map((part, place) => {
    const argument = call.arguments[place];
    if (argument && ts.isStringLiteralLike(argument)) return [part, argument.text];
    const { line } = source.getLineAndCharacterOfPosition(call.getStart(source));
    throw new Error(`${source.fileName}:${line + 1}: ${name}() takes its message as a literal`);
  });
  return parts && Object.fromEntries(parts);
}

/**
 * @param {string} path
 * @param {string} text
 */
export function messagesIn(path, text) {
  const source = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  /** @type {Message[]} */
  const found = [];
  /** @param {ts.Node} node */
  const search = (node) => {
    const message = ts.isCallExpression(node) && messageOf(node, source);
    if (message) found.push(message);
    ts.forEachChild(node, search);
  };
  search(source);
  return found;
}

/**
 * Each message of the page once, in a fixed order.
 * @param {string} root the repository's
 */
export function markedMessages(root) {
  const names = readdirSync(join(root, "web/page"), { recursive: true, encoding: "utf8" });
  const paths = names.filter((name) => name.endsWith(".ts")).map((name) => `web/page/${name}`);
  /** @type {Map<string, Marked>} */
  const all = new Map();
  for (const path of paths.sort()) {
    for (const message of messagesIn(path, readFileSync(join(root, path), "utf8"))) {
      const files = new Set(all.get(keyOf(message))?.files).add(path);
      all.set(keyOf(message), { ...message, files: [...files] });
    }
  }
  return [...all.values()].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}
