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
  pageAddress,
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

const teamLink = (query) => `#pokemon/team?${new URLSearchParams(query)}`;

async function assertMembers(page, names) {
  await assertText(page.locator(".member h3"), new RegExp(`^${names.at(-1)}$`));
  await settled(page);
  assert.deepEqual(await page.locator(".member h3").allTextContents(), names);
}

/** Runs in the page: the figures that take two lines, or spill out of their cells. */
function brokenFigures(cells) {
  const isBroken = (cell) => {
    if (cell.firstChild?.nodeName !== "#text") return false;
    const range = cell.ownerDocument.createRange();
    range.selectNode(cell.firstChild);
    return (
      range.getClientRects().length > 1 ||
      range.getBoundingClientRect().width > cell.offsetWidth + 1
    );
  };
  return cells.filter(isBroken).map((cell) => cell.textContent);
}

inBrowser("Pokémon on the page", ({ both, once }) => {
  both("a duel, weaknesses and the chart", "", async (page) => {
    await openTab(page, "Pokémon");
    await assertText(verdict(page), /Charizard wins/);
    const tabs = await page.locator("#views a").evaluateAll((all) => all.map((a) => a.offsetTop));
    assert.equal(new Set(tabs).size, page.viewportSize().width < 700 ? 2 : 1, "lines of views");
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

  once(
    "the counters follow the Tera type, plate and ability",
    "#pokemon/weaknesses?target=Arceus&tera=fire",
    async (page) => {
      const counters = page.getByRole("region", { name: "Counters" }).locator("tbody .types");
      const assertCounters = async (pattern) => {
        await settled(page);
        const types = await counters.allTextContents();
        assert.equal(types.filter((each) => pattern.test(each)).length, 5, types.join());
      };
      await assertText(verdict(page), /water/);
      await assertCounters(/water|rock|ground/);
      await field(page, "Tera type").fill("");
      await field(page, "Item").fill("Zap Plate");
      await assertCounters(/ground/);
      await field(page, "Ability").fill("Levitate");
      await assertText(verdict(page), /no weakness/);
      await settled(page);
      const { counters: expected } = nativeAnswer(
        "pokemon",
        "counters",
        "electric",
        "--ability=Levitate",
        "--item=Zap Plate",
        "--top=5",
      );
      assert.deepEqual(
        await counters.allTextContents(),
        expected.map(({ types }) => `${types.join(" ")} `),
      );
      await field(page, "Attacker's ability").fill("Mold Breaker");
      await assertText(page.locator(".support"), /attacker's ability above does not count here/);
    },
  );

  const twoTeams = "=== Sun ===\nTorkoal\n=== Rain ===\nPelipper";

  once(
    "the choice of team outlasts an edit and a reload",
    teamLink({ team: twoTeams }),
    async (page) => {
      await field(page, "Which of the 2 teams").selectOption("Rain");
      await assertMembers(page, ["Pelipper"]);
      const paste = page.getByLabel("A Showdown export");
      await paste.fill("Torkoal");
      await assertMembers(page, ["Torkoal"]);
      await paste.fill(`${twoTeams}\nZapdos`);
      await assertMembers(page, ["Pelipper", "Zapdos"]);
      const link = page.url();
      await page.reload();
      await assertMembers(page, ["Pelipper", "Zapdos"]);
      const friend = await page.context().newPage();
      await friend.goto(link);
      await assertMembers(friend, ["Pelipper", "Zapdos"]);

      await paste.fill(`=== Sand ===\nOnix\n${twoTeams}`);
      await assertText(page.getByText("Which of the 3 teams"), /3/);
      await assertMembers(page, ["Pelipper"]);
      await paste.fill(`=== Sand ===\nOnix\n${twoTeams.replace("Rain", "Storm")}\nKingdra`);
      await assertMembers(page, ["Pelipper", "Kingdra"]);
      await paste.fill("=== Storm ===\nZapdos\n=== Sand ===\nOnix");
      await assertMembers(page, ["Zapdos"]);
    },
  );

  for (const [kind, team] of [
    ["an export", "Lokix @ Life Orb\n- Lunge"],
    ["fenced JSON", '```json\n[{"species":"Lokix"}]\n```'],
  ]) {
    once(
      `a built team's report keeps its opponents, and ${kind} that was pasted`,
      teamLink({ team, against: "Mew" }),
      async (page) => {
        await assertMembers(page, ["Lokix"]);
        await page.evaluate(
          "location.hash = '#pokemon/build?size=1&gen=1&pool=Lapras&against=Onix,Golem'",
        );
        await page.getByRole("link", { name: "Report on this team" }).click();
        await assertText(page.locator(".support"), /Built, in generation 1, beats 2 of 2/);
        await assertMembers(page, ["Lapras"]);
        assert.equal(await page.getByLabel("A Showdown export").inputValue(), team);
        await field(page, "Which of the 2 teams").selectOption("1");
        await field(page, "Which of the 2 other teams").selectOption("1");
        await assertText(page.locator("tbody th"), /Mew send Lokix/);
      },
    );
  }

  once(
    "a built team's report is against what the build met, whatever was left in Team",
    teamLink({ team: "Pikachoo", against: "Great Tusk" }),
    async (page) => {
      const team = page.getByLabel("A Showdown export");
      await assertText(await refusalOf(team), /Pikachu/);
      await page.evaluate("location.hash = '#pokemon/build?size=1&gen=1&pool=Lapras'");
      await page.getByRole("link", { name: "Report on this team" }).click();
      await assertText(page.locator(".support"), /Built, in generation 1, beats \d+ of 151/);
      await page.reload();
      await assertText(page.locator(".support"), /Built, in generation 1, beats \d+ of 151/);
      assert.equal(await page.getByLabel("Against another team").inputValue(), "Great Tusk");
      await team.fill("Pikachu");
      await assertMembers(page, ["Pikachu"]);
    },
  );

  const oneBadTeam = twoTeams.replace("Torkoal", "Pikachoo");

  once(
    "a bad team does not block the others",
    teamLink({ team: oneBadTeam, against: oneBadTeam }),
    async (page) => {
      await assertText(await refusalOf(page.getByLabel("A Showdown export")), /Pikachu/);
      await field(page, "Which of the 2 teams").selectOption("Rain");
      await assertText(await refusalOf(page.getByLabel("Against another team")), /Pikachu/);
      await field(page, "Which of the 2 other teams").selectOption("Rain");
      await assertText(page.locator("tbody th"), /Pelipper send Pelipper/);
      assert.equal(await page.locator(".warnings li", { hasText: "Pikachoo" }).count(), 2);
    },
  );

  both(
    "several opposing teams are told apart",
    teamLink({ team: "Pikachu, Onix", against: `${twoTeams}\nTera Type: Ground` }),
    async (page) => {
      const rows = page.getByRole("region", { name: "Margins" }).locator("tbody th");
      await assertText(rows, /Torkoal/);
      assert.deepEqual(await rows.allTextContents(), ["Torkoal send Onix"]);
      await field(page, "Which of the 2 other teams").selectOption("Rain");
      await assertText(rows, /Pelipper/);
      await page.reload();
      await assertText(rows, /Pelipper/);
      assert.deepEqual(await rows.allTextContents(), [
        "Pelipper send Pikachu",
        "Pelipper, Tera ground send Pikachu",
      ]);
      await assertUsable(page);
    },
  );

  once(
    "the member to send is named in the form that it takes",
    teamLink({ team: "Heatran\nTera Type: Grass\n\nGroudon @ Red Orb", against: "Golem, Scizor" }),
    async (page) => {
      const rows = page.getByRole("region", { name: "Margins" }).locator("tbody th");
      await assertText(rows, /Golem send Heatran, Tera grass/);
      await assertText(rows, /Scizor send Heatran$/);
    },
  );

  once(
    "an opponent that the generation lacks is blamed",
    teamLink({ team: "=== [gen1ou] A ===\nMew\n=== B ===\nMuk", against: "Lokix" }),
    async (page) => {
      await assertText(
        await refusalOf(page.getByLabel("Against another team")),
        /^Generation 1 has no Lokix/,
      );
      assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
    },
  );

  once(
    "an empty team gets a prompt",
    teamLink({ team: `=== New ===\n${twoTeams}` }),
    async (page) => {
      await assertText(page.locator(".empty"), /no Pokémon yet/);
      assert.equal(await verdict(page).count(), 0);
      await page.getByLabel("A Showdown export").fill("=== New ===");
      await assertText(page.locator(".empty"), /Paste a team/);
      assert.equal(await page.locator("[aria-invalid=true]").count(), 0);
    },
  );

  once(
    "warnings are shown",
    teamLink({ team: "Mew\nLevel: 500", against: "Muk\nSyclant" }),
    async (page) => {
      const warnings = page.locator(".warnings li");
      await assertText(warnings, /Line 2: passed over: "500" is not a level/);
      await assertText(
        page.locator(".panel", { hasText: "About the other team" }),
        /Line 2: .*fan-made/,
      );
      await page.evaluate("location.hash = '#pokemon/weaknesses?target=Garchomp-Mega-Z'");
      await assertText(warnings, /Sources differ/);
      await page.evaluate("location.hash = '#pokemon/build?size=2&with=Gengar-Mega,Absol-Mega'");
      await assertText(warnings, /only one can evolve/);
    },
  );

  const crowd = readFileSync(join(root, "examples/team.txt"), "utf8");
  both(
    "figures stay whole",
    teamLink({
      team: `${crowd}\nToxicroak\nAbility: Dry Skin\nMew\nMuk`,
      against: "Yveltal @ Black Glasses",
    }),
    async (page) => {
      for (const fragment of ["", "#pokemon/build?", "#pokemon/rank?pool=Mew,Crabominable"]) {
        if (fragment) await page.goto(pageAddress + fragment);
        await assertText(verdict(page), fragment ? /This team beats|the most/ : /Weak to/);
        await assertUsable(page);
        assert.deepEqual(await page.locator("main td, .place").evaluateAll(brokenFigures), []);
      }
    },
  );

  once(
    "a file of several teams, as Windows saves it, leaves a way back to the typed team",
    teamLink({ team: "Mew" }),
    async (page) => {
      const text = "\ufeff=== Sun ===\r\n\r\nTorkoal\r\n\r\n=== Rain ===\r\n\r\nPelipper\r\n";
      await page.getByText("Open a file, and settings").click();
      await choose(
        buttonNamed(page, "Open a team"),
        scratchFile(
          "all_of_my_teams_from_the_showdown_teambuilder_backup.txt",
          Buffer.from(text, "utf16le"),
        ),
      );
      await field(page, "Which of the 2 teams").selectOption("Rain");
      await settled(page);
      assert.deepEqual(await page.locator(".member h3").allTextContents(), ["Pelipper"]);
      await page.setViewportSize({ width: 320, height: 640 });
      await assertUsable(page);
      await page.reload();
      await buttonNamed(page, "As typed").click();
      await assertMembers(page, ["Mew"]);
    },
  );
});
