import assert from "node:assert/strict";
import { assertText, assertUsable, buttonNamed, inBrowser, settled } from "./browser.mjs";
import { nativeAnswer } from "./support.mjs";

const link = (view, query) => `#pokemon/${view}?${new URLSearchParams(query)}`;
const verdict = (page) => page.locator(".verdict");

async function assertLikeTheTool(page, ...words) {
  const { table, line } = nativeAnswer("pokemon", "battle", ...words);
  await settled(page);
  const cells = await page.locator(".heat td").allTextContents();
  assert.deepEqual(
    cells.map((text) => Number(/\d+/.exec(text)[0])),
    table.flat().map(({ win }) => Math.round(100 * win)),
  );
  assert.deepEqual(await page.locator(".likeliest li").allTextContents(), line);
}

inBrowser("battles on the page", ({ once, on }) => {
  on("phone")(
    "the example is solved, and a link keeps the choices",
    "#pokemon/battle",
    async (page) => {
      await assertText(verdict(page), /^Raging Bolt beats Primarina 57.1% of the time$/);
      await assertText(page.locator(".mix li"), /^Thunderclap 5/);
      await assertUsable(page);
      await page.getByLabel("Turn limit").fill("1");
      await page.getByLabel("May Terastallize").selectOption("other");
      await assertText(page.locator(".heat th"), /Tera \+ Thunderclap/);
      await settled(page);
      await page.reload();
      await assertText(page.locator(".heat th"), /Tera \+ Thunderclap/);
      await assertLikeTheTool(
        page,
        "Primarina",
        "Raging Bolt",
        "--format=gen91v1",
        "--turns=1",
        "--terastallize=other",
      );
    },
  );

  once(
    "a draft is shown, and Cancel keeps it",
    link("battle", { a: "Corviknight", b: "Toxapex" }),
    async (page) => {
      await assertText(verdict(page), /^So far: /);
      await buttonNamed(page, "Cancel").press("Enter");
      await settled(page);
      await assertText(verdict(page), /^Not settled: .*% to .*% of the time$/);
      await assertText(page.locator(".heat .guess"), /^~\d+, a guess from/);
    },
  );

  once(
    "a duel leads to its battle, which takes teams",
    link("duel", { a: "Ditto", b: "Weavile" }),
    async (page) => {
      await page.getByRole("link", { name: "solve it in Battle" }).click();
      await assertText(verdict(page), /^Not reliable: Weavile beats Ditto/);
      await page.getByRole("combobox", { name: "First Pokémon" }).fill("Dragonite, Primarina");
      await assertText(verdict(page), /^The first team beats the second team/);
      assert.deepEqual(await page.locator(".heat tbody th").allTextContents(), [
        "Dragonite",
        "Primarina",
      ]);
    },
  );
});
