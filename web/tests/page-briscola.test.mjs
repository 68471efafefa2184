import assert from "node:assert/strict";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  refusalOf,
  settled,
} from "./browser.mjs";
import { native, nativeAnswer, scratchFile } from "./support.mjs";

const dealt = (...words) => native(["briscola", "deal", "--seed", "5", ...words]).stdout;
const linkTo = (record) => `#briscola/play?${new URLSearchParams({ game: btoa(record) })}`;
const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
const held = (page) =>
  hand(page).evaluateAll((cards) =>
    cards.map((card) => card.querySelector(".spoken").textContent).sort(),
  );

/** Waits for your turn in the trick after `tricks`. */
function turn(page, tricks) {
  const played = `[data-played="${2 * tricks}"], [data-played="${2 * tricks + 1}"]`;
  return page.locator(`.felt[data-turn="yours"]:is(${played})`).waitFor();
}

async function playTricks(page, from, to) {
  for (let trick = from; trick < to; trick++) {
    await turn(page, trick);
    await hand(page).first().click();
  }
}

/** Saves the record, and has the tool referee it. */
async function saved(page, button = "Save") {
  const path = scratchFile("saved.txt", "");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonNamed(page, button).click(),
  ]);
  await download.saveAs(path);
  return nativeAnswer("briscola", "replay", path);
}

inBrowser("Briscola on the page", ({ both, once }) => {
  both("a whole game, with a hint, a reload and the review", linkTo(dealt()), async (page) => {
    await page.getByLabel("Play without pauses").check();
    await page.getByLabel("Level").selectOption("easy");
    await playTricks(page, 0, 3);
    await turn(page, 3);
    const cards = await held(page);

    await page.reload();
    await turn(page, 3);
    assert.deepEqual(await held(page), cards);
    await playTricks(page, 3, 4);
    await turn(page, 4);
    await buttonNamed(page, "Take back").click();
    await turn(page, 3);
    assert.deepEqual(await held(page), cards);

    await buttonNamed(page, "Hint").click();
    await assertText(page.locator(".advice"), /Play the .* to win.*Trumps still out/);
    assert.equal((await held(page)).filter((name) => name.endsWith("best")).length, 1);
    await assertUsable(page);

    await playTricks(page, 3, 20);
    await page.getByRole("img", { name: /^By trick/ }).waitFor();
    const { points, finished } = await saved(page);
    assert.equal(finished, true);
    await assertText(
      page.locator(".ending"),
      new RegExp(`${Math.max(...points)} to ${Math.min(...points)}`),
    );
    await assertUsable(page);
  });

  once(
    "a match goes on to its second round, and either is reviewed",
    linkTo(dealt("--match", "two-rounds")),
    async (page) => {
      await page.getByLabel("Play without pauses").check();
      await page.getByLabel("Suits").selectOption("french");
      await playTricks(page, 0, 20);
      await buttonNamed(page, "Next round").waitFor();
      await buttonNamed(page, "New game").click();
      await buttonNamed(page, "Resume it").click();
      await buttonNamed(page, "Next round").click();
      await turn(page, 0);
      const { match } = await saved(page);
      assert.equal(match.round, 2);
      await assertText(page.locator(".seat-1"), new RegExp(`${match.carried[0]} carried`));
      for (const name of await held(page)) assert.match(name, /of (hearts|diamonds|clubs|spades)$/);

      await playTricks(page, 0, 20);
      await buttonNamed(page, "Round 1").click();
      await settled(page);
      const { record } = await saved(page);
      const { graph } = nativeAnswer(
        "briscola",
        "review",
        scratchFile("match", record),
        "--game=1",
        "--seat=1",
      );
      const start = await page.getByRole("img", { name: /^By trick/ }).getAttribute("aria-label");
      assert.ok(
        Math.abs(parseFloat(start.slice("By trick: ".length)) - 100 * graph[0].win) <= 1,
        start,
      );
      await assertUsable(page);
    },
  );

  once("a link or a wrong file leaves one's own game whole", "#briscola/play", async (page) => {
    await playTricks(page, 0, 1);
    await turn(page, 1);
    const [own, address] = [(await saved(page)).record, page.url().split("#")[0]];
    await choose(buttonNamed(page, "Open"), scratchFile("four.txt", dealt("--seats", "4")));
    await buttonNamed(page, "Replace it").click();
    await assertText(page.getByRole("alert"), /two-player/);

    await page.goto(address + linkTo(dealt()));
    await turn(page, 0);
    await page.goto(`${address}#briscola/play`);
    await turn(page, 1);
    await page.goto(address + linkTo(dealt()));
    await playTricks(page, 0, 1);
    await buttonNamed(page, "Resume it").click();
    await turn(page, 1);
    assert.equal((await saved(page)).record, own);

    await choose(buttonNamed(page, "Open"), scratchFile("two.txt", dealt()));
    await buttonNamed(page, "Replace it").click();
    await turn(page, 0);
    assert.equal((await saved(page)).seed, "5");
  });

  both("New game asks before it replaces an unfinished game", linkTo(dealt()), async (page) => {
    await playTricks(page, 0, 1);
    await turn(page, 1);
    const own = (await saved(page)).record;
    await buttonNamed(page, "New game").click();
    assert.equal((await saved(page, "Save its record")).record, own);
    await assertUsable(page);
    await page.keyboard.press("Escape");
    assert.equal((await saved(page)).record, own);

    await buttonNamed(page, "New game").click();
    await buttonNamed(page, "Replace it").click();
    await turn(page, 0);
    const untouched = page.url();
    await buttonNamed(page, "New game").click();
    await page.waitForURL((address) => address.href !== untouched);
  });

  both("the review of a record, and the scorer", "#briscola/review", async (page) => {
    await assertText(page.locator(".verdict"), /Anna's chance to win/);
    await assertText(page.locator(".moves"), /Better/);
    await assertUsable(page);
    await choose(buttonNamed(page, "Open a record"), scratchFile("notes.txt", "a shopping list"));
    await assertText(await refusalOf(page.getByLabel("The game's record")), /line 1/);

    await page.getByRole("link", { name: "Score" }).click();
    await assertText(page.locator(".verdict"), /^57 points/);
    await buttonNamed(page, "ace of coins, 11 points").click();
    await assertText(page.locator(".support"), /you need 53/);
    await buttonNamed(page, "Round two").click();
    await assertText(page.locator(".verdict"), /You Lose!/);
    const two = page.getByLabel("Cards of round two");
    await two.fill("Ah Ah");
    await assertText(await refusalOf(two), /Ah/);
    await two.fill("Ah Ad Ac As, re di coppe, Kd");
    await assertText(page.locator(".verdict"), /Draw!/);
    await buttonNamed(page, "knave of cups, 2 points").click();
    await assertText(page.locator(".verdict"), /You Win!/);
    await assertUsable(page);
  });
});
