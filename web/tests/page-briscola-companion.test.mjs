// The companion, told of whole deals that the library has played out with every hand known.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { saved } from "./briscola.mjs";
import { assertText, assertUsable, buttonNamed, launch, pageAddress } from "./browser.mjs";
import { openTab, screens, settled, visit } from "./browser.mjs";
import { load } from "./support.mjs";

const { briscola } = await load();
const phone = { ...screens.phone, viewport: { width: 360, height: 640 } };
const stored = "arbitro.briscola.companion";

/** A deal in which each seat plays its first card, and the cards that seat 1 would tap for it. */
function playedOut(options) {
  let state = briscola.deal(options);
  const turnUp = state.turn_up;
  const taps = [turnUp, ...state.hands[0]];
  while (!state.finished) {
    const [card] = state.hands[state.to_move - 1];
    state = briscola.replay({ file: state.record, played: card });
    const drawn = state.table.length === 0 && state.tricks.at(-1).drawn[0];
    taps.push(card, ...(drawn && drawn !== turnUp ? [drawn] : []));
  }
  return { taps, state };
}

const key = (page, card) => page.locator(`.pad [data-key="${card}"]`);
const prompt = (page) => page.locator(".prompt .next");
const figures = (page) => page.locator(".scores").first().locator("b").allTextContents();
const openKeys = (page) =>
  page
    .locator('.pad [aria-disabled="false"]')
    .evaluateAll((keys) => keys.map(({ dataset }) => dataset.key).sort());

/** From inside the page and with no pause, as the quickest thumb could not. */
async function tap(page, cards) {
  await page.locator(".pad").evaluate((pad, all) => {
    for (const card of all) pad.querySelector(`[data-key="${card}"]`).click();
  }, cards);
  await settled(page);
}

/** By the keyboard, since a second click on one spot is ignored. */
async function press(page, name, times = 1) {
  for (let time = 0; time < times; time++) {
    await buttonNamed(page, name).press("Enter");
    await settled(page);
  }
}

async function start(page, ...choices) {
  for (const name of [...choices, "Start"]) await press(page, name);
}

async function reload(page) {
  await page.reload();
  await page.locator(".stage > *").waitFor();
}

async function assertFitsScreen(page) {
  const size = await page.locator("html").evaluate((all) => [all.scrollWidth, all.scrollHeight]);
  assert.deepEqual(size, [360, 640]);
  const { width, height } = await key(page, "Ah").boundingBox();
  assert.ok(width >= 44 && height >= 44, `a key is ${width} by ${height}`);
}

