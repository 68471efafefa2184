import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import { nativeAnswer, scratchFile } from "./support.mjs";

const tile = (page, key) => page.locator(`[data-key="${key}"]`);
const result = (page) => page.getByRole("region", { name: "Result" });
const boardField = (page) => page.getByLabel("One creature a line");
const linkTo = (board) => `#magic/combat?${new URLSearchParams({ board })}`;

/** What the tool says of the board that the page shows. */
async function toolOn(page, command) {
  await settled(page);
  return nativeAnswer("magic", command, scratchFile("board", await boardField(page).inputValue()));
}

async function block(page, blocker, attacker) {
  await settled(page);
  await tile(page, `blocker ${blocker}`).click();
  await assertText(page.locator(".tip"), /Now tap the attacker/);
  await tile(page, `attacker ${attacker}`).click();
  await settled(page);
}

inBrowser("Magic on the page", ({ both, once }) => {
  both("blocks are set by tapping, and the best play is drawn", "", async (page) => {
    await assertText(page.locator(".verdict"), /The defender loses/);
    await assertText(tile(page, "blocker 2"), /Hill Giant.*Dies/);
    await assertText(page.locator(".steps"), /tramples/);
    await assertUsable(page);

    await block(page, 4, 3);
    await assertText(result(page), /cannot happen.*menace/);
    await block(page, 3, 3);
    await assertText(result(page), /falls to 2/);
    await assertText(tile(page, "attacker 3"), /Dies/);

    const blocks = await toolOn(page, "block");
    await buttonNamed(page, "Best block").click();
    await assertText(page.locator(".advice"), /Best block.*Proven best/);
    assert.deepEqual((await toolOn(page, "combat")).score, blocks.score);
    await assertText(tile(page, "blocker 1"), new RegExp(`attacker ${blocks.blocks[0]}`));
    await assertUsable(page);

    const attack = await toolOn(page, "attack");
    await buttonNamed(page, "Best attack").click();
    await assertText(page.locator(".advice"), /Best attack.*Proven best/);
    assert.deepEqual((await toolOn(page, "combat")).score, attack.score);
    assert.equal(await page.locator(".lane").count(), attack.attackers.length);
  });

  both(
    "a board is built from names and chips, and its link shares it",
    linkTo(""),
    async (page) => {
      const creature = page.getByRole("combobox", { name: "Card name, or size and keywords" });
      await buttonNamed(page, "Add attacker").click();
      await creature.pressSequentially("2x serra a");
      await pick(page, /Serra Angel/);
      await settled(page);
      await buttonNamed(page, "lifelink").click();
      await assertText(page.locator(".preview"), /2 × Serra Angel.*lifelink/);
      await assertUsable(page);
      await buttonNamed(page, "Add").click();
      await assertText(tile(page, "attacker"), /20.*28 life/);

      await buttonNamed(page, "Add blocker").click();
      await creature.fill("1/1 raech");
      await assertText(await refusalOf(creature), /reach/);
      await creature.fill("1/1 reach, deathtouch");
      await creature.press("Enter");
      await block(page, 1, 2);
      await tile(page, "defender").click();
      const life = page.getByLabel("Life", { exact: true });
      await life.fill("0");
      await life.press("Enter");
      await assertText(await refusalOf(life), /already lost/);
      await life.fill("4");
      await buttonNamed(page, "Save").click();
      await assertText(result(page), /The defender loses/);

      await page.reload();
      await assertText(tile(page, "attacker 2"), /Dies/);
      await tile(page, "edit attacker 1").click();
      await buttonNamed(page, "Remove").click();
      await assertText(result(page), /stays at 4/);
      await assertText(tile(page, "blocker 1"), /blocking attacker 1/);
      await buttonNamed(page, "Undo").click();
      await assertText(tile(page, "blocker 1"), /blocking attacker 2/);
    },
  );

  once("a pasted board is drawn, or refused beside its text", "#magic/combat", async (page) => {
    await page.getByText("Paste or copy the board as text").click();
    await boardField(page).fill("Attackers\n4 Sera Angel (DMU) 33");
    await assertText(await refusalOf(boardField(page)), /line 2.*Serra Angel/);
    await boardField(page).fill("Attackers\nQuixotic Zebra");
    await assertText(await refusalOf(boardField(page)), /Zebra.*card file.* under Cards/);
    assert.equal(await buttonNamed(page, "Best block").count(), 0);
    await buttonNamed(page, "Clear").click();
    await assertText(result(page), /stays at 20/);
    assert.equal(await buttonNamed(page, "Best block").count(), 1);
    await boardField(page).fill("Attackers\n1/1 tapped");
    await assertText(result(page), /tap it to keep it back/);
    await boardField(page).fill("Attackers\n1000x 1/1\nBlockers: life 2000\n1000x 1/1");
    await assertText(result(page), /falls to 1000/);
    assert.equal(await page.locator(".battlefield .tile").count(), 2);
  });

  once(
    "blocks can be set from the keyboard",
    linkTo("Attackers\n3/3\nBlockers\n4/4"),
    async (page) => {
      await assertText(result(page), /falls to 17/);
      await tile(page, "blocker 1").press("Enter");
      await page.keyboard.press("Shift+Tab");
      await page.keyboard.press("Enter");
      await assertText(result(page), /stays at 20/);
      assert.equal(await page.locator(":focus").getAttribute("data-key"), "blocker 1");
    },
  );

  both("a duel", "#magic/duel", async (page) => {
    await assertText(page.locator(".verdict"), /The attacker dies/);
    await page.getByRole("combobox", { name: "Blocker" }).fill("4/4");
    await assertText(page.locator(".verdict"), /Both die/);
    await assertUsable(page);
  });

  once(
    "a card file is remembered, and outlasts a wrong one",
    "#magic/cards?name=Fen+Drake",
    async (page) => {
      const card = { name: "Fen Drake", type_line: "Creature — Drake", power: "3", toughness: "2" };
      const packed = gzipSync(
        JSON.stringify([{ ...card, oracle_text: "Flying\nWhen it dies, mill." }]),
      );
      const load = buttonNamed(page, "Load a card file");
      await assertText(await refusalOf(page.getByRole("combobox")), /Fen Drake/);
      await choose(load, scratchFile("oracle.json.gz", packed));
      await assertText(page.locator(".facts"), /Left out.*mill/);
      await choose(load, scratchFile("cut.json.gz", packed.subarray(0, 40)));
      await assertText(page.getByRole("alert"), /cut off/);
      await assertUsable(page);

      await page.reload();
      await assertText(page.locator(".known-cards"), /1 creature from oracle.json.gz/);
      await assertText(page.locator(".verdict"), /Fen Drake/);
      await buttonNamed(page, "Forget them").click();
      await assertText(await refusalOf(page.getByRole("combobox")), /Fen Drake/);
    },
  );
});
