// Links and browser storage as the page of 1.0.0 wrote them. None of these values is ever edited.
import assert from "node:assert/strict";
import { assertText, inBrowser, pageAddress, settled } from "./browser.mjs";

const record = `briscola record 1
players: You / Arbitro
level: expert
seed: 541725279
hands: Jh 6d Qd / Ah 2d 4s
stock: 7h Qh Js Kd As 4d Kc Jc 5d 4h 3s 6c Ks 2c Ad 6h 3h 2s 7d 5h 7s Kh 4c Qc Ac 3d 2h 7c Qs 6s 3c 5c Jd 5s
`;

const links = {
  "#magic/combat?board=Attackers%3A+life+14%0ASerra+Angel%0AColossal+Dreadmaw%0ABoggart+Brute%0AWhite+Knight%0ABlockers%3A+life+7%0AGiant+Spider%2C+blocks+1%0AHill+Giant%2C+blocks+2%0AYouthful+Knight%0AGrizzly+Bears":
    /The defender loses/,
  "#magic/duel?a=Serra+Angel&b=1%2F1+deathtouch%2C+first+strike": /The attacker dies/,
  "#magic/cards?name=Baneslayer+Angel": /Counts in combat/,
  "#pokemon/duel?a=Venusaur&b=Charizard": /Charizard wins/,
  "#pokemon/chart?": /Fairy/i,
  "#briscola/score?one=Ah+Kh+Qh+3d+Jd+Ac+3c+Ks+Js+7h+4d+2s&round=1": /57/,
  [`#briscola/play?level=expert&game=${btoa(record)}`]: /Take back/,
};

const stored = {
  settings: {
    "arbitro.theme": "dark",
    "arbitro.game": "briscola",
    "arbitro.briscola.game": record,
  },
  source: "2 creatures from cards.json",
  index:
    "QVJCQ0FSRFMBAAAAAgAAAI8AAABjb3B0ZXIAQ29wdGVyAEFydGlmYWN0IOKAlCBWZWhpY2xlAEZseWluZwpDcmV3IDEAMwAzAABkcnlhZGFyYm9yAERyeWFkIEFyYm9yAExhbmQgQ3JlYXR1cmUg4oCUIEZvcmVzdCBEcnlhZAAAMQAxAEcAFAAAAEoAAAA=",
};

/** Runs in the page. */
function store({ settings, source, index }) {
  Object.assign(globalThis.localStorage, settings);
  const bytes = Uint8Array.from(atob(index), (byte) => byte.charCodeAt(0));
  const opening = globalThis.indexedDB.open("arbitro", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const files = { "data/magic-cards.index": bytes };
      transaction.objectStore("files").put({ files, source }, "data");
      transaction.oncomplete = () => resolve(undefined);
    };
  });
}

inBrowser("what the page of 1.0.0 made", ({ once }) => {
  once("its links open", "#pokemon/weaknesses?target=Heatran", async (page) => {
    for (const [link, answer] of Object.entries(links)) {
      await page.goto(pageAddress + link);
      await assertText(page.locator("main"), answer);
      await settled(page);
      assert.equal(await page.locator(".refusal:not(:empty)").count(), 0, link);
    }
  });

  once("its theme, game and cards are found", "#magic/duel", async (page) => {
    await page.evaluate(store, stored);
    await page.goto("about:blank");
    await page.goto(pageAddress);
    await assertText(page.locator(".hand"), /knave of cups.*knight of coins.*6 of coins/);
    assert.equal(await page.evaluate("document.documentElement.dataset.theme"), "dark");
    await page.goto(`${pageAddress}#magic/cards?name=Dryad+Arbor`);
    await assertText(page.locator(".known-cards"), /2 creatures from cards.json/);
    await assertText(page.locator(".tile"), /Forest Dryad/);
  });
});
