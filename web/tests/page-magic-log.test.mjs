// The view of Arena's log, on the example and on made-up games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ACCOUNT, Game, OPENING } from "../../tools/arena-log/game.mjs";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  launch,
  openTab,
  patienceMs,
  screens,
  settled,
} from "./browser.mjs";
import { cardServer, pageAsking, sending } from "./card-server.mjs";
import { boardField, linkTo, tile } from "./magic.mjs";
import { built, native, root, scratchFile } from "./support.mjs";

const examplePath = join(root, "examples/arena.log");
const example = readFileSync(examplePath, "utf8");
const cardsPath = join(root, "examples/arena-cards.json");

const overview = (page) => page.locator(".overview");
const game = (page) => page.getByRole("region", { name: "Game", exact: true });
const turn = (page) => page.getByRole("region", { name: "Turn", exact: true });
const entry = (page, name) => page.getByRole("radio", { name });

const chooseLog = (page, contents, name = "Player.log") =>
  choose(buttonNamed(page, "Choose a log"), scratchFile(name, contents));

/** The player keeps back a lethal attacker, and concedes. */
function missedLethal() {
  const made = new Game({ life: [20, 2] });
  made.put(1, { size: [2, 2] });
  made.turn(1);
  made.end(2);
  return made.text;
}

function unfinishedWithAGap() {
  const made = new Game({ match: "other" });
  const bear = made.put(1, { size: [2, 2] });
  made.turn(1, { attack: [bear] });
  made.turn(2, { main: () => made.summarize() });
  return made.text;
}

