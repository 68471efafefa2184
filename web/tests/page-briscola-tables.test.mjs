// Playing in pairs, among three, under Brisca's and Bisca's rules, and between people.
import assert from "node:assert/strict";
import {
  assertTableFits,
  gameWhere,
  hand,
  held,
  kept,
  linkTo,
  place,
  playTricks,
  roundOver,
  turn,
} from "./briscola.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  pageAddress,
  settled,
} from "./browser.mjs";
import { load } from "./support.mjs";

const { briscola } = await load();

const answers = {
  nothing: "I have nothing.",
  trumps: "I have trumps.",
  "big-card": "I have a big card.",
  both: "I have trumps and a big card.",
};

const suits = { h: "cups", d: "coins", c: "batons", s: "swords" };
const ranks = { A: "ace", J: "knave", Q: "knight", K: "king" };
const named = ([rank, suit]) => `${ranks[rank] ?? rank} of ${suits[suit]}`;

const labels = (locator) => locator.evaluateAll((all) => all.map((each) => each.ariaLabel));

async function dealNew(page, table, seats) {
  await page.locator(".felt[data-turn]").waitFor();
  await page.getByLabel("Play without pauses").check();
  await page.getByLabel("Who plays").selectOption({ label: table });
  const before = (await kept(page)).seed;
  await buttonNamed(page, "New game").click();
  await page.waitForFunction(
    (seed) => !localStorage["arbitro.briscola.game"].includes(`seed: ${seed}\n`),
    before,
  );
  await page.locator(`.felt[data-seats="${seats}"]`).waitFor();
}

async function assertHintUsesTheAnswer(page) {
  const { record: file, signals } = await kept(page);
  assert.equal(await page.locator(".signal").textContent(), answers[signals[2]]);
  await buttonNamed(page, "Hint").click();
  await page.locator(".advice h2").waitFor();
  const { options } = briscola.best({ file, signal: signals[2], budget: 100_000 });
  const shown = await held(page);
  for (const { card, win } of options) {
    const [, figure] = /(\d+)%/.exec(shown.find((name) => name.startsWith(named(card))));
    assert.ok(Math.abs(figure - 100 * win) <= 0.5 || win < 0.01 || win > 0.99, `${shown}: ${win}`);
  }
}

const maySwap = (seat) => (game) =>
  game.may_swap?.seat === seat && game.to_move === seat && game.turn_up.startsWith("A");

