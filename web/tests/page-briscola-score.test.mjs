// The scorer.
import assert from "node:assert/strict";
import { assertInView, follow } from "./briscola.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  refusalOf,
  settled,
} from "./browser.mjs";

const scoreLink = (query) => `#briscola/score?${new URLSearchParams(query)}`;
const card = (page, name) => page.locator(`.pile-picker [data-key="${name}"]`);
const verdict = (page) => page.locator(".verdict");

async function ticked(page) {
  await settled(page);
  const cards = page.locator('.pile-picker [aria-pressed="true"]');
  return cards.evaluateAll((all) => all.map((each) => each.dataset.key).sort());
}

inBrowser("the Briscola scorer", ({ both, once }) => {
  both(
    "a match, tapped and typed",
    scoreLink({ one: "Ah Kh Qh 3d Jd Ac 3c Ks Js" }),
    async (page) => {
      await assertText(verdict(page), /^57 points/);
      await buttonNamed(page, "ace of coins, 11 points").click();
      await assertText(page.locator(".support"), /you need 53/);
      await buttonNamed(page, "Round two").click();
      assert.deepEqual(await ticked(page), []);
      assert.equal(await verdict(page).textContent(), "68 points");
      const two = page.getByLabel("Cards of round two");
      await two.fill("Ah Ah");
      await assertText(await refusalOf(two), /Ah/);
      await two.fill("Ah Ad Ac As, re di coppe, Kd");
      await assertText(verdict(page), /Draw!/);
      await buttonNamed(page, "knave of cups, 2 points").click();
      await assertText(verdict(page), /You Win!/);
      await assertUsable(page);
    },
  );

  once("a match is not lost while it is counted", scoreLink({ round: 2 }), async (page) => {
    const support = page.locator(".support");
    await card(page, "Ah").click();
    await assertText(verdict(page), /^11 points$/);
    await assertText(support, /won in round one/);
    await page.getByLabel("Cards of round one").fill("70");
    await assertText(verdict(page), /You Lose!/);
    await card(page, "3h").click();
    await assertText(support, /you need 30 more/);
    await page.reload();
    await assertText(verdict(page), /^91 points$/);
    await buttonNamed(page, "Done").click();
    await assertText(verdict(page), /You Lose!/);
    await assertText(support, /70 \+ 21 = 91 points in all, 30 short/);
  });

  both("it starts empty, and a double tap ticks a card", "#briscola/score", async (page) => {
    assert.deepEqual(await ticked(page), []);
    const before = await card(page, "Ad").boundingBox();
    await card(page, "Ad").dblclick();
    await assertText(verdict(page), /^11 points/);
    assert.deepEqual(await ticked(page), ["Ad"]);
    assert.deepEqual(await card(page, "Ad").boundingBox(), before);
    assert.equal(await page.locator(":focus").getAttribute("data-key"), "Ad");
  });

  both("a tap keeps a pile with a slip, and shows the slip", "", async (page) => {
    const two = page.getByLabel("Cards of round two");
    for (const [good, slip, cards] of [
      ["asso di coppe, re di denari", "asso di coppe, re di dennari", ["Ah", "Kd"]],
      ["Ah 3c", "Ah 3cc", ["3c", "Ah"]],
    ]) {
      await follow(page, scoreLink({ one: "3h", two: good, round: 2 }));
      await two.fill(slip);
      await assertText(verdict(page), /No score/);
      for (const tapped of ["Ah", "3c"]) {
        await card(page, tapped).click();
        assert.deepEqual(await ticked(page), cards);
        assert.equal(await two.inputValue(), slip);
        await assertInView(await refusalOf(two));
      }
      assert.equal(await verdict(page).textContent(), "No score");
    }
    await page.reload();
    await buttonNamed(page, "Round one").click();
    assert.deepEqual(await ticked(page), ["3h"]);
    await assertUsable(page);
  });

  once("a refusal does not move the page under one who types", "#briscola/score", async (page) => {
    const one = page.getByLabel("Cards of round one");
    await page.setViewportSize({ width: 360, height: 400 });
    await settled(page);
    await one.evaluate((control) => {
      control.focus({ preventScroll: true });
      control.value = "Kx";
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await assertText(await refusalOf(one), /Kx/);
    assert.equal(await page.evaluate("scrollY"), 0);
  });

  once(
    "points stand for piles, and a doubt is shown",
    scoreLink({ one: 67, two: 53 }),
    async (page) => {
      await assertText(verdict(page), /Draw!/);
      await assertText(page.locator(".warnings"), /your own two rounds/);
      await page.getByLabel("Cards of round two").fill("3c, re di coppe");
      await assertText(page.locator(".warnings"), /letter c is read as clubs.*in words/);
      await assertUsable(page);
      await page.getByLabel("Cards of round two").fill("54");
      await assertText(verdict(page), /You Win!/);
      assert.equal(await page.locator(".warnings").count(), 0);
      await card(page, "Ah").click();
      await assertText(page.getByRole("alert"), /Round one is given as points/);
      assert.equal(await page.getByLabel("Cards of round one").inputValue(), "67");
    },
  );

  once("Portuguese words get a warning until the points are chosen", "", async (page) => {
    await follow(page, scoreLink({ one: "ás de copas, 7 de ouros", round: 1 }));
    await assertText(page.locator(".doubts"), /is Portuguese/);
    for (const [label, points] of [
      ["Bisca", /^21 /],
      ["Briscola or Brisca", /^11 /],
    ]) {
      await page.getByLabel("Points as in").selectOption({ label });
      await assertText(verdict(page), points);
      assert.equal(await page.locator(".doubts").textContent(), "");
    }
  });

  once("a tap changes no more of the text than it must", "", async (page) => {
    const taps = [
      ["Ah, 3c, Kd", "3c", "Ah, Kd"],
      ["asso di coppe", "Qd", "asso di coppe, knight of coins"],
      ["asso di coppe, knight of coins", "Qd", "asso di coppe"],
      ["as de oros, As", "As", "as de oros"],
      ["Ah and the knight of coins", "Qd", "Ah"],
      ['["Ah", "3c"],', "Kd", "Ah 3c Kd"],
    ];
    for (const [one, tapped, after] of taps) {
      await follow(page, scoreLink({ one }));
      await card(page, tapped).click();
      await settled(page);
      assert.equal(await page.getByLabel("Cards of round one").inputValue(), after);
      assert.match(await verdict(page).textContent(), /^\d+ points$/);
    }
  });
});
