// Lays out the npm package and packs it.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { bundle } from "./bundle.mjs";

function libraryVersion() {
  return /define ARB_VERSION "(.*)"/.exec(readFileSync("include/arbitro/core.h", "utf8"))?.[1];
}

/** @param {string} folder */
function writeDeclarations(folder) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--noCheck"];
  execFileSync(process.execPath, [tsc, "-p", "web/package", ...options, "--outDir", folder], {
    stdio: "inherit",
  });
}

/**
 * Leaves the package unpacked in FOLDER/package, and returns the tarball's path.
 * @param {string} wasm the module's path
 * @param {string} folder
 */
export async function buildPackage(wasm, folder) {
  const root = join(folder, "package");
  rmSync(root, { recursive: true, force: true });
  mkdirSync(root, { recursive: true });

  const manifest = JSON.parse(readFileSync("web/package/manifest.json", "utf8"));
  const versioned = { name: manifest.name, version: libraryVersion(), ...manifest };
  writeFileSync(join(root, "package.json"), `${JSON.stringify(versioned, null, 2)}\n`);
  const code = await bundle("web/package/src/index.ts", wasm, { format: "esm" });
  writeFileSync(join(root, "index.js"), code);
  writeDeclarations(join(root, "types"));
  cpSync("schema", join(root, "schema"), { recursive: true });
  copyFileSync("web/package/README.md", join(root, "README.md"));
  for (const file of ["LICENSE", "NOTICE.md"]) copyFileSync(file, join(root, file));

  const words = ["pack", "--silent", "--pack-destination", resolve(folder)];
  return join(folder, execFileSync("npm", words, { cwd: root, encoding: "utf8" }).trim());
}
