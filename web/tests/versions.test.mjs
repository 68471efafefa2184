// Holds the page's CSS and built-in JavaScript to the oldest browsers, by MDN's compatibility data.
// The bundler sees to JavaScript's syntax.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { oldestBrowsers } from "../building/browsers.mjs";
import { built, root, scratchFile } from "./support.mjs";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that lacks one of these loses only polish. */
const optional =
  /^css\.properties\.(text-wrap|scrollbar-|overscroll-|user-select|accent-color)|wakeLock/i;

const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function valueFeatures(property, value) {
  const units = namesIn(value, /\d([a-z]+)/g).map((unit) =>
    unit
      .replace(/^dv.+/, "viewport_percentage_units_dynamic")
      .replace(/^[sl]v.+/, "viewport_percentage_units_small")
      .replace(/^cq.+/, "container_query_length_units"),
  );
  const places = ["types", "types.color", "types.gradient", `properties.${property}`];
  const calls = namesIn(value, /([a-z-]+)\(/g);
  return [
    `css.properties.${property}`,
    ...namesIn(value, /([a-z-]+)/g).map((word) => `css.properties.${property}.${word}`),
    ...calls.flatMap((name) => places.map((place) => `css.${place}.${name}`)),
    ...units.map((unit) => `css.types.length.${unit}`),
  ];
}

/** The paths in MDN's data that a minified style sheet may use. Not all of them exist. */
function cssFeatures(sheet) {
  const heads = namesIn(sheet, /(?:^|[{};])([^{};]*)(?=\{)/g).join();
  const declarations = [...sheet.matchAll(/[{;]([a-z-]+):([^{};]*)(?=[;}])/g)];
  return [
    ...namesIn(heads, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
    ...namesIn(heads, /@([a-z-]+)/g).map((name) => `css.at-rules.${name}`),
    ...namesIn(heads, /\(([a-z-]+):/g).map((name) => `css.at-rules.media.${name}`),
    ...declarations.flatMap(([, property, value]) => valueFeatures(property, value)),
  ];
}

/** The same for each name in these programs that TypeScript's own library declares. */
function scriptFeatures(entries) {
  const lib = ["lib.esnext.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"];
  const program = ts.createProgram(entries, { lib, types: [], module: ts.ModuleKind.Preserve });
  const checker = program.getTypeChecker();
  const isBuiltIn = (node) => program.isSourceFileDefaultLibrary(node.getSourceFile());
  const paths = [];

  function visit(node) {
    if (ts.isTypeNode(node)) return;
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    for (const { parent } of symbol?.declarations?.filter(isBuiltIn) ?? []) {
      const owner = (parent.name ?? parent.parent?.name)?.text.replace(
        /^Readonly|Constructor$/,
        "",
      );
      const path = owner ? `${owner}.${node.text}` : node.text;
      paths.push(`api.${path}`, `api.${path}_static`, `javascript.builtins.${path}`);
      // MDN lists the members of a mixin under each interface that has it.
      if (!ts.isPropertyAccessExpression(node.parent) || node.parent.name !== node) continue;
      const holder = checker.getTypeAtLocation(node.parent.expression).getNonNullableType().symbol;
      if (holder && owner && !mdn.api[owner]) paths.push(`api.${holder.name}.${node.text}`);
    }
    ts.forEachChild(node, visit);
  }
  for (const source of program.getSourceFiles()) if (!source.isDeclarationFile) visit(source);
  return paths;
}

/** "16.4" as 1604. Never, and "preview", are Infinity. */
function rank(version) {
  const [, major, minor] = /(\d+)(?:\.(\d+))?/.exec(version) ?? [];
  return major ? 100 * Number(major) + Number(minor ?? 0) : Infinity;
}

/** Each feature that one of the browsers lacks, with that browser. */
function lacking(paths, browsers = oldestBrowsers) {
  const plain = (way) => !way.prefix && !way.alternative_name && !way.flags;
  return [...new Set(paths)].flatMap((path) => {
    const support = path.split(".").reduce((part, key) => part?.[key], mdn)?.__compat?.support;
    if (!support || optional.test(path)) return [];
    const has = ([name, version]) =>
      [support[name]].flat().some((way) => plain(way) && rank(way.version_added) <= rank(version));
    return Object.entries(browsers).flatMap((each) => (has(each) ? [] : `${each[0]}: ${path}`));
  });
}

test("the oldest browsers have all of the page's CSS", () => {
  const [, sheet] = /<style>(.*?)<\/style>/s.exec(
    readFileSync(join(built, "arbitro.html"), "utf8"),
  );
  assert.deepEqual(lacking(cssFeatures(sheet)), []);
});

test("they have all that the scripts and the module use", () => {
  const entries = ["page/main.ts", "page/engine/worker.ts", "package/src/index.ts"];
  const used = scriptFeatures(entries.map((entry) => join(root, "web", entry)));
  assert.ok(
    used.includes("api.DecompressionStream") && used.includes("api.Element.replaceChildren"),
  );
  assert.deepEqual(lacking([...used, "webassembly.fixed-width-SIMD"]), []);
});

test("what is too new is noticed", () => {
  const sheet = "a:has(b){grid-template-rows:subgrid;color:light-dark(red,blue);height:2lh}";
  assert.deepEqual(lacking(cssFeatures(sheet), { chrome: "111", firefox: "114" }), [
    "firefox: css.selectors.has",
    "chrome: css.properties.grid-template-rows.subgrid",
    "chrome: css.types.color.light-dark",
    "firefox: css.types.color.light-dark",
    "firefox: css.types.length.lh",
  ]);
  const script = scratchFile("new.ts", "AbortSignal.any([]); Promise.withResolvers();");
  assert.deepEqual(lacking(scriptFeatures([script]), { safari: "16.4" }), [
    "safari: api.AbortSignal.any_static",
    "safari: javascript.builtins.Promise.withResolvers",
  ]);
});

test("the docs name those browsers", () => {
  const { chrome, firefox, safari } = oldestBrowsers;
  const words = `Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`;
  assert.ok(readFileSync(join(root, "docs/web.md"), "utf8").includes(words), words);
});
