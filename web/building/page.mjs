// Folds the page's script, worker and styles into one HTML file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { bundle } from "./bundle.mjs";
import { htmlOf } from "./markdown.mjs";

/** @param {string} text */
function allowed(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

/**
 * @param {string} wasm the module's path
 * @param {string} path where the page goes
 */
export async function buildPage(wasm, path) {
  const options = { minify: true };
  const [script, worker, style] = await Promise.all([
    bundle("web/page/main.ts", wasm, options),
    bundle("web/page/engine/worker.ts", wasm, options),
    bundle("web/page/main.css", wasm, options),
  ]);
  // The browser itself then refuses any script but this one, and any request but to Scryfall.
  const policy = [
    "default-src 'none'",
    `script-src ${allowed(script)} 'wasm-unsafe-eval'`,
    `style-src ${allowed(style)}`,
    "connect-src https://api.scryfall.com https://*.scryfall.io",
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const icon = encodeURIComponent(readFileSync("web/page/icon.svg", "utf8"));
  const notice = `${readFileSync("NOTICE.md", "utf8")}\n# LICENSE\n\n${readFileSync("LICENSE", "utf8")}`;

  /** @type {Record<string, string>} */
  const parts = {
    policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    icon: `<link rel="icon" href="data:image/svg+xml,${icon}" />`,
    logo: `<img alt="" src="data:image/svg+xml,${icon}" />`,
    style: `<style>${style}</style>`,
    notice: htmlOf(notice),
    worker: `<script id="worker" type="text/plain">${worker}</script>`,
    script: `<script>${script}</script>`,
  };
  const template = readFileSync("web/page/index.html", "utf8");
  writeFileSync(
    path,
    template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]),
  );
}
