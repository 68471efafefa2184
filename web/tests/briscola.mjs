// What the tests of the Briscola views share.
import assert from "node:assert/strict";
import { buttonNamed, pageAddress, settled } from "./browser.mjs";
import { load, native, nativeAnswer, scratchFile } from "./support.mjs";

export const dealt = (...words) => native(["briscola", "deal", "--seed", "5", ...words]).stdout;
export const linkTo = (record) => `#briscola/play?${new URLSearchParams({ game: btoa(record) })}`;
export const hand = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
export const place = (page, at) => page.locator(`.hand.yours [data-key="hand-${at}"]`);
export const held = (page) =>
  hand(page).evaluateAll((cards) =>
    cards.map((card) => card.querySelector(".spoken").textContent).sort(),
  );

const { briscola } = await load();

/** A game from the first seed at which playing each hand's first card reaches a wanted position. */
export function gameWhere(dealing, isWanted) {
  for (let seed = 1; ; seed++) {
    let game = briscola.deal({ ...dealing, seed });
    while (!game.finished && !isWanted(game)) {
      game = briscola.replay({ file: game.record, played: game.hands[game.to_move - 1][0] });
    }
    if (isWanted(game)) return game;
  }
}

/** The game that the browser has kept, as the referee reads it. */
export async function kept(page) {
  await settled(page);
  return briscola.replay({ file: await page.evaluate("localStorage['arbitro.briscola.game']") });
}

/** Waits for your turn in the trick after `tricks`. */
export function turn(page, tricks, seats = 2) {
  const played = Array.from({ length: seats }, (_, at) => `[data-played="${seats * tricks + at}"]`);
  return page.locator(`.felt[data-turn="yours"]:is(${played.join()})`).waitFor();
}

/** Plays from each place of the hand in turn, since a place rests after its card is played. */
export async function playTricks(page, from, to, seats = 2) {
  for (let trick = from; trick < to; trick++) {
    await turn(page, trick, seats);
    await place(page, trick % 3).click();
  }
}

/** Saves the record, and has the tool referee it. */
export async function saved(page, button = "Save") {
  const path = scratchFile("saved.txt", "");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonNamed(page, button).click(),
  ]);
  await download.saveAs(path);
  return nativeAnswer("briscola", "replay", path);
}

const drawnCards = `Kh 2d Qh Jd 6d Jc Ac 4h 4d Qd 7c 4c Qc 3h Ks 7d As 7s 2c 5s
  3c 6c 3s 3d 2h 7h Jh 5d Ad Qs Kc 5c 6h 5h Ah Kd Js 4s 6s 2s`.split(/\s+/);

/** A round that ends 60 to 60, after so many cards. At 35 only Kd holds the draw. */
export function drawnGame(cards, ...words) {
  const input = native([
    "briscola",
    "deal",
    "--seed=9",
    "--players=You / Arbitro",
    ...words,
  ]).stdout;
  const played = drawnCards.slice(0, cards).join(" ");
  return native(["briscola", "replay", "-", "--record", "--played", played], { input }).stdout;
}

export const roundOver = (page) => page.locator('.felt[data-turn="over"]').waitFor();

/** Loads the page anew, as a link from elsewhere does. */
export async function follow(page, fragment) {
  await page.goto("about:blank");
  await page.goto(pageAddress + fragment);
  await settled(page);
}

/** Fails unless the whole of an element is on the screen, and clear of a phone's bottom bar. */
export async function assertInView(locator) {
  const { top, bottom, floor } = await locator.evaluate((element) => {
    const { defaultView: view, body } = element.ownerDocument;
    const bar = body.querySelector("#games");
    const fixed = view.getComputedStyle(bar).position === "fixed";
    const floor = fixed ? bar.getBoundingClientRect().top : view.innerHeight;
    return { ...element.getBoundingClientRect().toJSON(), floor };
  });
  assert.ok(top >= 0 && bottom <= floor + 1, `${top} to ${bottom}, on a screen of ${floor}`);
}

/** The parts of the table that stick out of it, or lie on one another. */
function clashes(page) {
  return page.locator(".felt").evaluate((felt) => {
    const parts =
      ".plate, .pack, .stock p, .trick .card, .yours button, .commentary, .ending > *, .ring .seat > .hand";
    const unseen = felt.dataset.turn === "over" ? ".commentary" : ".ending > *";
    const boxes = [...felt.querySelectorAll(parts)]
      .filter((part) => !part.matches(unseen))
      .map((part) => ({
        name: part.className || part.textContent,
        ...part.getBoundingClientRect().toJSON(),
      }))
      .filter(({ width }) => width > 0);
    const shared = (a, b) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
    const rim = felt.getBoundingClientRect();
    const outside = (a) =>
      Math.min(a.left - rim.left, rim.right - a.right, a.top - rim.top, rim.bottom - a.bottom) < 4;
    return boxes.flatMap((a, at) => [
      ...(outside(a) ? [`${a.name} is off the table`] : []),
      ...boxes.slice(0, at).flatMap((b) => (shared(a, b) > 4 ? [`${a.name} on ${b.name}`] : [])),
    ]);
  });
}

/** Tries a narrow phone, and several on their side. */
export async function assertTableFits(page) {
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [667, 375],
    [844, 390],
    [932, 430],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate("scrollTo(0, 0)");
    assert.deepEqual(await clashes(page), [], `${width} by ${height}`);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
    await assertInView(page.locator(".felt button").first());
  }
}
