import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { oldestBrowsers } from "./browsers.mjs";
import { translations } from "./catalogues.mjs";

/**
 * Supplies the module "arbitro:catalogues", which is the page's translations.
 * @param {string} root the repository's
 * @returns {import("esbuild").Plugin}
 */
export const catalogues = (root) => ({
  name: "catalogues",
  setup(steps) {
    steps.onResolve({ filter: /^arbitro:catalogues$/ }, ({ path }) => ({
      path,
      namespace: "po",
    }));
    steps.onLoad({ filter: /./, namespace: "po" }, () => ({
      contents: JSON.stringify(translations(root)),
      loader: "json",
    }));
  },
});

/**
 * Supplies the module "arbitro:NAME", which is a file, gzipped and in base64.
 * @param {string} name
 * @param {string} file
 * @returns {import("esbuild").Plugin}
 */
const embedded = (name, file) => ({
  name,
  setup(steps) {
    const filter = new RegExp(`^arbitro:${name}$`);
    steps.onResolve({ filter }, ({ path }) => ({ path, namespace: name }));
    steps.onLoad({ filter: /./, namespace: name }, () => ({
      contents: gzipSync(readFileSync(file), { level: 9 }),
      loader: "base64",
    }));
  },
});

/**
 * Bundles an entry point. The module "arbitro:wasm" is the library: a page on file:// cannot fetch
 * it, and a package that holds it needs no help from a user's bundler.
 * @param {string} entry
 * @param {string} wasm the module's path
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, wasm, options) {
  const result = await build({
    absWorkingDir: process.cwd(), // its default is the folder that Node was started in
    entryPoints: [entry],
    bundle: true,
    write: false,
    charset: "utf8",
    target: ["es2022", ...Object.entries(oldestBrowsers).map((pair) => pair.join(""))],
    plugins: [
      embedded("wasm", wasm),
      embedded("example-log", "examples/arena.log"),
      catalogues(process.cwd()),
    ],
    ...options,
  });
  return (result.outputFiles ?? []).map((file) => file.text).join("");
}