inBrowser("Arena's log on the page", ({ both, once }) => {
  both("a mistake leads to its board, the battlefield and back", "#magic/log", async (page) => {
    await buttonNamed(page, "Example").click();
    await assertText(overview(page), /2 mistakes in 2 games.*Not reliable: .* 3 of 11 choices/);
    await assertText(turn(page), /Turn 3: you attack.*Mistake: a needless loss of Bear/);
    await settled(page);
    await buttonNamed(page, "Turn 8: mistake").click();
    await assertText(turn(page), /You go from 8 to -1 life.*Best play: block Wurm 6\/4/);
    await assertText(page.locator(".player.defender"), /You8.*-1 life/);
    await buttonNamed(page, "Best play").click();
    await assertText(page.locator(".player.defender"), /You8.*3 life/);
    await assertUsable(page);

    await page.getByRole("link", { name: "Open on the battlefield" }).click();
    await assertText(page.locator(".advice"), /Best block.*to win/);
    await page.goBack();
    await assertText(turn(page), /Turn 8/);
    await assertText(page.locator(".chip[aria-pressed=true]"), /Best play/);
    await assertText(page.locator(":focus"), /Open on the battlefield/);
  });

  once("the keyboard goes through games and turns", "#magic/log?example=1", async (page) => {
    await entry(page, /Game 1/).press("ArrowDown");
    await assertText(game(page), /Game 2: won on turn 9.*2026/);
    await assertText(turn(page), /Turn 7.*Not reliable.*Not sure.*could explain.*unknown ability/);
    assert.doesNotMatch(
      await page.locator(".game, .chosen-turn").allInnerTexts().then(String),
      /mistake/i,
    );
    await entry(page, /Turn 7.*not sure/).press("ArrowRight");
    await assertText(turn(page), /Turn 9/);
    await buttonNamed(page, "Next finding").press("Enter");
    await assertText(turn(page), /Turn 3.*Mistake/);
    await assertText(page.locator(":focus"), /^Next finding$/);

    await page.evaluate(
      "navigator.clipboard.writeText = async (text) => void (window.copied = text); 0",
    );
    await settled(page);
    await buttonNamed(page, "Copy as a board file").press("Enter");
    const printed = native(["magic", "log", examplePath, "--game=1", "--turn=3", "--board"]);
    assert.equal(await page.evaluate("window.copied"), printed.stdout);

    await page.getByRole("link", { name: "Open on the battlefield" }).press("Enter");
    await assertText(page.locator(".advice"), /Best attack/);
    await settled(page);
    await buttonNamed(page, "Undo").click();
    await assertText(page.locator(".combat .tile.dies"), /Bear/);
    await openTab(page, "Arena log");
    await settled(page);
    await buttonNamed(page, "At damage").press("Enter");
    await settled(page);
    await page.getByRole("link", { name: "Open on the battlefield" }).press("Enter");
    await assertText(page.locator(".combat .tile.dies"), /Bear/);
    await settled(page);
    assert.equal(await page.locator(".advice").textContent(), "");
  });

  // Any request fails every test here.
  once("no account and no file name is shown, linked or stored", "#magic/log", async (page) => {
    const traces = () =>
      page.evaluate(`JSON.stringify([location.href, document.title, { ...localStorage }, { ...sessionStorage },
        ...[...document.querySelectorAll("body > :not(script)")].map((each) => each.outerHTML)])`);
    const secrets = new RegExp(`${ACCOUNT}|5ecre7|Nickname`);
    assert.match(example, secrets);
    await chooseLog(page, gzipSync(example), "Nickname.log.gz");
    await assertText(page.locator(".battlefield"), /Giant/);
    await settled(page);
    assert.doesNotMatch(await traces(), secrets);
    assert.equal(await page.evaluate("location.hash"), "#magic/log?v=2&end");
    assert.doesNotMatch(await page.evaluate("JSON.stringify({ ...sessionStorage })"), /Giant/);
    await page.getByRole("link", { name: "Open on the battlefield" }).click();
    await assertText(page.locator(".advice"), /Best attack/);
    assert.doesNotMatch(await traces(), secrets);

    await openTab(page, "Arena log");
    await chooseLog(page, "DETAILED LOGS: DISABLED\n", "Nickname.log");
    await assertText(page.getByRole("alert"), /without detailed logging.*Plugin Support/);
    assert.equal(await game(page).count(), 0);
    assert.doesNotMatch(await traces(), secrets);
  });

  once("a dropped log of 200 games, and one that breaks off", "#magic/log", async (page) => {
    const text = OPENING + missedLethal().repeat(200) + unfinishedWithAGap();
    await page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], "Player.log"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
    await assertText(overview(page), /200 mistakes in 200 games.*Game 201 has not ended/);
    assert.doesNotMatch(await overview(page).innerText(), /--/);

    // Arena goes on writing to such a log, which a browser then refuses to read again.
    await page.evaluate("Blob.prototype.arrayBuffer = () => Promise.reject(new Error()); 0");
    await buttonNamed(page, "Include game 201").click();
    await assertText(game(page), /Game 201: breaks off.*lacks a message: turn 2/);
    await entry(page, /Turn 2 Skipped/).click();
    await assertText(turn(page), /Not reviewed/);
    await page.getByLabel("Only those with a finding").check();
    await assertText(game(page), /Game 200: lost on turn 1, by concession/);
  });

  once("Cancel ends the reading, which can be begun again", "#magic/log", async (page) => {
    await page.evaluate(`window.read = Blob.prototype.arrayBuffer;
      Blob.prototype.arrayBuffer = () => new Promise(() => {}); 0`);
    await chooseLog(page, example);
    await page.getByRole("progressbar", { name: "Reviewing the log" }).waitFor();
    await openTab(page, "Duel");
    await page.locator("#background").getByRole("button", { name: "Cancel" }).click();
    await page.evaluate("Blob.prototype.arrayBuffer = window.read; 0");
    await openTab(page, "Arena log");
    await buttonNamed(page, "Review it again").click();
    await assertText(overview(page), /2 mistakes/);

    await choose(buttonNamed(page, "Load a card file"), cardsPath);
    await assertText(overview(page), /3 mistakes/);
    await assertText(page.locator(".battlefield"), /Grizzly Bears/);
  });

  const board = "Attackers\nafter beginning of combat\n2/2\n3/3\nBlockers\n1/1";
  once("the battlefield keeps the beginning of combat", linkTo(board), async (page) => {
    await assertText(page.locator(".player.attacker"), /after beginning of combat/);
    await settled(page);
    await tile(page, "attacker 1").click();
    await assertText(page.locator(".bench"), /Staying back/);
    await page.reload();
    await tile(page, "attacker").click();
    assert.match(await boardField(page).inputValue(), /home[^]*after beginning of combat/);
    await page.getByLabel("The beginning of combat is over").uncheck();
    await buttonNamed(page, "Save").click();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.doesNotMatch(await boardField(page).inputValue(), /after beginning/);
  });
});

test("every printing is downloaded when asked for, and the log is reviewed again", async (context) => {
  const server = await cardServer(context);
  const source = /(?<=name="printings-source" content=")[^"]*/;
  const [address] = source.exec(readFileSync(join(built, "arbitro.html"), "utf8"));
  assert.equal(address, "https://api.scryfall.com/bulk-data/default_cards");
  server.replies["/printings"] = server.replies["/bulk"];
  server.replies["/cards.gz"] = sending(gzipSync(readFileSync(cardsPath)));
  const copy = pageAsking(server).replace(source, `${server.site}/printings`);

  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage(screens.desktop);
  page.setDefaultTimeout(patienceMs);
  await page.goto(`${pathToFileURL(scratchFile("arbitro.html", copy)).href}#magic/log`);
  await chooseLog(page, example);
  await assertText(overview(page), /Not reliable/);
  assert.deepEqual(server.asked(), []);
  await buttonNamed(page, "Download every printing").click();
  await assertText(overview(page), /3 mistakes/);
  assert.deepEqual(server.asked(), ["/printings", "/moved", "/cards.gz"]);
  assert.doesNotMatch(await overview(page).innerText(), /Not reliable|Download/);
});
