import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { ArbitroError, built, load, root, scratchFolder } from "./support.mjs";

const arbitro = await load();
const refused = (kind, message) => (error) =>
  error instanceof ArbitroError && error.kind === kind && message.test(error.message);

test("the tarball, installed outside the checkout, runs the examples of its docs", () => {
  const cwd = scratchFolder();
  const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" });
  const { version } = JSON.parse(readFileSync(join(built, "package/package.json"), "utf8"));
  const tarball = `arbitro-${version}.tgz`;
  writeFileSync(join(cwd, "package.json"), "{}");
  run("npm", "install", "--offline", "--no-audit", "--no-fund", "--silent", join(built, tarball));

  const schema = createRequire(join(cwd, "user.js"))("arbitro/schema/arbitro.schema.json");
  assert.ok("magic-duel" in schema.$defs);

  const docs = ["web/package/README.md", "docs/web.md"];
  const examples = docs.flatMap((path) => {
    const text = readFileSync(join(root, path), "utf8");
    return [...text.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  });
  for (const game of ["magic", "pokemon", "briscola"])
    assert.match(examples[0], new RegExp(`arbitro.${game}.`));
  examples.forEach((code, place) => {
    const printed = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, line]) => `${line}\n`,
    );
    writeFileSync(join(cwd, `example${place}.mjs`), code);
    assert.equal(run(process.execPath, `example${place}.mjs`), printed.join(""));
  });

  // The installed types hold the examples too, as they would a user's TypeScript.
  const files = examples.map((_, place) => `example${place}.mjs`);
  const options = ["--noEmit", "--strict", "--checkJs", "--allowJs", "--module", "nodenext"];
  run(process.execPath, join(root, "node_modules/typescript/bin/tsc"), ...options, ...files);
});

test("each kind of refusal is a typed error", () => {
  assert.throws(() => arbitro.magic.duel("[[2,2],"), refused("syntax", /./));
  assert.throws(() => arbitro.pokemon.duel("Charizrd", 3), refused("unknown", /Charizard/));
  assert.throws(() => arbitro.briscola.score(["Ah", "Ah"]), refused("illegal", /Ah/));
  assert.throws(() => arbitro.magic.board({ attacker: "99999x 1/1" }), refused("limit", /10,?000/));
  assert.throws(() => arbitro.magic.card("Ghoul", { cards: "absent" }), refused("io", /absent/));
  assert.throws(() => arbitro.run(["pokemon", "dule"]), refused("usage", /duel/));
  assert.throws(() => arbitro.run(["pokemon", "duel", "3\0", "6"]), refused("syntax", /U\+0000/));
});

test("an error carries its code, arguments and place", async () => {
  assert.throws(() => arbitro.magic.block({ attacker: "1/1", keepLife: "<ten>" }), {
    code: "not-a-number",
    arguments: { what: "--keep-life", text: "<ten>" },
    place: { option: "--keep-life" },
  });
  assert.throws(() => arbitro.pokemon.team("Mew\nMewtoo"), {
    code: "unknown-name",
    place: { line: 2, file: "team", operand: 1 },
  });
  assert.throws(() => arbitro.run(["completion", "xxxx"]), {
    arguments: { what: "shell", text: "xxxx", choices: ["bash", "zsh"] },
  });
  assert.throws(() => arbitro.run(["\0"]), { code: "word-holds-zero", arguments: {}, place: {} });
  await assert.rejects(arbitro.addCardFile("cards", "[]"), {
    code: "no-creature-cards",
    place: { file: "cards" },
  });
});

test("what JavaScript callers pass is taken, or refused by name", async () => {
  assert.equal(arbitro.run(["pokemon", "duel", 3, 6]).winner, 6);
  assert.deepEqual(arbitro.pokemon.team(["Onix", 25]), arbitro.pokemon.team("Onix, Pikachu"));
  assert.throws(() => arbitro.run("pokemon duel 3 6"), /TypeError.*array of its words/);
  assert.throws(() => arbitro.briscola.review({}), /TypeError: record: .*string or a Uint8Array/);

  const own = await load();
  await own.addCardFile("cards", readFileSync(join(root, "examples/cards.json")));
  assert.ok(own.magic.cardsImport("cards").creatures > 0);
});

test("an operand is never taken for an option", () => {
  assert.throws(() => arbitro.pokemon.duel("--help", 6), refused("unknown", /--help/));
});

test("exec gives the tool's text and status, and reads standard input", () => {
  assert.deepEqual(arbitro.exec(["pokemon", "duel", "-"], { files: { "-": "3 6\n" } }), {
    status: 0,
    stdout: "6 Charizard\n",
    stderr: "",
  });
  assert.equal(arbitro.exec(["pokemon", "duel", "3"]).status, 2);
});

test("progress can stop a search, and what it throws leaves the instance whole", () => {
  const file = arbitro.briscola.deal({ seed: 3 }).record;
  assert.equal(arbitro.briscola.solve({ file, progress: () => false }).proven, false);
  const progress = () => {
    throw new RangeError("enough");
  };
  assert.throws(() => arbitro.briscola.solve({ file, progress }), RangeError);
  assert.equal(arbitro.briscola.solve({ file }).proven, true);
});

test("a battle is solved, and ranks and counters go by the same battles", () => {
  const { pokemon } = arbitro;
  const { win, bounds, proven } = pokemon.battle("Weavile", "Dragonite");
  assert.ok(proven && bounds[0] > 0.5);
  const pool = ["Dragonite", "Weavile"];
  const counters = pokemon.countersByBattles("Dragonite", { pool: "Weavile" });
  assert.ok(counters.sets[0].bounds[0] <= win && win <= counters.sets[0].bounds[1]);
  assert.deepEqual(
    pokemon.rankByBattles({ pool }).sets.map(({ name }) => name),
    ["Weavile", "Dragonite"],
  );
  const early = pokemon.battle("Garchomp", "Rotom-Wash", { budget: 1000 });
  assert.ok(!early.proven && early.bounds[0] <= early.win && early.win <= early.bounds[1]);
});

test("a game can be played through prompt", () => {
  let asked = 0;
  const prompt = () => (asked++ < 2 ? "1" : undefined);
  const { status } = arbitro.exec(["briscola", "play", "--seed", "3"], { prompt });
  assert.deepEqual([status, asked], [0, 3]);
  const [saved] = arbitro.files.values();
  assert.equal(arbitro.briscola.replay({ file: saved }).tricks.length, 2);
});
