// Boards of cards with rules text, on the page.
import assert from "node:assert/strict";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  pageAddress,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import { cards } from "./magic-cards.mjs";
import { block, boardField, linkTo, loadCards, result, tile, toolOn } from "./magic.mjs";
import { scratchFile } from "./support.mjs";

const cardFile = scratchFile("cards.json", JSON.stringify(cards));
const nameField = (page) => page.getByRole("combobox", { name: "Card name, or size and keywords" });
const verdict = (page) => page.locator(".verdict");

async function open(page, fragment) {
  await loadCards(page, cards);
  await page.goto(pageAddress + fragment);
  await page.locator(".verdict, .refusal:not(:empty)").first().waitFor({ state: "attached" });
  await settled(page);
}

/** By the keyboard, since the page ignores a second tap that comes as fast as a test's. */
async function press(locator) {
  await settled(locator.page());
  await locator.press("Enter");
}

async function closeWith(page, name) {
  await press(page.getByRole("dialog").getByRole("button", { name, exact: true }));
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await settled(page);
}

async function add(page, noun, text) {
  await press(buttonNamed(page, `Add ${noun}`));
  await nameField(page).fill(text);
  await nameField(page).press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

async function assertBoard(page, ...lines) {
  await settled(page);
  assert.deepEqual((await boardField(page).inputValue()).split("\n"), lines);
}

inBrowser("rules text on the page", ({ both, once }) => {
  both(
    "a board is built by names, and no bonus gets into its text",
    "#magic/cards",
    async (page) => {
      await open(page, linkTo(""));
      await add(page, "attacker", "Reef Chief");
      await add(page, "attacker", "Reef Scout");
      await press(buttonNamed(page, "Add attacker"));
      await nameField(page).pressSequentially("war dr");
      await pick(page, /War Drums Enchantment/);
      await assertText(page.locator(".preview"), /War Drums/);
      await closeWith(page, "Add");
      await add(page, "blocker", "2x Treasure");
      await add(page, "blocker", "Soldier");
      await assertText(tile(page, "attacker 2"), /Reef Scout flying.*3\/2/);
      await assertText(page.locator(".others"), /2 × Treasure/);
      // In one step, since a redraw may replace the row between finding it and measuring it.
      const boxes = await page.evaluate(
        "document.querySelector('.others').getClientRects().length",
      );
      assert.equal(boxes, 1, "the row has no box of its own");
      await assertText(tile(page, "blocker 1"), /Soldier token.*1\/1/);
      await assertText(verdict(page), /^The defender falls to 14/);
      await assertUsable(page);

      await press(tile(page, "edit attacker 2"));
      await assertText(page.locator(".preview"), /flying.*3\/2/);
      await press(buttonNamed(page, "trample"));
      await closeWith(page, "Save");
      await press(tile(page, "edit attacker 1"));
      await closeWith(page, "Remove");
      await press(tile(page, "attacker permanent 1"));
      await closeWith(page, "Remove");
      await assertText(tile(page, "attacker 1"), /Reef Scout trample.*1\/1/);
      const [attackers, blockers] = ["Attackers: life 20", "Blockers: life 20"];
      await assertBoard(page, attackers, "Reef Scout, trample", blockers, "Soldier", "2x Treasure");
    },
  );

  both("Equipment and Auras are attached and detached", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nReef Scout\n2/2\nBlockers\n4/4"));
    const attachment = page.getByRole("combobox", { name: "Aura or Equipment to attach" });
    await press(tile(page, "edit attacker 1"));
    await press(page.getByText("Auras and Equipment"));
    await enter(attachment, "War Drums");
    await assertText(await refusalOf(attachment), /^War Drums is no Aura or Equipment/);
    await attachment.clear();
    await attachment.pressSequentially("hea");
    await pick(page, /Heavy Oar/);
    await attachment.press("Enter");
    await assertText(page.locator(".preview"), /with Heavy Oar.*3\/1/);
    await assertUsable(page);
    await closeWith(page, "Save");
    await assertText(verdict(page), /falls to 15/);

    // A name that is left in the field is attached on saving.
    await press(tile(page, "edit blocker 1"));
    await press(page.getByText("Auras and Equipment"));
    await page.getByLabel("The opponent controls it").press("Space");
    await attachment.fill("Deep Calm");
    await closeWith(page, "Save");
    await assertText(tile(page, "blocker 1"), /can't block.*with opponent's Deep Calm/);

    await press(tile(page, "edit attacker 1"));
    await press(buttonNamed(page, "Detach Heavy Oar"));
    await closeWith(page, "Save");
    await assertText(page.locator(".others"), /Heavy Oar/);
    await assertText(verdict(page), /falls to 17/);
    await press(tile(page, "edit attacker 2"));
    await press(buttonNamed(page, "Attach Heavy Oar"));
    await closeWith(page, "Save");
    await press(tile(page, "edit blocker 1"));
    await press(buttonNamed(page, "Detach Deep Calm"));
    await closeWith(page, "Save");
    const attackers = ["Attackers: life 20", "Reef Scout", "2/2, with Heavy Oar"];
    await assertBoard(page, ...attackers, "Blockers: life 20", "4/4");
  });

  once("lands are counted, and a size follows them", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nBlockers: lands 2 Island"));
    for (const [lands, size] of [
      ["3 Swamp, 1 Forest", /3\/3/],
      ["5 Swamp", /5\/5/],
    ]) {
      await press(tile(page, "attacker"));
      await page.getByLabel("Lands").fill(lands);
      await page.getByLabel("already shows").check();
      await closeWith(page, "Save");
      if (lands.includes("Forest")) await add(page, "attacker", "Mire Horse");
      await assertText(tile(page, "attacker 1"), size);
    }
    const attackers = ["Attackers: life 20, lands 5 Swamp", "Mire Horse", "after triggers"];
    await assertBoard(page, ...attackers, "Blockers: life 20, lands 2 Island");
  });

  both("a fact is asked for, and can be changed", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nGrave Bear"));
    await assertText(verdict(page), /^Not reliable: The defender falls to 19/);
    await assertText(result(page), /Grave Bear depends on the attacker's "cards in graveyard"/);
    assert.doesNotMatch(await page.locator("main").textContent(), /--/);
    const fact = page.getByLabel(`The attacker's "cards in graveyard"`);
    await enter(fact, "some");
    await assertText(await refusalOf(fact), /whole number/);
    await assertUsable(page);
    await enter(fact, "7");
    await assertText(verdict(page), /^The defender falls to 16/);
    assert.equal(await page.locator(".doubts").count(), 0);
    assert.equal(await page.locator(":focus").getAttribute("data-key"), "attacker");

    for (const [count, words] of [
      ["6", /^The defender falls to 19/],
      ["", /^Not reliable/],
    ]) {
      await press(tile(page, "attacker"));
      await page.getByRole("dialog").getByLabel("Cards in graveyard").fill(count);
      await closeWith(page, "Save");
      await assertText(verdict(page), words);
    }
  });

  both("a size that rests on a fact asks for it", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nBone Heap"));
    const fact = page.getByLabel("creature cards in graveyard");
    await assertUsable(page);
    await enter(fact, "4");
    await assertText(verdict(page), /^The defender falls to 16/);
    await press(buttonNamed(page, "Add blocker"));
    await nameField(page).fill("Bone Heap");
    await enter(fact, "2");
    await assertText(page.locator(".preview"), /Bone Heap.*2\/2/);
    await closeWith(page, "Add");
    await assertText(page.locator(".player.defender"), /creature cards in graveyard: 2/);
  });

  once("each card is asked for its own choice", "#magic/cards", async (page) => {
    const board = "Attackers\nReef Scout\n2x Clan Totem\nBlockers\n1/1 blocks 1, with Tide Charm";
    await open(page, linkTo(board));
    const type = page.getByLabel("Type chosen for Clan Totem");
    await enter(type, "red");
    await assertText(await refusalOf(type), /a creature type such as Elf/);
    await enter(type, "merfolk");
    await assertText(tile(page, "attacker 1"), /2\/2/);
    await settled(page);
    await enter(type, "Elf");
    await type.waitFor({ state: "detached" });
    await press(buttonNamed(page, "blue"));
    await assertText(verdict(page), /^The defender stays/);
    await assertBoard(
      page,
      ...[
        "Attackers: life 20",
        "Reef Scout",
        "Clan Totem, chosen Merfolk",
        "Clan Totem, chosen Elf",
      ],
      ...["Blockers: life 20", "1/1, with Tide Charm (chosen blue), blocks 1"],
    );
  });

  both("unread text is owned up to first, and stays text", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nOdd Heron\nBlockers\n1/1"));
    const unread = /Whenever this creature attacks, <b>juggle<\/b> the moon/;
    await assertText(result(page), /^Not reliable: .*Odd Heron has text that was not read/);
    await assertText(tile(page, "attacker 1"), unread);
    await assertText(page.locator(".doubts"), unread);
    await press(buttonNamed(page, "Best block"));
    await assertText(page.locator(".advice"), /^Not reliable: Best blockOdd Heron has text/);
    await assertUsable(page);
    await block(page, 1, 1);
    await assertText(verdict(page), /^Not reliable: That cannot happen/);

    await page.goto(`${pageAddress}#magic/duel?a=Odd+Heron&b=1/1`);
    await assertText(verdict(page), /^Not reliable: The blocker dies/);
    await assertText(page.locator(".doubts"), unread);
    await assertUsable(page);
  });

  once("a duel that needs a fact leads to a board", "#magic/cards", async (page) => {
    await open(page, "#magic/duel?a=Grave+Bear&b=2/2");
    await assertText(verdict(page), /^Not reliable: The attacker dies/);
    await page.getByRole("link", { name: /on a board/ }).click();
    await enter(page.getByLabel("cards in graveyard"), "9");
    await assertText(tile(page, "blocker 1"), /Dies/);
  });

  once("a search asks for what only it needs", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\n3/3\n2/2\nBlockers\nToll Keeper"));
    await assertText(verdict(page), /^The defender falls to 15/);
    await press(buttonNamed(page, "Best attack"));
    await assertText(page.locator(".advice"), /^Not reliable/);
    await settled(page);
    await enter(page.getByLabel(/The attacker's ".*mana/), "2");
    await press(buttonNamed(page, "Best attack"));
    await assertText(page.locator(".advice"), /^Best attackAbout/);
    await assertText(verdict(page), /^The defender falls to 17/);
  });

  both("a creature blocks as many attackers as it can", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\n1/1\n2/3\n4/4\nBlockers\nGate Twins"));
    await block(page, 1, 1);
    await press(tile(page, "blocker 1"));
    await press(page.getByRole("button", { name: /Also block attacker 2/ }));
    await assertText(tile(page, "blocker 1 on 2"), /blocking attacker 1 and attacker 2/);
    await assertText(verdict(page), /falls to 16/);
    await assertUsable(page);
    await press(tile(page, "edit attacker 1"));
    await closeWith(page, "Remove");
    await assertText(tile(page, "blocker 1"), /blocking attacker 1$/);

    await press(buttonNamed(page, "Undo"));
    const best = await toolOn(page, "block", "--cards", cardFile);
    assert.equal(best.more_blocks.length, 1);
    await press(buttonNamed(page, "Best block"));
    await assertText(page.locator(".advice"), /^Best blockAbout/);
    assert.deepEqual((await toolOn(page, "combat", "--cards", cardFile)).score, best.score);
  });

  both(
    "tokens that enter attacking are shown, and can be blocked",
    "#magic/cards",
    async (page) => {
      await open(page, linkTo("Attackers\nHorn Captain\nBlockers\n2/2"));
      await assertText(
        page.locator(".opening"),
        /Attackers 2-3 \(Soldier token\) enter the battlefield/,
      );
      await assertText(page.locator(".steps .trigger"), /Horn Captain.*create two/);
      await block(page, 1, 3);
      await assertText(tile(page, "attacker 3"), /Soldier token.*Dies/);
      await assertText(result(page), /falls to 16.*makes 2 tokens/);
      await assertUsable(page);
      await press(tile(page, "attacker 1"));
      await assertText(verdict(page), /stays at 20/);
      assert.equal(await page.locator(".lane").count(), 0);
    },
  );

  once("the best block may be a new token's", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\n2/2\nBlockers\nAlarm Bell"));
    await assertText(page.locator(".bench"), /New tokens.*Soldier token/);
    await press(buttonNamed(page, "Best block"));
    await assertText(page.locator(".lane.blocked"), /Dies.*Soldier token/);
    await assertText(verdict(page), /stays at 20/);
  });

  once("the best block keeps the choice that was made before it", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nShin Kicker\n3/3\nBlockers\n2/4\n4/4"));
    const best = await toolOn(page, "block", "--cards", cardFile);
    await press(buttonNamed(page, "Best block"));
    await assertText(page.locator(".advice"), /^Best blockAbout/);
    await assertText(page.locator(".opening li"), `${best.before_blocks[0]}.`);
    await assertText(verdict(page), `falls to ${best.defender_life}`);
  });

  once(
    "creatures are exiled and bounced, and the attacker can lose",
    "#magic/cards",
    async (page) => {
      await open(
        page,
        linkTo("Attackers\n2/2\n3/3\nBlockers\nVoid Warden blocks 1\nGust Wall blocks 2"),
      );
      await assertText(tile(page, "attacker 1"), /Exiled/);
      await assertText(tile(page, "attacker 2"), /Bounced/);
      await assertText(result(page), /No creature dies.*1 creature exiled.*1 creature bounced/);
      await page.goto(pageAddress + linkTo("Attackers: life 2\n2/2\nBlockers\nThorn Hedge"));
      await assertText(verdict(page), /^The attacker loses the game/);
    },
  );

  both("each line of a card says how it was read", "#magic/cards", async (page) => {
    await open(page, "#magic/cards?name=Odd+Heron");
    const badges = page.locator(".card-lines .badge");
    const verdicts = ["Keywords", "No effect in combat", "Not read", "Read"];
    await assertText(page.locator(".facts"), /^Not reliable/);
    assert.deepEqual(await badges.allTextContents(), verdicts);
    await assertUsable(page);

    await page.goto(pageAddress + linkTo("Attackers\nOdd Heron"));
    await press(tile(page, "edit attacker 1"));
    await press(page.getByText("How its text is read"));
    assert.deepEqual(await badges.allTextContents(), verdicts);
  });

  once("a link carries attachments, other permanents and costs", "#magic/cards", async (page) => {
    await open(page, linkTo("Attackers\nCost Watcher\nGate Twins, with Heavy Oar\nWar Drums"));
    await assertText(verdict(page), /^The defender falls to 11/);
    const link = page.url();
    await page.goto("about:blank");
    await page.goto(`${pageAddress}#magic/cards`);
    await buttonNamed(page, "Forget them").click();
    await assertText(page.locator(".known-cards"), /Only the built-in/);
    await page.goto(link);
    await assertText(page.locator(".cautions"), /from the link.*Heavy Oar and War Drums/);
    await assertText(verdict(page), /^The defender falls to 11/);

    // A card whose note has no cost must not pass for one that costs nothing.
    const query = new URLSearchParams(link.slice(link.indexOf("?")));
    const notes = query.getAll("card").map((note) => JSON.stringify(JSON.parse(note).slice(0, 6)));
    query.delete("card");
    for (const note of notes) query.append("card", note);
    await page.goto(`${pageAddress}#magic/combat?${query}`);
    await assertText(result(page), /^Not reliable.*mana cost that is not known/);
  });
});
