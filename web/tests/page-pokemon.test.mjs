import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertText,
  assertUsable,
  buttonNamed,
  choose,
  inBrowser,
  openTab,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import { nativeAnswer, root, scratchFile } from "./support.mjs";

const verdict = (page) => page.locator(".verdict");
const field = (page, name) => page.getByRole("combobox", { name, exact: true });
const row = (page, table, heading) =>
  page
    .getByRole("region", { name: table })
    .locator("tbody tr", { hasText: heading })
    .first()
    .locator("td");

inBrowser("Pokémon on the page", ({ both, once }) => {
  both("a duel, weaknesses and the chart", "", async (page) => {
    await openTab(page, "Pokémon");
    await assertText(verdict(page), /Charizard wins/);
    const tabs = await page.locator("#views a").evaluateAll((all) => all.map((a) => a.offsetTop));
    assert.equal(new Set(tabs).size, 1, "the views do not fit on one line");
    assert.deepEqual(await row(page, "Venusaur attacking", "grass").allTextContents(), [
      "½",
      "½",
      "¼",
    ]);
    const first = field(page, "First Pokémon");
    await first.fill("Blastoyse");
    await assertText(await refusalOf(first), /Blastoise/);
    await first.fill("blasto");
    await pick(page, /Blastoise/);
    await assertText(verdict(page), /Blastoise wins/);
    await assertUsable(page);

    await openTab(page, "Weaknesses");
    await assertText(verdict(page), /Heatran takes ×4 from ground/);
    await page.getByText("Item, Tera, move, generation").click();
    await field(page, "Item").fill("Air Balloon");
    await field(page, "Move").fill("Thousand Arrows");
    await assertText(page.locator(".heat-tiles li"), /ground ×0/);
    await assertText(page.locator("h2"), /Thousand Arrows: ×4/);
    await assertUsable(page);

    await openTab(page, "Chart");
    await field(page, "Generation").selectOption("1");
    await assertText(page.locator(".support"), /Generation 1/);
    assert.equal(await row(page, "Type chart", "ghost").count(), 15);
    await field(page, "Generation").selectOption("");
    await assertUsable(page);

    await openTab(page, "Duel");
    await assertText(verdict(page), /Blastoise wins/);
  });

  both("the ranking, the best team, and its report", "#pokemon/rank?gen=classic", async (page) => {
    await assertText(verdict(page), /Slowpoke and Slowbro beat the most/);
    await page.getByRole("button", { name: /Show more/ }).click();
    assert.equal(await page.locator("main tbody tr").count(), 100);
    await assertUsable(page);

    await openTab(page, "Build");
    await field(page, "Members that it must have").fill("Snorlax");
    await field(page, "Team size").selectOption("3");
    await assertUsable(page);
    const { team } = nativeAnswer(
      "pokemon",
      "build",
      "--with=Snorlax",
      "--size=3",
      "--no-legendaries",
    );
    const names = team.map(({ name }) => name);
    assert.deepEqual(await page.locator(".member h3").allTextContents(), names);
    await assertText(page.locator(".badge"), /Proven best/);

    await page.getByRole("link", { name: "Report on this team" }).click();
    await assertText(page.locator("h2"), /Damage taken/);
    assert.deepEqual(await page.locator(".member h3").allTextContents(), names);
  });

  both("a pasted team against another", "#pokemon/team", async (page) => {
    const against = page.getByLabel("Against another team");
    await assertText(page.locator("h2"), /Whom to send/);
    await page
      .getByLabel("A Showdown export")
      .fill(readFileSync(join(root, "examples/team.txt"), "utf8"));
    await against.fill("Charmandr");
    await assertText(await refusalOf(against), /Charmander/);
    await against.fill("Charmander @ Eviolite\n- Ember");
    await assertText(page.locator("tbody th"), /Charmander send Rotom-Wash/);
    await assertText(page.locator("thead"), /Charizard-Mega-X/);
    await assertUsable(page);
  });

  once("a refusal leads to its line in a long paste", "#pokemon/team", async (page) => {
    const team = page.getByLabel("A Showdown export");
    await team.fill(`\nGarchmp\n${"\nPikachu\n- Surf\n- Fly\n- Thunder\n".repeat(5)}`);
    await buttonNamed(page, "Go to line 2").click();
    assert.ok(await team.evaluate((area) => area.scrollTop < 40));
    await page.keyboard.insertText("Garchomp");
    await assertText(page.locator(".member h3"), /^Garchomp$/);
  });

  once(
    "a refusal goes to its own field, not to one with a like number",
    "#pokemon/duel?a=1&b=445&gen=1",
    async (page) => {
      await assertText(await refusalOf(field(page, "Second Pokémon")), /has no Garchomp/);
    },
  );

  once("a file in an old code page is refused with the remedy", "#pokemon/team?", async (page) => {
    await page.getByText("Open a file, and settings").click();
    const file = scratchFile("team.csv", Buffer.from("Flabébé", "latin1"));
    await choose(buttonNamed(page, "Open a team"), file);
    await assertText(page.getByText(/not UTF-8/), /save as "CSV UTF-8"/);
  });

  once("a file of several teams, as Windows saves it", "#pokemon/team?", async (page) => {
    const text = "\ufeff=== Sun ===\r\n\r\nTorkoal\r\n\r\n=== Rain ===\r\n\r\nPelipper\r\n";
    await page.getByText("Open a file, and settings").click();
    await choose(
      buttonNamed(page, "Open a team"),
      scratchFile("teams.txt", Buffer.from(text, "utf16le")),
    );
    await field(page, "Which of the 2 teams").selectOption("Rain");
    await settled(page);
    assert.deepEqual(await page.locator(".member h3").allTextContents(), ["Pelipper"]);
  });
});
