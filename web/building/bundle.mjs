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
 * Bundles an entry point. The module "arbitro:wasm" is the library, gzipped and in base64: a page
 * on file:// cannot fetch it, and a package that holds it needs no help from a user's bundler.
 * @param {string} entry
 * @param {string} wasm the module's path
 * @param {import("esbuild").BuildOptions} options
 */
export async function bundle(entry, wasm, options) {
  /** @type {import("esbuild").Plugin} */
  const embed = {
    name: "embed",
    setup(steps) {
      steps.onResolve({ filter: /^arbitro:wasm$/ }, ({ path }) => ({ path, namespace: "wasm" }));
      steps.onLoad({ filter: /./, namespace: "wasm" }, () => ({
        contents: gzipSync(readFileSync(wasm), { level: 9 }),
        loader: "base64",
      }));
    },
  };
  const result = await build({
    absWorkingDir: process.cwd(), // its default is the folder that Node was started in
    entryPoints: [entry],
    bundle: true,
    write: false,
    charset: "utf8",
    target: ["es2022", ...Object.entries(oldestBrowsers).map((pair) => pair.join(""))],
    plugins: [embed, catalogues(process.cwd())],
    ...options,
  });
  return (result.outputFiles ?? []).map((file) => file.text).join("");
}
