import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assertText,
  assertUsable,
  buttonNamed,
  inBrowser,
  pick,
  refusalOf,
  settled,
} from "./browser.mjs";
import { nativeAnswer, root } from "./support.mjs";

const link = (view, query) => `#pokemon/${view}?${new URLSearchParams(query)}`;
const verdict = (page) => page.locator(".verdict");
const shown = (page, label) => page.getByLabel(label, { exact: true }).filter({ visible: true });
const team = readFileSync(join(root, "examples/team.txt"), "utf8");

async function assertLines(page, words) {
  const { sides } = nativeAnswer("pokemon", "versus", ...words);
  const lines = sides.flatMap(({ moves }) => moves.map(({ line }) => line));
  await settled(page);
  assert.ok(lines.length > 0);
  assert.deepEqual(await page.locator(".hit .line").allTextContents(), lines);
}

/** Opens the folds that hold a side's controls. */
async function sideOf(page, which) {
  await page.locator("form details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
  return page.getByRole("group", { name: `${which} Pokémon's state` });
}

async function paste(field, text) {
  await field.evaluate((control, pasted) => {
    const { ClipboardEvent, DataTransfer } = control.ownerDocument.defaultView;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    control.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, text);
}

inBrowser("real damage on the page", ({ both, once }) => {
  both(
    "each control reaches the answer, and the link keeps it",
    "#pokemon/damage",
    async (page) => {
      await assertText(verdict(page), /^Dragonite's Earthquake: guaranteed 2HKO/);
      await shown(page, "Second Pokémon").fill("252 HP / 4 Def Ferroth");
      await pick(page, /Ferrothorn/);
      await shown(page, "Second Pokémon").fill("Kingambit");
      await assertLines(page, ["Dragonite", "Kingambit"]);
      for (const name of ["Rain", "Sun", "Tera Normal", "Trick Room"])
        await buttonNamed(page, name).click();
      const [first, second] = [await sideOf(page, "First"), await sideOf(page, "Second")];
      await first.getByRole("combobox", { name: "Atk" }).selectOption("+1");
      await first.getByRole("textbox", { name: "Atk" }).fill("100");
      await second.getByLabel("Nature").selectOption("Impish");
      await first.getByLabel("More moves").fill("Fire Punch, Rock Blast (3 hits)");
      await buttonNamed(second, "Reflect").click();
      await second.getByLabel("HP left").fill("80%");
      await second.getByLabel("Allies fainted").fill("2");
      const words = [
        ...["Dragonite", "Kingambit", "--weather=sun", "--tera=normal", "--boosts=atk+1"],
        ...["--move=Fire Punch", "--move=Rock Blast (3 hits)", "--field=other-reflect,trick-room"],
        ...["--other-hp=80%", "--other-allies-fainted=2", "--evs=100 Atk", "--other-nature=impish"],
      ];
      await assertLines(page, words);
      await page.reload();
      await assertText(page.locator(".support"), /Kingambit moves first/);
      await assertLines(page, words);
      await page.locator(".hit summary").first().click();
      await assertText(page.locator(".hit details[open]"), /Reflect x 0.5/);
      await assertUsable(page);
      await shown(page, "First Pokémon").fill("Garchomp");
      await assertLines(page, [
        "Garchomp",
        ...words.slice(1).filter((word) => !/^--(tera|boosts|move|evs)/.test(word)),
      ]);
      await assertUsable(page);
    },
  );

  both("a pasted team offers its members", "#pokemon/damage", async (page) => {
    await paste(shown(page, "First Pokémon"), team);
    await buttonNamed(page, "Heatran").click();
    await assertText(page.locator(".answer h2"), /^Heatran$/);
    await assertLines(page, [team, "Weavile", "--member=2"]);
    await assertUsable(page);
    await shown(page, "First Pokémon").fill("Mew\n- Surf");
    await assertLines(page, ["Mew\n- Surf", "Weavile"]);
    await buttonNamed(page, "Choose another").click();
    await assertText(page.locator(".empty"), /Name or paste two/);
  });

  once(
    "a usual set can be edited, and a line copied and read back",
    "#pokemon/damage",
    async (page) => {
      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      await assertText(verdict(page), /^Dragonite's Earthquake: guaranteed 2HKO/);
      await buttonNamed(page, "Copy the line of Ice Shard").click();
      await assertText(page.locator(".copy"), /Copied/);
      const line = await page.evaluate("navigator.clipboard.readText()");
      assert.equal(
        line,
        nativeAnswer("pokemon", "damage", "Weavile", "Ice Shard", "Dragonite").line,
      );
      await page.getByLabel("Level").fill("50");
      await settled(page);
      await buttonNamed(page, "Paste or edit").first().click();
      await buttonNamed(page, "Choose another").waitFor();
      await page.getByLabel("Level").fill("");
      await assertLines(page, ["Dragonite", "Weavile"]);
      assert.match(
        await shown(page, "First Pokémon").inputValue(),
        /^Dragonite @ .*\nAbility: Multiscale/,
      );
      await buttonNamed(page, "Choose another").click();
      await shown(page, "First Pokémon").fill(line);
      await assertText(verdict(page), /^Guaranteed 2HKO$/);
      assert.deepEqual(await page.locator(".hit .line").allTextContents(), [line]);
    },
  );

  once(
    "another form starts afresh, though it could not have the last one's HP",
    link("damage", {
      a: "Mew",
      b: "Rotom-Wash",
      "other-hp": "300",
      field: "other-leech-seed,other-reflect",
    }),
    async (page) => {
      await assertText(verdict(page), /^Mew/);
      await shown(page, "Second Pokémon").fill("0 HP Rotom-Heat");
      await assertLines(page, ["Mew", "0 HP Rotom-Heat", "--field=other-reflect"]);
    },
  );

  once("a doubt comes first", link("damage", { a: "Mew\n- Counter", b: "Mew" }), async (page) => {
    await assertText(verdict(page), /^Not reliable/);
    await assertText(page.locator(".notes"), /Counter returns damage/);
  });

  both("a spread, a goal that is refused, and a clash", "#pokemon/spread", async (page) => {
    await assertText(verdict(page), /^468 EVs meet every goal/);
    await assertText(page.locator("pre"), /EVs: 144 HP \/ 248 SpD \/ 76 Spe\sCalm/);
    await assertUsable(page);
    const outspeed = page.getByLabel("Outspeed");
    await outspeed.fill("0 Spe Rotom-Wash\n\n252 Spe Mewtoo");
    await assertText(await refusalOf(outspeed), /^Line 3: .*Mewtwo.*Go to line 3/);
    await outspeed.fill("252 Spe Rotom-Wash");
    await assertText(verdict(page), /These 2 goals clash/);
    await outspeed.fill("0 Spe Torkoal");
    await page.getByLabel("Survive").fill("");
    await page.getByLabel("Game or format").selectOption("champions");
    await shown(page, "Your Pokémon").fill("Garchomp");
    await assertText(verdict(page), /^0 stat points meet/);
  });

  both("a place among the speeds", "#pokemon/speed", async (page) => {
    await assertText(verdict(page), /Speed of 333/);
    await buttonNamed(page, "Choice Scarf").click();
    await buttonNamed(page, "Tailwind").click();
    await assertText(verdict(page), /Speed of 999/);
    await page
      .getByLabel("Against a team")
      .fill("Regieleki @ Choice Scarf\nEVs: 252 Spe\n\nShuckle");
    await buttonNamed(page, "Their Tailwind").click();
    await settled(page);
    await page.reload();
    await assertText(page.locator(".support"), /Of 2 others it moves before 1/);
    const names = page.getByRole("region", { name: "Speeds" }).locator("tbody th");
    assert.match((await names.allTextContents()).join(), /^Regieleki.*Garchomp.*Shuckle/);
    await assertUsable(page);
  });

  both(
    "a tile of the grid opens the same hit",
    link("team", { team, against: "Keldeo" }),
    async (page) => {
      await page.getByRole("link", { name: "The same by real damage" }).click();
      await assertText(page.locator(".answer h2"), /Against Keldeo/);
      await page.getByText("The field", { exact: true }).click();
      await buttonNamed(page, "Rain").click();
      await assertUsable(page);
      const words = ["pokemon", "team", team, "--against=Keldeo", "--weather=rain"];
      const { takes } = nativeAnswer(...words).teams[0].damage[0].races[1];
      await page.getByRole("link", { name: /^Heatran/ }).click();
      await page.locator(".hit .line", { hasText: takes.line }).waitFor({ state: "attached" });
      await page.goBack();
      await page.getByLabel("The other team").fill("");
      await assertText(page.locator(".support"), /the worst 20 usual sets/);
    },
  );

  once(
    "a format judges a team, and limits a build",
    link("team", { team: "Koraidon, Mew" }),
    async (page) => {
      await settled(page);
      await page.getByLabel("Format").selectOption("gen9ou");
      await assertText(page.locator(".badge"), /Not legal in gen9ou/);
      await assertText(page.locator(".notes"), /Koraidon is not allowed/);
      await page.evaluate(`location.hash = "${link("build", { format: "gen9lc", size: "2" })}"`);
      await assertText(verdict(page), /This team beats/);
      const names = nativeAnswer("pokemon", "build", "--format=gen9lc", "--size=2").team.map(
        ({ name }) => name,
      );
      assert.deepEqual(await page.locator(".member h3").allTextContents(), names);
      await page.getByRole("link", { name: "Report on this team" }).click();
      await assertText(page.locator(".badge"), /^Legal in gen9lc/);
    },
  );
});
