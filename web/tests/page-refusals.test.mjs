// The page marks the field that a refusal is about, and never speaks of the command line.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";
import { catalogues } from "../building/bundle.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  pageAddress,
  refusalOf,
  settled,
} from "./browser.mjs";
import { native, root } from "./support.mjs";

const commandLine =
  /(^|[\s"`(])--?[a-z{]|arbitro |`|cards import|cards update|import the cards|in quotes|mark it|addCardFile/;

/** The page's own questions cannot bring these about. */
const neverOnThePage = `
batch-cannot-run carried-in-first-round carried-option-outside-two-rounds command-missing
count-in-place-of-names csv-with-json deal-needs-stock game-and-until-beside-deal
game-and-until-need-record games-not-in-threes gzip-needs-adding letters-read-as-french no-board
no-deal-given no-goals not-two-creatures odd-game-count operand-missing opponents-need-two-of-four
option-beside-record option-given-twice option-missing option-needs-battles option-needs-value
option-not-for-teams option-not-with-battles option-takes-no-value
signals-need-partners signals-not-allowed too-many-operands tricks-both-ways which-game
`
  .trim()
  .split(/\s+/);

async function pageWordings() {
  const contents = `export { errorOf } from "./package/src/errors.ts";
    export { wordsFor } from "./page/ui/wordings.ts";`;
  const stdin = { contents, resolveDir: join(root, "web") };
  const { outputFiles } = await build({
    stdin,
    bundle: true,
    write: false,
    format: "esm",
    plugins: [catalogues(root)],
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

test("each refusal that is worded for the command line is worded for the page too", async () => {
  const { errorOf, wordsFor } = await pageWordings();
  const listing = execFileSync(join(root, "scripts/refusals"), { encoding: "utf8" });
  const refusals = listing
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const unworded = new Set();
  for (const { code, wording, arguments: names } of refusals.filter(({ code }) => code)) {
    const values = Object.fromEntries(names.map((name) => [name, name]));
    const fault = { kind: "syntax", message: wording, code, arguments: values, place: {} };
    const words = wordsFor(errorOf(fault));
    assert.doesNotMatch(words, /undefined/, code);
    if (commandLine.test(words)) unworded.add(code);
  }
  assert.deepEqual([...unworded], neverOnThePage);
});

/** Fails unless this field, and no other, has a refusal that fits. */
async function assertBlamed(field, pattern, what) {
  const page = field.page();
  await settled(page);
  const shown = await page.locator(".refusal:not(:empty)").allTextContents();
  assert.deepEqual([await (await refusalOf(field)).textContent()], shown, what);
  assert.match(shown[0], pattern, what);
  assert.doesNotMatch(shown[0], commandLine, what);
  assert.doesNotMatch(shown[0], /^(Board|Team|Opponents|Record|Pile \d):/, what);
  assert.equal(await field.getAttribute("aria-invalid"), "true", what);
  assert.ok(await (await refusalOf(field)).isVisible(), what);
  assert.equal(
    await page.evaluate("document.documentElement.scrollWidth"),
    page.viewportSize().width,
    what,
  );
}

async function open(page, path, query) {
  await page.goto("about:blank");
  await page.goto(`${pageAddress}#${path}${query ? `?${new URLSearchParams(query)}` : ""}`);
  await page.locator("[data-busy], .verdict, .refusal:not(:empty), .heat").first().waitFor();
}

/** Types nonsense into each text field in turn, and returns how many there were. */
async function spoilEach(within, submit = async () => {}) {
  const fields = await within
    .locator(".field input, .field textarea")
    .filter({ visible: true })
    .all();
  for (const field of fields) {
    const before = await field.inputValue();
    await field.fill("zq!zq");
    await submit(field);
    await assertBlamed(
      field,
      /zq|heading/,
      await field.evaluate((control) => control.labels[0].textContent),
    );
    await field.fill(before);
  }
  return fields.length;
}

const textFields = {
  "magic/duel": 2,
  "magic/cards": 1,
  "pokemon/duel": 2,
  "pokemon/battle": 3,
  "pokemon/weaknesses": 6,
  "pokemon/team": 2,
  "pokemon/build": 5,
  "pokemon/rank": 4,
  "pokemon/damage": 25,
  "pokemon/spread": 8,
  "pokemon/speed": 2,
  "pokemon/grid": 2,
  "briscola/review": 2,
  "briscola/score": 2,
};

const record = native(["briscola", "deal", "--seed=1"]).stdout;

/** A view, its question, the label of the field to blame, and what is said there. */
const faults = [
  [
    "magic/combat",
    { board: "Attackers\n\nSerra Angle" },
    "One permanent a line",
    /^Line 3: .*Serra Angel.* download the cards under Cards/,
  ],
  [
    "magic/combat",
    { board: "Attackers\nflying 2/2" },
    "One permanent a line",
    /^Line 2: .*after the size, or download the cards/,
  ],
  [
    "magic/duel",
    { a: "1/1", b: "Quixotic Zebra" },
    "Blocker",
    /give a size such as 2\/2, or download the cards/,
  ],
  ["magic/duel", { a: "2x 1/1", b: "2x 1/1" }, "Attacker", /one creature/i],
  ["magic/duel", { a: "[[1,1]", b: "1/1" }, "Attacker", /expected/],
  ["magic/duel", { a: "1/1", b: "1/0" }, "Blocker", /^Toughness/],
  ["magic/cards", { name: "Quixotic Zebra" }, "Card", /Zebra"; download the cards/],
  ["pokemon/duel", { a: "3", b: "6", gen: "ten" }, "Generation", /^Give a whole number, not "ten"/],
  ["pokemon/duel", { a: "445", b: "445", gen: "1" }, "First Pokémon", /has no Garchomp/],
  ["pokemon/chart", { gen: "12" }, "Generation", /no generation "12"/],
  ["pokemon/weaknesses", { target: "Mew", move: "Mew" }, "Move", /is a Pokémon/],
  ["pokemon/weaknesses", { target: "Mew", move: "Hidden Power" }, "Move", /needs its type/],
  [
    "pokemon/weaknesses",
    { target: "fire/water/ice/rock", move: "fire" },
    "Pokémon or types",
    /more than three/,
  ],
  ["pokemon/weaknesses", { target: "fire", tera: "fire", gen: "8" }, "Tera type", /no Tera types/],
  ["pokemon/weaknesses", { target: "Mew", item: "Air Balloon", gen: "3" }, "Item", /generation 5/],
  [
    "pokemon/build",
    { with: "Mew", without: "Mew" },
    "Members that",
    /^Mew cannot be both a member and left out/,
  ],
  ["pokemon/build", { with: "Mew, Onix", size: "1" }, "Members that", /no room for Onix/],
  ["pokemon/build", { pool: "Mew, Onix", size: "3" }, "Team size", /cannot be made from 2/],
  ["pokemon/build", { size: "0" }, "Team size", /^Give a number from 1 to \d+, not "0"/],
  ["pokemon/rank", { against: "Mr.Mine" }, "Against", /^Unknown Pokémon "Mr.Mine"/],
  ["pokemon/rank", { without: "-" }, "Leave out", /^Unknown Pokémon "-"/],
  ["pokemon/rank", { type: "fairy", gen: "1" }, "Of one type", /generation 6/],
  [
    "pokemon/team",
    { team: "Mew", against: "Onix\nMewtoo" },
    "Against another",
    /^Line 2: .*Mewtwo.*Go to line 2/,
  ],
  [
    "briscola/score",
    { one: "Ah", two: "3B" },
    "Cards of round two",
    /^Unknown card "3B" in the French deck; write a card as Ah/,
  ],
  ["briscola/score", { one: "[Ah", two: "Ah" }, "Cards of round one", /^A list is not closed/],
  ["briscola/score", { one: "Ah / 3c", two: "Ah" }, "Cards of round one", /pile/],
  ["briscola/review", { record, game: "4" }, "Game of the record", /^Give 1, not "4"/],
  ["briscola/review", { record, seat: "3" }, "Seat in the graph", /^Give a number from 1 to 2/],
  [
    "briscola/review",
    { record: "briscola record 1\nhands: 1B 2B 3B / ?" },
    "The game's record",
    /^Line 2: .*"deck: italian".*Go to line 2/,
  ],
  [
    "briscola/review",
    { record: native(["briscola", "deal", "--seed=1", "--seats=6"]).stdout },
    "The game's record",
    /two, three or four seats/,
  ],
];

const unfold = (page) =>
  page.locator("main details").evaluateAll((all) => all.forEach((one) => (one.open = true)));

inBrowser("refusals on the page", ({ both, once }) => {
  once("nonsense in any field is refused under that field", "", async (page) => {
    for (const [path, count] of Object.entries(textFields)) {
      await open(page, path, path === "briscola/review" ? { record } : undefined);
      await unfold(page);
      assert.equal(await spoilEach(page.locator("main")), count, path);
    }
  });

  both("so it is on the Magic board and in its dialogs", "#magic/combat", async (page) => {
    await assertText(page.locator(".verdict"), /The defender/);
    await unfold(page);
    const keepLife = page.getByLabel("Keep at least");
    await keepLife.fill("ten");
    await buttonNamed(page, "Best block").click();
    await assertBlamed(keepLife, /^Give a whole number, not "ten"$/);
    await page.reload();
    const dialog = page.getByRole("dialog");
    const openers = [
      [page.locator('[data-key="attacker"]'), 5],
      [page.locator('[data-key="defender"]'), 5],
      [buttonNamed(page, "Add blocker"), 2],
    ];
    for (const [opener, count] of openers) {
      await settled(page);
      await opener.click();
      await dialog.waitFor();
      await unfold(page);
      const submit = async (field) => {
        await field.press("Enter");
        await assertText(dialog.locator(`#${await field.getAttribute("aria-describedby")}`), /zq/);
      };
      assert.equal(await spoilEach(dialog, submit), count);
      await assertUsable(page);
      await buttonNamed(page, "Close").click();
    }
  });

  both(
    "a refusal of no one field stands above the answer",
    "#pokemon/duel?a=Tapu&b=Koko",
    async (page) => {
      await assertText(
        page.locator(".activity .refusal"),
        /^The two fields together name one Pokémon/,
      );
      assert.equal(await page.locator('[aria-invalid="true"]').count(), 0);
    },
  );

  both("a value that reads well but cannot be is refused under its field", "", async (page) => {
    for (const [path, query, label, pattern] of faults) {
      await open(page, path, query);
      const field = page
        .locator(".field", { has: page.locator("label", { hasText: new RegExp(`^${label}`) }) })
        .locator("input, textarea, select");
      await assertBlamed(field, pattern, `${path} ${JSON.stringify(query)}`);
    }
  });
});
