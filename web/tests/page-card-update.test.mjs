// The page's button that downloads the cards. Its tests press it only in a copy that asks loopback.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  launch,
  openTab,
  patienceMs,
  screens,
  settled,
} from "./browser.mjs";
import { cardFile, cardServer, pageAsking, sending, sendingHalf } from "./card-server.mjs";
import { built, scratchFile } from "./support.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function open(context, screen, name) {
  const server = await cardServer(context);
  const page = await browser.newPage({ reducedMotion: "reduce", ...screen });
  context.after(() => page.close());
  page.setDefaultTimeout(patienceMs);
  const address = pathToFileURL(scratchFile("arbitro.html", pageAsking(server))).href;
  await page.goto(`${address}#magic/cards?${new URLSearchParams({ name })}`);
  const [download, known] = [buttonNamed(page, "Download the cards"), page.locator(".known-cards")];
  return { ...server, page, download, known };
}

async function loadOldElf(page) {
  const elf = { name: "Old Elf", type_line: "Creature", power: "7", toughness: "1" };
  await choose(buttonNamed(page, "Load a card file"), scratchFile("old", JSON.stringify(elf)));
  await assertText(page.locator(".verdict"), /Old Elf/);
}

async function assertOldElfLasts(page) {
  await page.reload();
  await assertText(page.locator(".known-cards"), /1 creature from old/);
  await assertText(page.locator(".verdict"), /Old Elf/);
}

test("the page as built may ask Scryfall, and no one else", () => {
  const page = readFileSync(join(built, "arbitro.html"), "utf8");
  assert.match(page, /"default-src 'none';/);
  assert.match(page, /; connect-src https:\/\/api\.scryfall\.com https:\/\/\*\.scryfall\.io;/);
  assert.match(
    page,
    /"card-source" content="https:\/\/api\.scryfall\.com\/bulk-data\/oracle_cards"/,
  );
});

for (const [name, screen] of Object.entries(screens)) {
  test(`one press gets the cards, once a day (${name})`, async (context) => {
    const { page, download, known, asked } = await open(context, screen, "Fen Drake");
    await assertText(page.locator(".refusal"), /Fen Drake.*download the cards/);
    await assertUsable(page);
    assert.deepEqual(asked(), []);

    await download.click();
    await assertText(page.locator(".verdict"), /Fen Drake/);
    assert.deepEqual(asked(), ["/bulk", "/moved", "/cards.gz"]);

    await page.reload();
    await assertText(known, /1 creature from Scryfall/);
    await assertText(page.locator(".verdict"), /Fen Drake/);
    await settled(page);
    await download.click();
    await assertText(known, /less than a day old/);
    await assertUsable(page);
    assert.deepEqual(asked(), []);
  });

  test(`it shows progress, and Cancel ends the connection (${name})`, async (context) => {
    const { page, download, replies } = await open(context, screen, "Old Elf");
    await loadOldElf(page);
    const begun = new Promise((resolve) => (replies["/cards.gz"] = sendingHalf(resolve)));
    await download.click();
    const response = await begun;
    const closed = once(response, "close");
    const bar = page.getByRole("progressbar", { name: "Getting the cards" });
    await bar.waitFor();
    response.write(cardFile.subarray(cardFile.length / 2, -10));
    await bar.and(page.locator('[value^="0."]')).waitFor();
    assert.equal(
      await page.evaluate("document.documentElement.scrollWidth"),
      screen.viewport.width,
    );
    await buttonNamed(page, "Cancel").click();
    await closed;
    await assertOldElfLasts(page);
  });
}

test("it goes on in another view", async (context) => {
  const { page, download, replies } = await open(context, screens.phone, "Serra Angel");
  const begun = new Promise((resolve) => (replies["/cards.gz"] = sendingHalf(resolve)));
  await download.click();
  const response = await begun;
  await openTab(page, "Duel");
  response.end(cardFile.subarray(cardFile.length / 2));
  await assertText(page.locator("#background"), /1 creature from Scryfall/);
});

test("a download that fails names its cause, and leaves the old cards", async (context) => {
  const { page, download, replies } = await open(context, screens.phone, "Old Elf");
  await loadOldElf(page);
  const faults = [
    ["/cards.gz", sending("<html>"), /expected a card/],
    ["/cards.gz", sending(cardFile.subarray(0, -4)), /damaged, cut off/],
    ["/cards.gz", sendingHalf((response) => response.destroy()), /check the connection/],
    ["/bulk", sending("<html>"), /not Scryfall's bulk data/],
    ["/bulk", sending("{}", 429), /too many requests/],
  ];
  for (const [path, reply, cause] of faults) {
    replies[path] = reply;
    await settled(page);
    await download.press("Enter");
    await assertText(page.getByRole("alert"), cause);
  }
  await assertUsable(page);
  await assertOldElfLasts(page);
});

test("the policy keeps it from a server that a reply names", async (context) => {
  const { page, download, replies } = await open(context, screens.desktop, "Serra Angel");
  const other = await cardServer(context);
  replies["/bulk"] = sending(JSON.stringify({ jsonl_download_uri: `${other.site}/cards.gz` }));
  await download.click();
  await assertText(page.getByRole("alert"), /cannot be reached/);
  assert.deepEqual(other.asked(), []);
});
