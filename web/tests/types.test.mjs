// The package's types against the library itself: its command table, its real answers, the schema,
// and the types of each release.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { answerTypes } from "../building/types.mjs";
import { cardServer } from "./card-server.mjs";
import { caseOf, transcripts } from "./cases.mjs";
import { ArbitroError, built, load, native, root, scratchFolder } from "./support.mjs";

const arbitro = await load();
const camelCase = (name) => name.replace(/[ -](.)/g, (_, letter) => letter.toUpperCase());

const battleOptions = ["turns", "terastallize", "within", "budget"];
const typeOptions = ["classic", "inverse", "ability", "item", "tera"];

/** `--battles` changes the type of an answer, so such a command has a second function. */
function functionsOf(command) {
  const member = camelCase(command.name);
  const without = (names) => command.options.filter(({ name }) => !names.includes(name));
  if (!command.options.some(({ name }) => name === "battles")) return [{ ...command, member }];
  return [
    { ...command, member, options: without(["battles", ...battleOptions]) },
    { ...command, member: `${member}ByBattles`, options: without(["battles", ...typeOptions]) },
  ];
}

// `play` converses through a terminal, so it has no one answer to give a type.
const commands = JSON.parse(native(["commands", "--json"]).stdout)
  .commands.filter(({ game, interactive }) => game !== null && !interactive)
  .flatMap(functionsOf);

/** These choose how an answer is printed, or need threads, which the module lacks. */
const toolOnly = ["json", "csv", "record", "help", "version", "threads"];
/** These are the package's own, and never become words. */
const packageOnly = ["file", "files", "progress", "prompt"];

const todaysTypes = join(built, "package/types/index.d.ts");

/** Compiles a user's program, to whom "arbitro" is the package with these types. */
function compile(lines, types = todaysTypes, options = {}) {
  const path = join(scratchFolder(), "check.mts");
  writeFileSync(path, lines.join("\n"));
  const program = ts.createProgram([path], {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    paths: { arbitro: [types] },
    ...options,
  });
  return { program, source: program.getSourceFile(path) };
}

function faultsIn({ program, source }) {
  const faults = ts.getPreEmitDiagnostics(program, source).map(({ messageText, start, length }) => {
    const key = source.text.slice(start, start + Math.min(length, 40));
    return `${key}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`;
  });
  return [...new Set(faults)];
}

const importArbitro = 'import type { Arbitro } from "arbitro";';

test("each command has a function, and each function a command", () => {
  const games = [...new Set(commands.map(({ game }) => game))];
  assert.deepEqual(games, ["magic", "pokemon", "briscola"]);
  assert.deepEqual(
    games.flatMap((game) => Object.keys(arbitro[game]).map((name) => `${game}.${name}`)).sort(),
    commands.map(({ game, member }) => `${game}.${member}`).sort(),
  );
});

test("each function's options are its command's, with the same choices", () => {
  const { program, source } = compile([
    importArbitro,
    "type Last<All> = Required<All> extends [...unknown[], infer Options] ? Options : never;",
    ...commands.map(
      ({ game, member }, place) =>
        `type T${place} = Required<Last<Parameters<Arbitro["${game}"]["${member}"]>>>;`,
    ),
  ]);
  const checker = program.getTypeChecker();
  const describe = (name, flag, choices) =>
    [name, flag ? "flag" : "value", ...choices.sort()].join(" ");
  const typed = (property) => {
    const type = checker.getNonNullableType(checker.getTypeOfSymbol(property));
    const literals = (type.types ?? [type]).filter((part) => part.isStringLiteral());
    return {
      flag: checker.typeToString(type) === "boolean",
      choices: literals.map(({ value }) => value),
    };
  };
  const [found, wanted] = [{}, {}];
  commands.forEach(({ game, member, options }, place) => {
    const own = options.filter((option) => !toolOnly.includes(option.name));
    const listed = own
      .filter(({ choices }) => choices.length > 0)
      .map((one) => camelCase(one.name));
    wanted[`${game}.${member}`] = own
      .map((option) => describe(camelCase(option.name), option.value === null, option.choices))
      .sort();
    found[`${game}.${member}`] = checker
      .getTypeAtLocation(source.statements[place + 2])
      .getProperties()
      .filter((property) => !packageOnly.includes(property.name))
      .map((property) => {
        const { flag, choices } = typed(property);
        return describe(property.name, flag, listed.includes(property.name) ? choices : []);
      })
      .sort();
  });
  assert.deepEqual(found, wanted);
});

function answerTo({ words, files }) {
  try {
    return arbitro.run(words.includes("--explain") ? words : ["--explain", ...words], { files });
  } catch (error) {
    if (error instanceof ArbitroError) return undefined;
    throw error;
  }
}

