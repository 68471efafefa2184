// The game that the browser keeps, among links, files and the Back button.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertInView,
  dealt,
  drawnGame,
  follow,
  linkTo,
  place,
  playTricks,
  roundOver,
  saved,
  turn,
} from "./briscola.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  openTab,
  settled,
} from "./browser.mjs";
import { nativeAnswer, scratchFile } from "./support.mjs";

/** The storage and the links that the page of 1.0.0 made, after four tricks and at the end. */
const released = JSON.parse(readFileSync(new URL("briscola-1.0.0.json", import.meta.url), "utf8"));

const level = (page) => page.getByLabel("Level");

async function startOwnGame(page, name) {
  await turn(page, 0);
  await page.getByLabel("Play without pauses").check();
  await level(page).selectOption(name);
  await playTricks(page, 0, 1);
  await turn(page, 1);
}

async function store(page, items) {
  await follow(page, "#briscola/score");
  await page.evaluate(
    `localStorage.clear(); Object.assign(localStorage, ${JSON.stringify(items)}); 0`,
  );
}

inBrowser("the Briscola game that is kept", ({ both, once }) => {
  once("a link or a wrong file leaves one's own game whole", "#briscola/play", async (page) => {
    await playTricks(page, 0, 1);
    await turn(page, 1);
    const [own, address] = [(await saved(page)).record, page.url().split("#")[0]];
    await choose(buttonNamed(page, "Open"), scratchFile("six.txt", dealt("--seats", "6")));
    await assertText(page.getByRole("alert"), /two, three or four/);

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

  once("a friend's link leaves one's own level alone", "#briscola/play", async (page) => {
    await startOwnGame(page, "hard");
    const own = (await saved(page)).record;
    const ways = [
      () => follow(page, "#briscola/play"),
      async () => {
        await playTricks(page, 0, 1);
        await buttonNamed(page, "Resume it").click();
      },
      async () => {
        await openTab(page, "Score");
        await openTab(page, "Play");
        await assertUsable(page);
        await buttonNamed(page, "Go to your game").click();
        await page.locator(".hand.yours :focus").waitFor();
      },
    ];
    for (const goBack of ways) {
      await follow(page, `${linkTo(dealt())}&level=beginner`);
      await turn(page, 0);
      assert.equal(await level(page).inputValue(), "beginner");
      await page.getByLabel("Length").selectOption("two-rounds");
      await goBack();
      await turn(page, 1);
      assert.equal(await level(page).inputValue(), "hard");
      assert.equal((await saved(page)).record, own);
    }
  });

  once("the game after a friend's is at one's own level", "#briscola/play", async (page) => {
    await turn(page, 0);
    await level(page).selectOption("hard");
    await follow(page, linkTo(drawnGame(38, "--level=beginner")));
    await turn(page, 19);
    await level(page).selectOption("hard");
    await place(page, 0).click();
    await roundOver(page);
    assert.equal((await saved(page)).level, "beginner", "a last card is no choice");

    await follow(page, linkTo(drawnGame(38, "--level=beginner")));
    await place(page, 0).click();
    await roundOver(page);
    await follow(page, "#briscola/play");
    assert.equal(await level(page).inputValue(), "beginner");
    await buttonNamed(page, "Play again").click();
    await turn(page, 0);
    assert.equal(await level(page).inputValue(), "hard");
    assert.equal((await saved(page)).level, "hard");
  });

  once("a record has the level that was played", linkTo(dealt()), async (page) => {
    await turn(page, 0);
    await level(page).selectOption("medium");
    assert.equal((await saved(page)).level, "medium");
    await startOwnGame(page, "easy");
    await level(page).selectOption("beginner");
    assert.equal((await saved(page)).level, "easy");
    await playTricks(page, 1, 2);
    await turn(page, 2);
    assert.equal((await saved(page)).level, "beginner");

    await follow(page, linkTo(drawnGame(40, "--level=easy", "--match=two-rounds")));
    await roundOver(page);
    assert.equal(await level(page).inputValue(), "easy");
    await level(page).selectOption("hard");
    assert.equal((await saved(page)).level, "easy");
    await buttonNamed(page, "Next round").click();
    await page.locator('.felt[data-turn="yours"][data-played="1"]').waitFor();
    await level(page).selectOption("medium");
    assert.deepEqual((await saved(page)).record.match(/^level: .*/gm), [
      "level: easy",
      "level: hard",
    ]);
  });

  once(
    "Back shows the game as it stands, and a link its own position",
    "#briscola/play",
    async (page) => {
      await startOwnGame(page, "easy");
      const earlier = new URL(page.url()).hash;
      await openTab(page, "Score");
      await openTab(page, "Play");
      await playTricks(page, 1, 3);
      await turn(page, 3);
      await page.reload();
      await page.goBack();
      await page.getByLabel("Cards of round one").waitFor();
      await page.goBack();
      await turn(page, 3);
      await follow(page, earlier);
      await turn(page, 1);
      await assertText(page.locator(".visiting:visible"), /Yours is kept/);
    },
  );

  both("a bad file's refusal is in view until one's next card", linkTo(dealt()), async (page) => {
    await turn(page, 0);
    await place(page, 0).click();
    await settled(page);
    await choose(buttonNamed(page, "Open"), scratchFile("notes.txt", "a shopping list"));
    await turn(page, 1);
    const refusal = page.getByRole("alert").filter({ hasText: /Line 1/ });
    await assertInView(refusal);
    await assertUsable(page);
    await playTricks(page, 1, 2);
    await refusal.waitFor({ state: "detached" });

    await turn(page, 2);
    await follow(page, linkTo("a shopping list\n"));
    await turn(page, 2);
    await assertInView(refusal.filter({ hasText: /here is your own game/ }));
  });

  once("a crash of the engine does not cost the saved game", linkTo(dealt()), async (page) => {
    await playTricks(page, 0, 1);
    await turn(page, 1);
    const stored = () => page.evaluate("localStorage['arbitro.briscola.game']");
    const own = await stored();
    const crashOnce = `Worker.prototype.postMessage = ((post) => function () {
      Worker.prototype.postMessage = post;
      queueMicrotask(() => this.onerror({ message: "a test" }));
    })(Worker.prototype.postMessage); 0`;
    await page.evaluate(crashOnce);
    await buttonNamed(page, "New game").click();
    await assertText(page.getByRole("alert"), /engine stopped/);
    await page.addInitScript(crashOnce);
    await follow(page, "#briscola/play");
    await assertText(page.getByRole("alert"), /engine stopped/);
    assert.equal(await stored(), own);
  });

  once("what 1.0.0 stored and linked to still opens", "", async (page) => {
    const record = released.inPlay["arbitro.briscola.game"];
    const { played } = nativeAnswer("briscola", "replay", scratchFile("old", record));
    for (const [items, fragment] of [
      [released.inPlay, ""],
      [{}, released.links.play],
    ]) {
      await store(page, items);
      await follow(page, fragment);
      await turn(page, 4);
      assert.deepEqual((await saved(page)).played, played);
      assert.equal(await level(page).inputValue(), "easy");
      if (fragment) continue;
      assert.equal(await page.getByLabel("Suits").inputValue(), "french");
      assert.equal(await page.getByLabel("Length").inputValue(), "best-of-3");
      assert.ok(await page.getByLabel("Play without pauses").isChecked());
    }
    await store(page, released.finished);
    await follow(page, "#briscola/review");
    await assertText(page.locator(".verdict"), /^Your chance/);
    await follow(page, released.links.review);
    await assertText(page.locator(".verdict"), /^Anna's chance/);
    await follow(page, released.links.score);
    await assertText(page.locator(".verdict"), /^57 points/);
  });

  once("a link of 1.0.0 that is cut off says so", "", async (page) => {
    for (const lost of [9, 10, 11, 12, 300]) {
      await follow(page, released.links.play.slice(0, -lost));
      await settled(page);
      await assertText(page.getByRole("alert"), /link is cut off/);
    }
  });
});
