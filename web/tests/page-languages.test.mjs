// The page in Italian, Spanish and Portuguese.
import assert from "node:assert/strict";
import { dealt, gameWhere, kept, linkTo } from "./briscola.mjs";
import { assertText, assertUsable, inBrowser, pageAddress, settled } from "./browser.mjs";

const menu = (page) => page.locator(".language select");
const languageOf = (page, selector) =>
  page.locator(selector).evaluate((part) => part.closest("[lang]").lang);

async function speak(page, language) {
  await menu(page).selectOption(language);
  await settled(page);
}

/** Runs in the page: all that is read or heard, but for records and what is marked as English. */
function wording() {
  const isEnglish = (element) =>
    element.closest('body [lang="en"]:not(main, nav), textarea, script, noscript');
  const words = [...document.body.querySelectorAll("*")]
    .filter((element) => !isEnglish(element))
    .flatMap((element) => [
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
      ...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data),
    ]);
  return [document.title, ...words].filter((text) => text && /\p{L}{3}/u.test(text));
}

const names =
  /^(Arbitro|Magic|Pokémon|Briscola|Brisca|Bisca|Anna|Bruno|Italiano|Español|Português)\W*$/;
const englishWord = /\b(the|of|and|is|are|you|your|to|with|for|still|points?|cards?|tricks?)\b/i;

/** English is what stays the same when the language changes, or has one of its common words. */
async function assertTranslated(page, language, show) {
  const read = async (spoken) => {
    await speak(page, spoken);
    await show();
    await settled(page);
    return page.evaluate(wording);
  };
  const english = new Set(await read("en"));
  assert.ok(english.size > 15);
  const isEnglish = (text) => (english.has(text) && !names.test(text)) || englishWord.test(text);
  assert.deepEqual((await read(language)).filter(isEnglish), []);
}

inBrowser("the page's languages", ({ once, on }) => {
  on("phone", "es-MX")(
    "the browser's language brings its country's game and deck",
    "",
    async (page) => {
      await assertText(page.locator("h1"), /Juega a la brisca/);
      assert.equal(await page.title(), "Brisca: Jugar · Arbitro");
      await page.locator(".felt[data-turn]").waitFor();
      assert.equal((await kept(page)).rules, "swap");
      assert.equal(await page.getByLabel("Baraja").inputValue(), "spanish");
      await assertUsable(page);

      await speak(page, "pt");
      assert.equal(await page.getByLabel("Baralho").inputValue(), "french");
      await page.evaluate("localStorage['arbitro.suits'] = 'italian'"); // as 1.0.0 kept it
      await page.reload();
      assert.equal(await page.getByLabel("Baralho").inputValue(), "italian");
      assert.equal(await languageOf(page, "main"), "pt");

      await page.goto(pageAddress + "#pokemon/duel");
      await assertText(page.locator(".verdict"), /wins/);
      const languages = await Promise.all(
        ["#tools", "footer", "#views", "main"].map((part) => languageOf(page, part)),
      );
      assert.deepEqual(languages, ["pt", "pt", "en", "en"]);
      await page.getByRole("region", { name: "Answer" }).waitFor();
    },
  );

  on("desktop", "it-CH")(
    "the scorer counts in Italian, with the judge's own verdict",
    "#briscola/score?one=67&round=2",
    async (page) => {
      await page.getByRole("button", { name: "asso di coppe, 11 punti" }).click();
      await settled(page);
      const two = page.getByLabel("Carte del ritorno");
      assert.equal(await two.inputValue(), "asso di coppe");
      await two.fill("7h 7d 7c 7s Ah Jh");
      await assertText(page.locator(".verdict"), /^You Lose!$/);
      await page.getByLabel("Punti come a").selectOption("bisca");
      await assertText(page.locator(".verdict"), /^You Win!$/);
      await assertText(page.locator(".support"), /^67 \+ 54 = 121 punti in tutto: hai vinto/);
    },
  );

  once("no English is left in Briscola's views", "#briscola/score", async (page) => {
    const maySwap = (game) => game.may_swap?.seat === 1 && game.to_move === 1;
    await page.goto(
      pageAddress +
        linkTo(gameWhere({ seats: 4, rules: "brisca", match: "best-of-3" }, maySwap).record),
    );
    await assertTranslated(page, "it", async () => {
      await page.locator(".rules summary").click();
      await page.locator(".side button").first().click();
      await page.locator(".advice li").first().waitFor();
      await page.locator(".ranking").waitFor();
    });

    const { record } = gameWhere({ seats: 4 }, (game) => game.played.length === 5);
    await page.goto(pageAddress + `#briscola/review?${new URLSearchParams({ record })}`);
    await assertTranslated(page, "es", () => page.locator(".totals").waitFor());

    await page.goto(pageAddress + "#briscola/companion");
    await assertTranslated(page, "it", () => page.locator(".companion .setup").waitFor());

    await page.goto(pageAddress + "#briscola/score?one=Ah+Ah&two=3B");
    await assertTranslated(page, "pt", () => page.locator(".refusal span").waitFor());
    assert.match(
      await page.locator(".refusal span").textContent(),
      /^\D+$/,
      "the pile's number is left out",
    );

    await page.goto(pageAddress + linkTo(`${dealt()} 1. Ah Ah\n`));
    await assertTranslated(page, "it", () => page.locator(".felt[data-turn=yours]").waitFor());
  });
});
