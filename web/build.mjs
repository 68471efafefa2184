// Builds the page and the npm package into build/web, and says where they are.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildPackage } from "./building/package.mjs";
import { buildPage } from "./building/page.mjs";
import { buildWasm } from "./building/wasm.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

try {
  const page = "build/web/arbitro.html";
  const wasm = await buildWasm("build/web/wasm");
  await buildPage(wasm, page);
  const tarball = await buildPackage(wasm, "build/web");
  const kilobytes = Math.round(gzipSync(readFileSync(page)).length / 1000);
  console.log(`The page:    ${resolve(page)} (${kilobytes} KB gzipped; open it in a browser)`);
  console.log(`The package: ${resolve(tarball)} (for npm install)`);
} catch (error) {
  console.error(`The web build failed: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