inBrowser("Briscola's other tables on the page", ({ once, on }) => {
  on("phone")("a whole game in pairs, and its review", "#briscola/play", async (page) => {
    const partnersHand = page.getByRole("group", { name: "Your partner's hand" }).getByRole("img");
    await page.getByLabel("Level").selectOption("hard");
    await dealNew(page, "Four, in pairs", 4);
    await playTricks(page, 0, 2, 4);
    await turn(page, 2, 4);
    await page.getByLabel("I may ask my partner").check();
    await buttonNamed(page, "Ask partner").click();
    const cards = await held(page);
    await page.reload();
    await turn(page, 2, 4);
    assert.deepEqual(await held(page), cards);
    await assertHintUsesTheAnswer(page);

    await playTricks(page, 2, 3, 4);
    await turn(page, 3, 4);
    assert.equal(await page.locator(".signal").textContent(), "");
    await buttonNamed(page, "Take back").click();
    await turn(page, 2, 4);
    assert.deepEqual(await held(page), cards);

    await playTricks(page, 2, 6, 4);
    await turn(page, 6, 4);
    assert.equal(await partnersHand.count(), 0);
    await playTricks(page, 6, 7, 4);
    await turn(page, 7, 4);
    assert.deepEqual(await labels(partnersHand), (await kept(page)).hands[2].map(named));
    await assertUsable(page);

    await playTricks(page, 7, 10, 4);
    await roundOver(page);
    const { points, winner, players } = await kept(page);
    const result = ["A draw", "Your pair wins", "The other pair wins"][winner];
    assert.deepEqual(players, ["You", "East", "North", "West"]);
    assert.equal(
      await page.locator(".ending .verdict").textContent(),
      `${result}, ${Math.max(...points)} to ${Math.min(...points)}`,
    );
    await assertText(page.locator(".totals"), /YouEastNorthWest.*Partner's play.*Opponents' play/);
  });

  once(
    "under Brisca a swap is made, taken back and missed, and the computer swaps",
    "#briscola/score",
    async (page) => {
      const yours = gameWhere({ rules: "brisca", seats: 3 }, maySwap(1));
      const [given, taken] = [named(yours.may_swap.give), named(yours.may_swap.take)];
      await page.goto(pageAddress + linkTo(yours.record));
      await turn(page, yours.tricks.length, 3);
      await buttonNamed(page, "Hint").click();
      await assertText(page.locator(".advice h2"), /^Swap, and then play the/);
      await buttonNamed(page, `Swap the ${given} for the ${taken}`).click();
      await assertText(page.locator(".commentary"), `You swapped the ${given} for the ${taken}.`);
      assert.ok((await held(page)).includes(taken));
      assert.deepEqual(await labels(page.locator(".turn-up")), [given]);
      await buttonNamed(page, "Take back").click();
      assert.equal((await kept(page)).record, yours.record);

      const missed = briscola.replay({
        file: yours.record,
        played: yours.hands[0].find((card) => card !== yours.may_swap.give),
      });
      await page.goto(
        `${pageAddress}#briscola/review?${new URLSearchParams({ record: missed.record })}`,
      );
      await assertText(page.locator(".totals"), /Seat 1Seat 2Seat 3.*Luck and the others' play/);
      await assertText(page.locator(".moves li").last(), /Seat 1 played.*swap/);

      await page.goto(pageAddress + linkTo(gameWhere({ rules: "brisca" }, maySwap(2)).record));
      await assertText(page.locator(".side .notes"), /^Arbitro swapped the 7 of .* for the ace of/);
    },
  );

  once(
    "a game of Bisca ends at 61 if asked, and the match goes on",
    "#briscola/play",
    async (page) => {
      await page.getByLabel("Rules", { exact: true }).selectOption("bisca");
      await page.getByLabel("End once a side has 61").check();
      await dealNew(page, "Three, each alone", 3);
      const { rules, end_at_61 } = await kept(page);
      assert.deepEqual([rules, end_at_61], ["bisca", true]);
      await page.getByText("The rules of this game: Bisca").click();
      await assertText(page.locator(".ranking"), /^A11710R4F3C26050403020$/);

      const dealing = { rules: "bisca", seats: 4, endAt61: true, match: "best-of-3" };
      const won = gameWhere(dealing, (game) => game.winner === 2 && game.played.length <= 20);
      await page.goto(pageAddress + linkTo(won.record.replace("hands:", "signals: yes\nhands:")));
      await assertText(page.locator(".ending"), /The other pair wins.*The match: Us 0, Them 1/);
      await buttonNamed(page, "Next round").click();
      await turn(page, 0, 4);
      await assertText(page.locator(".plates"), /Us00 roundsThem01 round/);
      await buttonNamed(page, "Ask partner").click();
      await assertText(page.locator(".signal"), /^I have/);
    },
  );

  on("phone")(
    "two people pass the device, and never see the other hand",
    "#briscola/play",
    async (page) => {
      await page.getByLabel("Who plays").selectOption({ label: "Two people on this device" });
      await page.getByLabel("First player").fill("<b>Ada/");
      await dealNew(page, "Two people on this device", 2);
      const names = ["<b>Ada", "Seat 2"];
      const assertCovered = async () => {
        await page.locator('.felt[data-turn="handing"]').waitFor();
        const { hands, to_move } = await kept(page);
        const markup = await page.locator("main").innerHTML();
        assert.deepEqual(
          hands.flat().filter((card) => markup.includes(named(card))),
          [],
        );
        assert.equal(
          await page.locator(".ending .verdict").textContent(),
          `Pass the device to ${names[to_move - 1]}`,
        );
        assert.equal(await buttonNamed(page, "Hint").getAttribute("aria-disabled"), "true");
        return hands[to_move - 1].map(named).sort();
      };
      const uncover = async (cards) => {
        await buttonNamed(page, "Show my cards").click();
        assert.deepEqual(await held(page), cards);
      };
      const first = await assertCovered();
      await uncover(first);
      await place(page, 1).click();
      await uncover(await assertCovered());
      await page.reload();
      await assertCovered();
      await buttonNamed(page, "Take back").click();
      await settled(page);
      assert.deepEqual(await assertCovered(), first);
      assert.equal(await hand(page).count(), 0);

      const stockOf = async () => /^stock: .*/m.exec((await kept(page)).record)[0];
      const dealt = await stockOf();
      for (let card = 0; card < 2; card++) {
        await uncover(await assertCovered());
        await place(page, 1).click();
      }
      assert.equal((await kept(page)).played.length, 2);
      await buttonNamed(page, "Take back").click();
      assert.notEqual(await stockOf(), dealt, "a card that was drawn and seen is shuffled back");
      assert.equal((await stockOf()).slice(-2), dealt.slice(-2));
    },
  );

  once(
    "two people as partners each have their turn, with the computer between",
    "#briscola/play",
    async (page) => {
      await dealNew(page, "Two people as partners", 4);
      const movers = [];
      for (let cards = 0; cards < 2; cards++) {
        await page.locator('.felt[data-turn="handing"]:not(:has(.to-move))').waitFor();
        await buttonNamed(page, "Show my cards").click();
        await page.locator('.felt[data-turn="yours"]').waitFor();
        movers.push((await kept(page)).to_move);
        await place(page, 1).click();
      }
      assert.deepEqual(movers.sort(), [1, 3]);
    },
  );

  on("desktop", "it-IT")(
    "the table for four fits a narrow phone, and one on its side",
    "#briscola/score",
    async (page) => {
      const isCrowded = (game) =>
        game.to_move === 1 && game.table.length === 3 && game.tricks.length > 3;
      await page.goto(
        pageAddress + linkTo(gameWhere({ seats: 4, match: "best-of-3" }, isCrowded).record),
      );
      await page.locator(".felt[data-turn=yours]").waitFor();
      await assertTableFits(page);
    },
  );
});
