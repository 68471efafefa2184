import assert from "node:assert/strict";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  openTab,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import { boardField, linkTo, loadCards, result, tile, toolOn } from "./magic.mjs";

const advice = (page) => page.locator(".advice");
const swarm = linkTo("Attackers\n10x 1/1\nBlockers: life 17\n2/2");
const bears = linkTo("Attackers\nGrizzly Bears\nBlockers\n3/3, blocks 1");

async function press(page, name) {
  await settled(page);
  await buttonNamed(page, name).press("Enter");
  await settled(page);
}

async function addTo(field, text) {
  await field.fill(text);
  await field.press("Enter");
  await settled(field.page());
}

inBrowser("races and tricks on the page", ({ both, once }) => {
  both(
    "a race is shown turn by turn",
    linkTo(
      "Attackers: life 10\nWind Drake\n3/3 flying\nGrizzly Bears\nBlockers: life 13\n3/3\n4/4",
    ),
    async (page) => {
      const { turn, line } = await toolOn(page, "race");
      await press(page, "Race");
      await assertText(advice(page), new RegExp(`attacker wins on turn ${turn}.*Proven`));
      await press(page, "Turn by turn");
      const turns = await page.locator(".turn").allTextContents();
      assert.equal(turns.length, turn);
      for (const [at, { player, attacker_life, defender_life }] of line.entries()) {
        const lives = [attacker_life, defender_life];
        const [first, second] = player === 1 ? lives : lives.reverse();
        assert.match(turns[at], new RegExp(`Attacker: .*${first} lifeDefender: .*${second} life$`));
      }
      assert.equal(await page.locator(".lane").count(), line[0].attackers.length);
      await assertUsable(page);
      await press(page, "Clear");
      assert.equal(await page.locator(".turn").count(), 0);
    },
  );

  once("the advice plays to win, and the score says what it misses", swarm, async (page) => {
    await press(page, "Best attack");
    await assertText(advice(page), /Forced win.*you win the race, on turn 3/);
    await assertText(page.locator(".turn"), /Turn 3: the attacker attacks and wins.*8 ×/);
    await page.getByText("How the best play is chosen").click();
    await page.getByLabel("Go by the score").check();
    await press(page, "Best attack");
    await assertText(advice(page), /Proven best.*misses a forced win on turn 3/);
    await page.reload();
    await page.getByLabel("Turns of both").fill("61");
    await press(page, "Race");
    await assertText(await refusalOf(page.getByLabel("Turns of both")), /from 1 to 60/);
  });

  both("a hand is given, played, and kept through edits", bears, async (page) => {
    await assertText(tile(page, "attacker 1"), /Dies/);
    await tile(page, "attacker").click();
    const [mana, hand] = [page.getByLabel("Open mana"), page.getByLabel("Instants in hand")];
    await addTo(hand, "Giant Groth");
    await assertText(await refusalOf(hand), /did you mean "Giant Growth"/);
    await hand.fill("");
    await hand.pressSequentially("giant g");
    await pick(page, /Giant Growth/);
    await mana.fill("green");
    await press(page, "Save");
    await assertText(await refusalOf(mana), /Mana is written/);
    await assertUsable(page);
    await mana.fill("G");
    await press(page, "Save");
    await assertText(page.locator(".plays"), /attacker casts Giant Growth on attacker 1/);
    await assertText(tile(page, "blocker 1"), /Dies/);
    await press(page, "Best block");
    await assertText(result(page), /falls to 18/);
    assert.match(await boardField(page).inputValue(), /mana: G\nhand: Giant Growth/);
  });

  once("plays are refereed as they are given", bears, async (page) => {
    await page.getByText("Tricks", { exact: true }).click();
    const play = page.getByLabel("Referee these plays");
    await addTo(play, "attacker juggles");
    await assertText(await refusalOf(play), /"casts" or "activates"/);
    await addTo(play, "attacker casts Giant Growth on attacker 1");
    await assertText(tile(page, "blocker 1"), /Dies/);
    await addTo(play, "in response, defender casts Shock on attacker 1");
    await assertText(tile(page, "attacker 1"), /Dies/);
    await page.reload();
    await page.getByText("Tricks", { exact: true }).click();
    await press(page, "Remove in response, defender casts Shock on attacker 1");
    await assertText(tile(page, "blocker 1"), /Dies/);
  });

  both("the cards that would ruin a block are named, and a link has them", bears, async (page) => {
    const oracle_text = "Target creature gets +2/+2 until end of turn.";
    const creature = { name: "Fen Rat", type_line: "Creature", power: "1", toughness: "1" };
    await settled(page);
    await loadCards(page, [
      creature,
      { name: "Fen Surge", type_line: "Instant", mana_cost: "{G}", oracle_text },
    ]);
    await openTab(page, "Combat");
    await page.getByText("Tricks", { exact: true }).click();
    const supposed = page.getByLabel("What if the opponent has");
    await addTo(supposed, "fen surge");
    await addTo(supposed, "Jump");
    const link = page.url();
    await openTab(page, "Cards");
    await press(page, "Forget them");
    await page.goto("about:blank");
    await page.goto(link);
    await press(page, "Best block");
    await assertText(page.locator(".suppositions"), /Fen SurgeRuins it.*JumpSafe/);
    await assertUsable(page);
    await press(page, "Best against Fen Surge");
    await assertText(result(page), /falls to 18/);
    await assertText(page.locator(".suppositions"), /Fen Surge/);
  });
});
