// The review of a record.
import assert from "node:assert/strict";
import { assertInView, drawnGame, follow, linkTo, place, roundOver, turn } from "./briscola.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  openTab,
  refusalOf,
  settled,
} from "./browser.mjs";
import { nativeAnswer, scratchFile } from "./support.mjs";

const reviewLink = (record) => `#briscola/review?${new URLSearchParams({ record })}`;
const recordField = (page) => page.getByLabel("The game's record");

/** Each line of the totals, by its heading. */
async function totals(page) {
  const table = page.getByRole("region", { name: "Luck and play" });
  await table.waitFor();
  const lines = await table
    .locator("tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  return Object.fromEntries(lines.map(([heading, ...figures]) => [heading, figures]));
}

inBrowser("a Briscola review on the page", ({ both, once }) => {
  once("a doubtful record has its warning, under Review and Play", "", async (page) => {
    const record = drawnGame(2).replace("Kh", "re di coppe");
    const warned = () => assertText(page.locator(".warnings"), /letter c is read as clubs/);
    await follow(page, reviewLink(record));
    await warned();
    await follow(page, linkTo(record));
    await warned();
    await buttonNamed(page, "New game").click();
    await page.locator(".warnings").waitFor({ state: "detached" });
    await choose(buttonNamed(page, "Open"), scratchFile("doubtful.txt", record));
    await warned();
  });

  both("the sample, and a bad file's refusal in view", "#briscola/review", async (page) => {
    await assertText(page.locator(".verdict"), /Anna's chance to win/);
    await assertText(page.locator(".moves"), /Better.*best \d+% → played \d+%/);
    await assertUsable(page);
    const refusal = await refusalOf(recordField(page));
    await page.setViewportSize({ width: page.viewportSize().width, height: 400 });
    for (const [text, words] of [
      ["a shopping list", /^Line 1/],
      ["x".repeat(2 ** 20 + 1), /1 MB/],
    ]) {
      await choose(buttonNamed(page, "Open a record"), scratchFile("notes.txt", text));
      await assertText(refusal, words);
      await settled(page);
      await assertInView(refusal);
    }
  });

  once(
    "luck, one's own play and the opponent's are apart",
    reviewLink(drawnGame(40)),
    async (page) => {
      const { sides } = nativeAnswer("briscola", "review", scratchFile("game", drawnGame(40)));
      const shown = await totals(page);
      const assertLine = (heading, figure) =>
        sides.forEach((side, at) => {
          const share = parseFloat(shown[heading][at].replace("−", "-")) / 100;
          assert.ok(Math.abs(share - figure(side)) < 0.001, `${heading}: ${share}`);
        });
      assert.deepEqual(shown.Player, ["You", "Arbitro"]);
      assertLine("Luck", (side) => side.luck);
      assertLine("Own play", (side) => -side.lost_by_play);
      assertLine("Opponent's play", (side) => side.gained_from_opponent);
      assert.deepEqual(
        shown["Own play"].map((loss) => loss.replace("−", "+")),
        shown["Opponent's play"].toReversed(),
      );
      assert.deepEqual(shown["Chance at the end"], ["a draw", "a draw"]);
      await page.getByRole("img", { name: /^By trick: .*a draw$/ }).waitFor();
      await assertText(page.locator(".moves li").last(), /best a draw → played a draw/);

      const oneHand = "briscola record 1\nhands: Ah 3c 7d / ?\nturn-up: 5s\n1. 7d Kd drew Qs\n";
      await follow(page, reviewLink(oneHand));
      const headings = Object.keys(await totals(page)).filter((each) =>
        /luck|opponent/i.test(each),
      );
      assert.deepEqual(headings, ["Luck and the others' play"]);
    },
  );

  once(
    "the game just played comes first, and typed text is kept",
    "#briscola/review",
    async (page) => {
      await recordField(page).fill("half a rec");
      await openTab(page, "Play");
      await page.goto(page.url().split("#")[0] + linkTo(drawnGame(38)));
      await turn(page, 19);
      await place(page, 0).click();
      await roundOver(page);
      await buttonNamed(page, "Play again").click();
      await turn(page, 0);

      await openTab(page, "Review");
      await assertText(page.locator(".verdict"), /^Your chance/);
      assert.match(await recordField(page).inputValue(), /^20\. 6s 2s/m);
      const games = page.getByRole("group", { name: "Games" }).getByRole("button");
      assert.deepEqual(await games.allTextContents(), ["Your last game", "As typed", "A sample"]);
      await buttonNamed(page, "As typed").click();
      assert.equal(await recordField(page).inputValue(), "half a rec");
      assert.equal(await page.locator(":focus").textContent(), "As typed");

      await buttonNamed(page, "A sample").click();
      await assertText(page.locator(".verdict"), /^Anna's chance/);
      await recordField(page).pressSequentially("##");
      const edited = await recordField(page).inputValue();
      await buttonNamed(page, "As typed").click();
      assert.equal(await recordField(page).inputValue(), "half a rec");
      await buttonNamed(page, "As typed (2)").click();
      assert.equal(await recordField(page).inputValue(), edited.trim());

      await buttonNamed(page, "A sample").click();
      await assertText(page.locator(".verdict"), /^Anna's chance/);
      await page.reload();
      await assertText(page.locator(".verdict"), /^Anna's chance/);
    },
  );
});
