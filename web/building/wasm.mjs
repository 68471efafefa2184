// Compiles the library and its WebAssembly entry, remaking only the objects that are out of date.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const clang = process.env.ARBITRO_CLANG ?? "clang";
const sysroot = process.env.WASI_SYSROOT ? [`--sysroot=${process.env.WASI_SYSROOT}`] : [];
const jsmn = process.env.JSMN_INCLUDE_DIR ?? "/usr/include";
const target = ["--target=wasm32-wasi", ...sysroot];

const compileFlags = [
  ...target,
  ...["-std=c11", "-O3", "-flto", "-DNDEBUG", "-fvisibility=hidden", "-Wall", "-Wextra"],
  ...["-Wno-missing-field-initializers", "-Iinclude", "-Isrc", "-Idata"],
  ...["-msimd128", "-mbulk-memory", "-msign-ext", "-mnontrapping-fptoint"],
  `-idirafter${jsmn}`, // last, since it may also hold this machine's C library
  "-ffp-contract=off", // as in the native build, whose answers this one must give
];

// With the stack first, an overflow traps instead of writing over the tables. Without -O, clang
// does not call wasm-opt, so the module is the same whether or not that is installed.
const linkFlags = [
  ...target,
  ...["-mexec-model=reactor", "-Wl,--lto-O3", "-Wl,--strip-all"],
  ...["-Wl,--stack-first", "-Wl,-z,stack-size=1048576"],
];

/** @param {string[]} words */
async function runClang(words) {
  const { stderr } = await promisify(execFile)(clang, words, { maxBuffer: 1 << 24 });
  process.stderr.write(stderr);
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourcesIn(path);
    return path.endsWith(".c") ? [path] : [];
  });
}

/**
 * @param {string} product
 * @param {string[]} inputs
 */
function isNewerThan(product, inputs) {
  if (!existsSync(product)) return false;
  const made = statSync(product).mtimeMs;
  return inputs.every((input) => existsSync(input) && statSync(input).mtimeMs <= made);
}

/**
 * Writes a file only when its text changes, so that its date says when that was.
 * @param {string} path
 * @param {string} text
 */
function stamp(path, text) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
  return path;
}

/**
 * @param {string} source
 * @param {string} object
 * @param {string} flagsStamp
 */
async function compile(source, object, flagsStamp) {
  const rule = `${object}.d`;
  if (existsSync(rule)) {
    const inputs = readFileSync(rule, "utf8").replaceAll("\\\n", " ").trim().split(/\s+/).slice(1);
    if (isNewerThan(object, [flagsStamp, ...inputs])) return;
  }
  mkdirSync(dirname(object), { recursive: true });
  await runClang([...compileFlags, "-MMD", "-MF", rule, "-c", source, "-o", object]);
}

/**
 * Runs in the repository's root, and returns the module's path.
 * @param {string} folder
 */
export async function buildWasm(folder) {
  mkdirSync(folder, { recursive: true });
  const sources = ["src", "data", "web/wasm"].filter(existsSync).flatMap(sourcesIn).sort();
  const objectOf = (/** @type {string} */ source) => join(folder, `${source}.o`);
  const flagsStamp = stamp(join(folder, "compile.txt"), [clang, ...compileFlags].join(" "));

  const waiting = [...sources];
  const work = async () => {
    for (let source; (source = waiting.pop());) await compile(source, objectOf(source), flagsStamp);
  };
  await Promise.all(Array.from({ length: cpus().length || 1 }, work));

  const module = join(folder, "arbitro.wasm");
  const objects = sources.map(objectOf);
  const link = [...linkFlags, ...objects, "-o", module];
  if (!isNewerThan(module, [stamp(join(folder, "link.txt"), link.join(" ")), ...objects])) {
    await runClang(link);
  }
  return module;
}