test("the real answers fit their types, with no key missing or left over", async (context) => {
  const { url } = await cardServer(context);
  const updated = await (await load()).magic.cardsUpdate({ url });
  const cases = [
    ...commands.map(({ example }) => caseOf(example)),
    caseOf("pokemon rank --battles --pool Dragonite,Weavile"),
    caseOf("pokemon counters Dragonite --battles --pool Weavile"),
    ...transcripts.flatMap(({ cases }) => cases),
  ].filter(({ words }) => !words.includes("--help"));
  const lines = commands.flatMap(({ game, name, member }) => {
    const answers = cases
      .filter(({ words }) => `${words.join(" ")} `.startsWith(`${game} ${name} `))
      .filter(({ words }) => words.includes("--battles") === member.endsWith("ByBattles"))
      .map(answerTo)
      .filter((answer) => answer !== undefined)
      .concat(name === "cards update" ? [updated] : []);
    assert.notEqual(answers.length, 0, `no case of ${game}.${member} has an answer`);
    const type = `Awaited<ReturnType<Arbitro["${game}"]["${member}"]>>`;
    // Long lists add time and nothing else.
    const short = (_, value) => (Array.isArray(value) ? value.slice(0, 40) : value);
    return answers.map((answer) => `void (${JSON.stringify(answer, short)} satisfies ${type});`);
  });
  assert.deepEqual(faultsIn(compile([importArbitro, ...lines])), []);
});

test("the answers' types are what the schema makes", async () => {
  const files = await answerTypes();
  assert.equal(files.length, 4);
  for (const { path, text } of files) {
    assert.equal(readFileSync(path, "utf8"), text, "rerun `node web/building/types.mjs`");
  }
});

/** Each type that a package exports, as "Context" or "Magic.Card". */
function exportedTypes(types) {
  const { program } = compile(['import "arbitro";'], types);
  const checker = program.getTypeChecker();
  const namesIn = (module) =>
    checker.getExportsOfModule(module).flatMap((symbol) => {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      if (target.flags & ts.SymbolFlags.Type) return [symbol.name];
      const isNamespace = target.flags & ts.SymbolFlags.Module;
      return isNamespace ? namesIn(target).map((name) => `${symbol.name}.${name}`) : [];
    });
  return namesIn(checker.getSymbolAtLocation(program.getSourceFile(types)));
}

/** A user's project sees one platform's globals, and by default checks the declarations it loads. */
const platforms = {
  Node: {
    lib: ["lib.es2022.d.ts"],
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  },
  "a page": { lib: ["lib.es2022.d.ts", "lib.dom.d.ts"] },
  "a worker": { lib: ["lib.es2022.d.ts", "lib.webworker.d.ts"] },
};

for (const version of readdirSync(join(root, "tests/released"))) {
  const release = join(root, "tests/released", version);
  const types = join(release, "types/index.d.ts");

  test(`a program written for ${version} compiles`, () => {
    const program = [readFileSync(join(release, "examples/program.mts"), "utf8")];
    assert.deepEqual(faultsIn(compile(program, types)), []);
    assert.deepEqual(faultsIn(compile(program)), []);
  });

  for (const [platform, options] of Object.entries(platforms)) {
    test(`it compiles for ${platform} alone, and so do the package's declarations`, () => {
      const lines = [readFileSync(join(release, "examples/program.mts"), "utf8")];
      const { program } = compile(lines, todaysTypes, options);
      const faults = program
        .getSourceFiles()
        .filter(({ fileName }) => !fileName.startsWith(join(root, "node_modules")))
        .flatMap((source) => faultsIn({ program, source }));
      assert.deepEqual(faults, []);
    });
  }

  test(`each type of ${version} is still exported, and fits where it did`, () => {
    const names = exportedTypes(types);
    assert.ok(names.includes("Magic.Block") && names.includes("Context"));
    const lines = [
      'import type * as Now from "arbitro";',
      `import type * as Old from ${JSON.stringify(types.replace(/d\.ts$/, "js"))};`,
      "type Fits<Given extends Wanted, Wanted> = Given;",
      // With every key required, an optional one cannot go unnoticed.
      "type Full<T> = T extends Function | Uint8Array | Map<any, any> ? T : { [K in keyof T]-?: Full<T[K]> };",
      "type Values = Fits<typeof Now, typeof Old>;",
      ...names.map(
        (name, place) =>
          `type T${place} = [Fits<Now.${name}, Old.${name}>, Fits<Full<Now.${name}>, Full<Old.${name}>>];`,
      ),
    ];
    assert.deepEqual(faultsIn(compile(lines)), []);
  });
}