describe("the companion", () => {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  const on = (screen, title, steps) =>
    test(title, () => visit(browser, screen, "#briscola/companion", steps));

  on({ ...phone, locale: "it-IT" }, "follows a whole deal in Italian", async (page) => {
    const { taps, state } = playedOut({ seed: 11, leader: 2 });
    await page.getByRole("textbox", { name: "Avversario" }).fill("Bruno");
    await press(page, "Bruno");
    await reload(page);
    await assertUsable(page);
    await press(page, "Inizia");
    for (const card of taps.slice(0, 3)) await key(page, card).tap();
    await assertText(prompt(page), /Tocca le tue carte: 3 di 3/);
    await reload(page);
    await assertText(prompt(page), /Tocca le tue carte: 3 di 3/);

    await press(page, "Annulla", 4);
    assert.equal(await buttonNamed(page, "Bruno").getAttribute("aria-pressed"), "true");
    await press(page, "Inizia");
    await tap(page, taps.slice(0, 4));
    await assertText(prompt(page), /Tocca la carta di Bruno/);
    const unseen = await openKeys(page);
    assert.equal(unseen.length, 36);
    await tap(page, [taps[0], taps[1], unseen.find((card) => card !== taps[4])]);
    await press(page, "Annulla");
    assert.deepEqual(await openKeys(page), unseen);

    await tap(page, [taps[4]]);
    assert.deepEqual(await openKeys(page), taps.slice(1, 4).sort());
    await assertFitsScreen(page);
    await assertUsable(page);
    assert.equal(await page.locator(".counsel").count(), 0);
    await press(page, "Consiglio");
    const position = { turnUp: taps[0], hand: taps.slice(1, 4), played: taps[4] };
    const best = briscola.best({ ...position, budget: 100_000 });
    assert.equal(await page.locator(".recommended").getAttribute("data-key"), best.card);
    await assertText(page.locator(".counsel .notes"), /briscol/i);
    await assertUsable(page);
    await page.locator(`.counsel [data-key="${taps[5]}"]`).tap();
    await assertText(prompt(page), /Tocca la carta che hai pescato/);
    await reload(page);
    const [{ winner, points }] = state.tricks;
    assert.equal((await figures(page))[winner - 1], String(points));

    await tap(page, taps.slice(6));
    await press(page, "Annulla", 2);
    await tap(page, taps.slice(-2));
    await assertText(page.locator(".deal-over .totals"), /Fortuna/);
    assert.deepEqual(await figures(page), state.points.map(String));
    await assertUsable(page);
    const record = await saved(page, "Salva il registro");
    assert.deepEqual([record.played, record.points], [state.played, state.points]);
    assert.deepEqual(record.players, ["You", "Bruno"]);

    await press(page, "Prossima smazzata");
    await assertText(page.locator(".prompt"), /Apri tu.*Tocca la briscola in tavola/);
    await press(page, "Annulla");
    await press(page, "Torna alla smazzata precedente");
    assert.deepEqual(await figures(page), state.points.map(String));
  });

  on(phone, "corrects earlier taps, and offers the deal for review", async (page) => {
    const { taps, state } = playedOut({ seed: 11 });
    // The card that the opponent plays first, and one of your own that you go on to play.
    const late = taps.slice(-2);
    const slips = new Map([
      [taps[5], late[0]],
      [taps[1], late[1]],
    ]);
    await start(page);
    await tap(
      page,
      taps.slice(0, 7).map((card) => slips.get(card) ?? card),
    );
    for (const [place, card] of [
      [5, taps[5]],
      [1, taps[1]],
    ]) {
      await press(page, "More");
      await press(page, "Correct a tap");
      await page.getByLabel("The wrong tap").selectOption(String(place));
      await settled(page);
      const right = page.getByLabel("The right card");
      assert.equal(await right.locator(`[value="${taps[0]}"]`).count(), 0);
      await right.selectOption(card);
      await assertUsable(page);
      await press(page, "Correct it");
    }
    await reload(page);
    await tap(page, taps.slice(7));
    assert.deepEqual((await saved(page, "Save the record")).played, state.played);

    await openTab(page, "Review");
    await page.getByRole("button", { name: "Your last game", pressed: true }).waitFor();
    await page.evaluate("localStorage.setItem('arbitro.briscola.finished', 'a later game')");
    await openTab(page, "Real table");
    await buttonNamed(page, "Next deal").waitFor();
    await settled(page);
    assert.equal(await page.evaluate("localStorage['arbitro.briscola.finished']"), "a later game");
  });

  on(phone, "offers no correction that would lose a later tap", async (page) => {
    await start(page, "Brisca");
    await tap(page, ["As", "Ah", "7s", "Kd", "Ah", "2h"]);
    await press(page, "Swap");
    await page.locator(".choices button").press("Enter");
    await settled(page);
    await press(page, "More");
    await press(page, "Correct a tap");
    const offered = await page
      .getByLabel("The right card")
      .locator("option")
      .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual([offered.includes("3h"), offered.includes("3s")], [true, false]);

    const other = await page.context().newPage();
    await other.goto(page.url());
    await key(other, "4d").tap();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  });

  on(phone, "takes a partner's signal and last cards", async (page) => {
    const { taps, state } = playedOut({ seed: 3, seats: 4 });
    await start(page, "4");
    await tap(page, taps.slice(0, 4));
    await press(page, "Advice");
    await page.locator(".recommended").waitFor();
    const unsignalled = await page.locator(".options").textContent();
    await press(page, "Both");
    assert.notEqual(await page.locator(".options").textContent(), unsignalled);
    await page.keyboard.press("Escape");
    await tap(page, taps.slice(4, 6));
    await assertText(prompt(page), /your partner's card/);
    await tap(page, taps.slice(6, -12));

    const { hands } = briscola.replay({ file: state.record, until: 28 });
    await press(page, "Partner's hand");
    await tap(page, hands[2].slice(0, 2));
    await reload(page);
    await assertText(prompt(page), /3 of 3/);
    await tap(page, hands[2].slice(2));
    await press(page, "More");
    await press(page, "Correct a tap");
    await page.getByLabel("The wrong tap").selectOption("1");
    await settled(page);
    assert.equal(await page.locator(`option[value="${hands[2][0]}"]`).count(), 0);
    await page.keyboard.press("Escape");
    await assertFitsScreen(page);
    const { leader } = state.tricks[7];
    for (const [place, card] of taps.slice(-12, -8).entries()) {
      const seat = ((leader + place - 1) % 4) + 1;
      if (seat === 3) assert.deepEqual(await openKeys(page), [...hands[2]].sort());
      if (seat === 1) {
        await press(page, "Advice");
        await page.locator(".recommended").waitFor();
      }
      await tap(page, [card]);
    }
    const { points } = briscola.replay({ file: state.record, until: 32 });
    assert.deepEqual(await figures(page), points.map(String));
  });

  on(phone, "lets any seat exchange the turn-up, also before the draw", async (page) => {
    await start(page, "4", "Brisca");
    await tap(page, ["Ks", "2s", "4h", "5h", "4h", "Ah", "2d", "4d"]);
    await press(page, "Swap");
    assert.equal(await page.locator(".choices button").count(), 2, "only the side with a trick");
    await page.getByRole("button", { name: /^Left gives/ }).click();
    await assertText(page.locator(".prompt"), /Left gives.*the card that you drew/);
    assert.ok(!(await openKeys(page)).includes("7s"));
    await tap(page, ["As"]);
    assert.ok(!(await openKeys(page)).includes("Ks"), "only its taker can play it");
    await tap(page, ["5d", "6d", "Ks", "As", "6h"]);
    await press(page, "Advice");
    await page.getByRole("button", { name: /^You give/ }).click();
    await assertText(page.locator(".counsel .verdict"), /^Play/);
    await page.keyboard.press("Escape");
    await press(page, "More");
    assert.deepEqual((await saved(page, "Save the record")).swaps, [
      { after: 4, seat: 4, given: "7s", taken: "Ks" },
      { after: 8, seat: 1, given: "2s", taken: "7s" },
    ]);
  });

  on(phone, "takes a swap before the last draw, and keeps the screen on until 61", async (page) => {
    const { taps, state } = playedOut({ seed: 22, seats: 4, endAt61: true });
    await page.evaluate(`window.locks = 0;
      navigator.wakeLock.request = async () => (locks++, { release: () => locks-- })`);
    await page.getByRole("checkbox", { name: "End once a side has 61" }).check();
    await start(page, "4", "Brisca");
    await tap(page, taps.slice(0, -5));
    assert.equal(await page.evaluate("locks"), 1);
    await press(page, "Swap");
    await page.getByRole("button", { name: /^Right gives/ }).click();
    await tap(page, taps.slice(-5));
    const record = await saved(page, "Save the record");
    assert.deepEqual(record.swaps, [{ after: 27, seat: 2, given: "7s", taken: "Ks" }]);
    assert.deepEqual([record.finished, record.played], [true, state.played]);
    assert.equal(await page.evaluate("locks"), 0);
  });

  on(screens.desktop, "follows three by the keyboard, whichever card is out", async (page) => {
    const { taps, state } = playedOut({ seed: 5, seats: 3, rules: "bisca" });
    await start(page, "3", "Bisca");
    for (const name of ["ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(name);
    await page.locator(".turned").getByRole("img", { name: "5 of cups" }).waitFor();
    await assertUsable(page);
    await press(page, "Undo");
    await tap(page, taps);
    assert.deepEqual(await figures(page), state.points.map(String));
  });

  on(phone, "keeps the seats when play turns clockwise, and the card left out", async (page) => {
    await press(page, "3");
    await page.getByRole("textbox", { name: "Right" }).fill("Rita");
    await press(page, "Rita");
    await page.getByRole("checkbox", { name: "Play goes clockwise" }).check();
    await page.getByLabel("Card left out").selectOption("2s");
    await settled(page);
    assert.equal(await page.getByRole("textbox", { name: "Right" }).inputValue(), "Rita");
    await start(page);
    await tap(page, ["Ks", "Ah", "4h", "5h", "4d"]);
    await press(page, "More");
    const { record, players, to_move } = await saved(page, "Save the record");
    assert.deepEqual([players, to_move], [["You", "Left", "Rita"], 1]);
    assert.match(record, /^left-out: 2s$/m);
  });

  on(phone, "keeps taps that a reload overtakes, and a deal thrown in at 61", async (page) => {
    const taps = "5s Ah Ad Ac Ah 3h As Ad 3d Kh Ac 3c Kd".split(" ");
    await start(page);
    const reloaded = page.waitForEvent("load");
    await page.locator(".pad").evaluate((pad, all) => {
      for (const card of all) pad.querySelector(`[data-key="${card}"]`).click();
      pad.ownerDocument.location.reload();
    }, taps);
    await reloaded;
    await assertText(page.locator(".scores b").first(), /63/);
    await settled(page);
    await press(page, "More");
    await press(page, "Next deal");
    const notes = await page.evaluate((name) => localStorage.getItem(name), stored);
    assert.deepEqual(JSON.parse(notes).deal.wins, [1, 0]);
  });

  on(phone, "keeps a copy of damaged storage, and says so", async (page) => {
    await start(page);
    await tap(page, ["Ks", "2s", "4h", "5h", "4h", "Ah", "2d"]);
    const whole = await page.evaluate((name) => localStorage.getItem(name), stored);
    const damaged = [whole.replace('"Ah"', '"5h"'), whole.slice(0, -9)];
    const other = await page.context().newPage();
    await other.goto(`${pageAddress}#briscola/score`);
    const store = (text) =>
      other.evaluate(([name, value]) => localStorage.setItem(name, value), [stored, text]);

    await store(damaged[0]);
    await assertText(prompt(page), /your opponent's card/);
    await assertText(page.locator(".warnings"), /was damaged/);
    await store(damaged[1]);
    await buttonNamed(page, "Start").waitFor();
    const copy = await page.evaluate((name) => localStorage.getItem(`${name}-damaged`), stored);
    assert.equal(copy, `${damaged.join("\n")}\n`);
    await press(page, "Discard the copy");
    await reload(page);
    assert.equal(await page.locator(".warnings").count(), 0);
  });
});
