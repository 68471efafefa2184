// Playing at the table.
import assert from "node:assert/strict";
import {
  assertTableFits,
  dealt,
  drawnGame,
  follow,
  held,
  linkTo,
  place,
  playTricks,
  saved,
  turn,
} from "./briscola.mjs";
import { assertText, assertUsable, buttonNamed, inBrowser, settled } from "./browser.mjs";
import { native, nativeAnswer, scratchFile } from "./support.mjs";

inBrowser("playing Briscola on the page", ({ both, once }) => {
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
      await assertText(page.locator(".plate.near"), new RegExp(`${match.carried[0]} carried`));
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

  // Your first card wins this trick, so you lead at once, with a new card in its place.
  both("a card pressed twice is played once", "", async (page) => {
    const presses = [
      (card) => card[page.viewportSize().width < 700 ? "tap" : "click"]({ force: true }),
      (card) => card.press("Enter"),
    ];
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3_600_000); // so that a slow test still presses quickly
    for (const press of presses) {
      await page.evaluate("localStorage.clear()");
      await follow(page, linkTo(drawnGame(15)));
      await turn(page, 7);
      await press(place(page, 0));
      await turn(page, 8);
      await press(place(page, 0));
      await settled(page);
      assert.equal(await page.locator(".felt").getAttribute("data-played"), "16");
      assert.equal(await page.locator(":focus").getAttribute("data-key"), "hand-0");
    }
  });

  once("a certain draw is called one", linkTo(drawnGame(35)), async (page) => {
    await turn(page, 17);
    await buttonNamed(page, "Hint").click();
    await assertText(page.locator(".advice h2"), /^Play the king of coins: a draw\.$/);
    await page.getByLabel("Suits").selectOption("french");
    assert.deepEqual(await held(page), [
      "6 of spades, 0% to win",
      "jack of spades, 0% to win",
      "king of diamonds, a draw, best",
    ]);
  });

  once("the table fits a narrow phone, and one on its side", "", async (page) => {
    const first = drawnGame(40, "--match=two-rounds");
    const second = native(["briscola", "deal", "-", "--seed=2"], { input: first }).stdout;
    const finished = first.replace("hands:", "carried: 100\nhands:");
    await follow(page, linkTo(second));
    await page.getByLabel("Suits").selectOption("french");
    for (const record of [second, drawnGame(18), finished]) {
      await follow(page, linkTo(record));
      await page.locator(".felt:is([data-turn=yours], [data-turn=over])").waitFor();
      await assertTableFits(page);
    }
    await assertUsable(page);
  });
});
