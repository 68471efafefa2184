// What holds for the page as a whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  pageAddress,
  settled,
} from "./browser.mjs";
import { built, native } from "./support.mjs";

test("the page is under 2.5 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(built, "arbitro.html"))).length < 2_500_000);
});

const markup = `<img src=x id=injected>${"w".repeat(20)}`;
const links = {
  "magic/combat": { board: `Attackers\n${markup}`, "keep-life": markup },
  "magic/duel": { a: markup, b: "1/1" },
  "magic/cards": { name: markup },
  "pokemon/duel": { a: "3", b: "6", gen: markup },
  "pokemon/battle": { a: "Mew", b: markup },
  "pokemon/weaknesses": { target: "3", item: markup },
  "pokemon/team": { team: `=== ${markup} ===\n\n${markup} (Pikachu)\n- ${markup}` },
  "pokemon/build": { with: markup },
  "pokemon/damage": { a: "Mew", b: "Mew", format: markup },
  "pokemon/spread": { set: "Mew", ko: markup },
  "pokemon/speed": { set: markup },
  "pokemon/grid": { team: "Mew", against: markup },
  "briscola/review": {
    record: native(["briscola", "deal", "--seed=1", `--players=${markup} / B`]).stdout,
  },
  "briscola/score": { one: markup },
  "briscola/play": { game: btoa(`briscola record 1\nhands: ${markup}`), level: markup },
};

/** Forty creatures a side, all different, which no search proves soon. */
const hardBoard = ["Attackers", "Blockers: life 150"]
  .flatMap((heading, side) => [
    heading,
    ...Array.from(
      { length: 40 },
      (_, n) => `${1 + (n % 7)}/${1 + ((n * 5 + side) % 9)} worth ${3 + ((n * 7) % 23)}`,
    ),
  ])
  .join("\n");

inBrowser("the page", ({ both, once }) => {
  both("whatever a link holds stays text", "#no/such?view=%zz", async (page) => {
    await assertText(page.locator(".verdict"), /The defender/);
    for (const [path, query] of Object.entries(links)) {
      await page.goto(`${pageAddress}#${path}?${new URLSearchParams(query)}`);
      await page.locator(`[data-key="${path}"][aria-current]`).waitFor();
      await assertText(page.locator(".refusal, .member, .verdict"), /<img|"<"/);
      assert.equal(await page.locator("#injected").count(), 0, path);
      await settled(page);
      assert.equal(
        await page.evaluate("document.documentElement.scrollWidth"),
        page.viewportSize().width,
        path,
      );
    }
  });

  once(
    "a long search can be cancelled, and shows its best answer so far",
    `#magic/combat?${new URLSearchParams({ board: hardBoard })}`,
    async (page) => {
      await assertText(page.locator(".verdict"), /The defender/);
      // From inside the page, or a slow test could let the search end first.
      await page.evaluate(`{
        const cancel = () => document.querySelector('progress[aria-label="Finding the best attack"] + button');
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (job) {
          this.addEventListener("message", ({ data }) => {
            if ("draft" in data) setInterval(() => cancel()?.click(), 10);
          });
          post.call(this, job);
        };
      }`);
      await buttonNamed(page, "Best attack").click();
      await assertText(page.locator(".advice"), /best so far.*Best found, not proven/);
      await buttonNamed(page, "Clear").click();
      await assertText(page.locator(".verdict"), /stays at 150/);
    },
  );

  both("the footer shows the notice as text", "#magic/duel", async (page) => {
    await page.getByText("Licence, sources and trademarks").click();
    await assertText(page.locator("footer td"), /@pkmn\/dex/);
    assert.match(await page.locator("footer").innerText(), /^[^#|`[]*Permission is hereby/);
    await assertUsable(page);
  });

  once("the dark theme is remembered", "#pokemon/weaknesses", async (page) => {
    await buttonNamed(page, "Dark theme").click();
    await page.reload();
    await assertUsable(page);
    assert.equal(await page.evaluate("getComputedStyle(document.body).colorScheme"), "dark");
  });

  once("the package works in a browser too", "", async (page) => {
    const blank = await page.context().newPage();
    const winner = await blank.evaluate(
      async (code) => {
        const { load } = await import(
          URL.createObjectURL(new Blob([code], { type: "text/javascript" }))
        );
        return (await load()).pokemon.duel(3, 6).winner;
      },
      readFileSync(join(built, "package/index.js"), "utf8"),
    );
    assert.equal(winner, 6);
  });
});
