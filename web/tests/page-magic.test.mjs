import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  openTab,
  pageAddress,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import {
  block,
  boardField,
  linkTo,
  loadCards,
  result,
  tile,
  toolOn,
  unfoldText,
} from "./magic.mjs";
import { scratchFile } from "./support.mjs";

/** Pastes a board, and presses something before the page has had time to read it. */
function pasteAndPress(page, board, key) {
  return boardField(page).evaluate(
    (area, [board, key]) => {
      area.value = board;
      area.dispatchEvent(new area.ownerDocument.defaultView.InputEvent("input", { bubbles: true }));
      area.ownerDocument.querySelector(`[data-key="${key}"]`).click();
    },
    [board, key],
  );
}

const fenDrake = {
  name: "Fen Drake",
  type_line: "Creature — Drake",
  power: "3",
  toughness: "2",
  colors: ["U"],
  oracle_text: "Flying\nWhenever this creature attacks, it wanders off.",
};
const moorSpider = { ...fenDrake, name: "Moor Spider", colors: ["G"], oracle_text: "Reach" };

// The language switch, outside `main`, is a combobox too.
const creatureField = (page) => page.getByRole("main").getByRole("combobox");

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

    const blocks = await toolOn(page, "block", "--ahead");
    await buttonNamed(page, "Best block").click();
    await assertText(page.locator(".advice"), /Best block.*(About \d+% to win|Forced)/);
    assert.deepEqual((await toolOn(page, "combat")).score, blocks.score);
    await assertText(tile(page, "blocker 1"), new RegExp(`attacker ${blocks.blocks[0]}`));
    await assertUsable(page);

    const attack = await toolOn(page, "attack", "--ahead");
    await buttonNamed(page, "Best attack").click();
    await assertText(page.locator(".advice"), /Best attack.*(About \d+% to win|Forced)/);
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
    await assertText(await refusalOf(boardField(page)), /^Line 2.*Serra Angel/);
    await boardField(page).fill("Attackers\nQuixotic Zebra");
    await assertText(await refusalOf(boardField(page)), /Zebra.*download the cards under Cards/);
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

  once("Undo goes one step back from a paste, and Redo on again", "#magic/combat", async (page) => {
    await block(page, 3, 3);
    const before = await boardField(page).inputValue();
    await unfoldText(page);
    await boardField(page).fill("Attackers\n7/7 # mine");
    await assertText(result(page), /falls to 13/);
    await buttonNamed(page, "Undo").press("Enter");
    assert.equal(await boardField(page).inputValue(), before);
    await buttonNamed(page, "Redo").press("Enter");
    await assertText(result(page), /falls to 13/);
    assert.equal(await buttonNamed(page, "Redo").getAttribute("aria-disabled"), "true");

    await pasteAndPress(page, "Attackers\nnonsense", "Undo");
    assert.equal(await boardField(page).inputValue(), "Attackers\n7/7 # mine");
    await buttonNamed(page, "Redo").press("Enter");
    assert.equal(await boardField(page).inputValue(), "Attackers\nnonsense");
  });

  once("Undo and Redo keep a link's cards, past a view and a reload", "", async (page) => {
    const card = JSON.stringify(["Zorg Beast", "Creature", "6", "6", "G", "Trample"]);
    const board = "Attackers\nZorg Beast 6/6\nBlockers\n1/1, blocks 1";
    const afterLeaving = async (name, verdict) => {
      await openTab(page, "Duel");
      await openTab(page, "Combat");
      await page.reload();
      await buttonNamed(page, name).press("Enter");
      await assertText(result(page), verdict);
    };
    await page.goto(pageAddress + linkTo(board.replace("1/1", "2/2")));
    await assertText(page.locator(".warnings"), /no known card/);
    await page.goto(`${pageAddress}#magic/combat?${new URLSearchParams({ board, card })}`);
    await assertText(result(page), /falls to 15/);
    await buttonNamed(page, "Clear").press("Enter");
    await assertText(result(page), /stays at 20/);
    await afterLeaving("Undo", /falls to 15/);
    await buttonNamed(page, "Undo").press("Enter");
    await assertText(page.locator(".warnings"), /no known card/);
    await afterLeaving("Redo", /falls to 15/);
    await assertText(page.locator(".cautions"), /from the link.*Zorg Beast/);
  });

  once("a paste is kept, whatever is pressed next", "#magic/combat", async (page) => {
    await assertText(result(page), /The defender loses/);
    const keys = ["attacker 1", "edit attacker 1", "No blocks", "Best attack", "defender"];
    for (const [place, key] of keys.entries()) {
      await pasteAndPress(page, `Attackers\n${place + 1}/9\nBlockers: life 30`, key);
      if (key === "defender") await buttonNamed(page, "Save").click();
      await assertText(result(page), new RegExp(`falls to ${29 - place}`));
      await settled(page);
      assert.equal(await page.locator(".battlefield .tile").count(), 1, key);
    }
  });

  once(
    "advice goes when its question changes",
    "#magic/combat?board=Attackers%0A2/2&score=1",
    async (page) => {
      await unfoldText(page);
      const changes = [
        () => page.getByLabel("Keep at least").fill("5"),
        () => page.getByLabel("Attack only if").press("Space"),
        () => boardField(page).fill("Attackers\n3/3"),
      ];
      for (const change of changes) {
        await buttonNamed(page, "Best attack").press("Enter");
        await assertText(page.locator(".advice"), /Proven best/);
        await change();
        assert.equal(await page.locator(".advice").textContent(), "");
      }
    },
  );

  once("a size makes an unknown name a label, with a warning", linkTo(""), async (page) => {
    const creature = creatureField(page);
    for (const [place, name] of ["Quixotic Zebra", "Goblin Wizard"].entries()) {
      await buttonNamed(page, "Add attacker").press("Enter");
      await creature.fill(name);
      await assertText(await refusalOf(creature), /give a size such as 2\/2/);
      await creature.fill(`${name} 2/2`);
      await assertText(page.locator("dialog .warnings"), /is no known card/);
      await creature.press("Enter");
      await assertText(tile(page, `attacker ${place + 1}`), new RegExp(name));
    }
    await assertText(page.locator(".warnings li"), /Attacker 2: "Goblin Wizard" is no known card/);
    await assertText(result(page), /falls to 16/);
    await page.goto(`${pageAddress}#magic/duel?a=Sera+Angel+4/4&b=1/1`);
    await assertText(page.locator(".warnings"), /did you mean "Serra Angel"/);
  });

  once("a creature that was typed and not added is offered again", linkTo(""), async (page) => {
    await buttonNamed(page, "Add blocker").click();
    await creatureField(page).fill("3/4 reach, protection from red");
    await page.reload();
    await buttonNamed(page, "Add blocker").press("Enter");
    assert.equal(await creatureField(page).inputValue(), "3/4 reach, protection from red");
  });

  both(
    "a Vehicle is crewed in its dialog, and edits keep each attribute",
    linkTo("Attackers\n3/3 vehicle\n1/1 Forest, +3/+3 until end of turn\nBlockers\nPet Rock 0/1"),
    async (page) => {
      await assertText(tile(page, "attacker 1"), /no crew/);
      await assertText(page.locator(".warnings"), /Attacker 1: a Vehicle neither/);
      await assertUsable(page);
      await tile(page, "edit attacker 1").click();
      await buttonNamed(page, "crewed").press("Enter");
      await buttonNamed(page, "Save").press("Enter");
      await assertText(result(page), /falls to 13/);
      await tile(page, "edit attacker 2").click();
      await buttonNamed(page, "trample").press("Enter");
      await buttonNamed(page, "Save").press("Enter");
      await assertText(tile(page, "attacker 2"), /trample/);
      const { attacker, defender } = (await toolOn(page, "board")).board;
      const [vehicle, land] = attacker.creatures;
      assert.deepEqual(vehicle.condition, ["vehicle", "crewed"]);
      assert.deepEqual(land.condition, ["+3/+3 until end of turn"]);
      assert.deepEqual([land.power, land.types], [4, ["land", "Forest"]]);
      assert.equal(defender.creatures[0].name, "Pet Rock");
    },
  );

  once(
    "the blocks that make the swing back lethal can be shown",
    `${linkTo("Attackers: life 2\n4/3\nBlockers: life 3\n4/4\n1/2")}&score=1`,
    async (page) => {
      const { swing_back } = await toolOn(page, "attack");
      await buttonNamed(page, "Best attack").click();
      await buttonNamed(page, "Show those blocks").press("Enter");
      await assertText(page.locator(".advice"), /^After these blocks, the swing back/);
      const { creatures } = (await toolOn(page, "board")).board.defender;
      assert.deepEqual(
        creatures.map(({ blocks }) => blocks),
        swing_back.blocks,
      );
    },
  );

  both("the verdict is in view from the foot of a long board", "#magic/combat", async (page) => {
    const side = Array.from({ length: 12 }, (_, n) => `${n + 1}/9`).join("\n");
    await unfoldText(page);
    await boardField(page).fill(`Attackers\n${side}\nBlockers: life 99\n${side}`);
    await assertText(result(page), /falls to 21/);
    await page.getByText("How the best play is chosen").scrollIntoViewIfNeeded();
    assert.ok((await page.evaluate("scrollY")) > 300);
    await settled(page);
    for (const part of [page.locator(".verdict"), buttonNamed(page, "Best block")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${y}`);
    }
  });

  once("advice hides neither button on a short screen", "#magic/combat", async (page) => {
    await buttonNamed(page, "Best attack").click();
    await assertText(page.locator(".advice"), /Best attack/);
    await settled(page);
    for (const [width, height] of [
      [915, 412],
      [740, 360],
      [320, 480],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await page.evaluate("scrollTo(0, 200)");
      const footIsSeen = await buttonNamed(page, "Best attack").evaluate((button) => {
        const { x, width, bottom } = button.getBoundingClientRect();
        return button.ownerDocument.elementFromPoint(x + width / 2, bottom - 2) === button;
      });
      assert.ok(footIsSeen, `${width} by ${height}`);
    }
    await assertUsable(page);
  });

  once(
    "another view answers while an import goes on",
    linkTo("Attackers\nFen Drake"),
    async (page) => {
      await assertText(result(page), /cannot be read/);
      await openTab(page, "Cards");
      await page.evaluate(`{
      const gate = new Promise((resolve) => (window.letFileBeRead = resolve));
      const read = Blob.prototype.arrayBuffer;
      Blob.prototype.arrayBuffer = function () { return gate.then(() => read.call(this)); };
    }`);
      const many = Array.from({ length: 5000 }, (_, n) => ({ ...fenDrake, name: `Drake ${n}` }));
      const file = scratchFile("all.json", JSON.stringify([...many, fenDrake]));
      await choose(buttonNamed(page, "Load a card file"), file);
      await assertText(page.locator(".status"), /Reading the cards/);
      await page.goto(pageAddress + linkTo("Attackers\n5/5"));
      await assertText(result(page), /falls to 15/);
      await buttonNamed(page, "Undo").press("Enter");
      await assertText(result(page), /cannot be read/);
      await page.evaluate("letFileBeRead()");
      await assertText(page.locator("#background"), /5,001 creatures from all.json/);
      await assertText(result(page), /falls to 17/);
      await assertUsable(page);
    },
  );

  once("a link carries the imported cards that it names", "#magic/cards", async (page) => {
    await loadCards(page, [fenDrake, { ...fenDrake, name: "Unused" }]);
    const links = [];
    for (const link of [
      linkTo("Attackers\nFen Drake\nSerra Angel"),
      "#magic/duel?a=Fen+Drake&b=1/1",
    ]) {
      await page.goto(pageAddress + link);
      await assertText(page.locator(".tile"), /Fen Drake/);
      await settled(page);
      links.push(page.url());
    }
    assert.deepEqual(
      links.map((link) => new URLSearchParams(link).getAll("card").length),
      [1, 1],
    );

    // The reader has other cards, which can join those of the link.
    await page.goto("about:blank");
    await page.goto(`${pageAddress}#magic/cards`);
    await buttonNamed(page, "Forget them").click();
    await assertText(page.locator(".known-cards"), /Only the built-in/);
    await page.goto(links[1]);
    await assertText(page.locator(".verdict"), /The blocker dies/);
    await page.goto(links[0]);
    await assertText(result(page), /falls to 13/);
    await assertText(tile(page, "attacker 1"), /Fen Drake.*flying.*U.*3\/2/);
    await assertText(tile(page, "attacker 1"), /Not read: .*wanders/);
    await assertText(page.locator(".cautions"), /from the link.*Fen Drake/);
    await loadCards(page, [moorSpider]);
    await openTab(page, "Combat");
    await unfoldText(page);
    await boardField(page).fill("Attackers\nFen Drake\nBlockers\nMoor Spider 1/9, blocks 1");
    await assertText(result(page), /stays at 20/);
    assert.equal(new URLSearchParams(page.url()).getAll("card").length, 2);
  });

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
      const members = ["[", JSON.stringify(fenDrake), "]"].map((part) => gzipSync(part));
      const packed = Buffer.concat([...members, Buffer.alloc(512)]);
      const load = buttonNamed(page, "Load a card file");
      await assertText(await refusalOf(creatureField(page)), /Fen Drake/);
      await choose(load, scratchFile("oracle.json.gz", packed));
      await assertText(page.locator(".card-lines li"), /wanders off.Not read/);
      await choose(load, scratchFile("cut.json.gz", packed.subarray(0, 40)));
      await assertText(page.getByRole("alert"), /cut off/);
      await assertUsable(page);

      await page.reload();
      await assertText(page.locator(".known-cards"), /1 creature from oracle.json.gz/);
      await assertText(page.locator(".verdict"), /Fen Drake/);
      await buttonNamed(page, "Forget them").click();
      await assertText(await refusalOf(creatureField(page)), /Fen Drake/);
    },
  );
});
