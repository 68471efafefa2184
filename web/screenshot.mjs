// Remakes docs/images/page.png from the built page. It looks best with the Noto fonts installed.
import { join } from "node:path";
import { buttonNamed, launch, screens, settled, visit } from "./tests/browser.mjs";
import { load, root } from "./tests/support.mjs";

/** @typedef {import("playwright-core").Page} Page */

const height = 800;
const browser = await launch();

/**
 * @param {typeof screens.desktop} screen
 * @param {string} fragment
 * @param {string} button what to press first
 */
async function picture(screen, fragment, button) {
  let image = "";
  await visit(browser, screen, fragment, async (/** @type {Page} */ page) => {
    await settled(page);
    await buttonNamed(page, button).click();
    await settled(page);
    await page.mouse.move(0, 0);
    image = (await page.screenshot()).toString("base64");
  });
  const frame = "flex: none; border: 1px solid #8f8470; border-radius: 14px";
  return `<img style="${frame}" src="data:image/png;base64,${image}">`;
}

const { briscola } = await load();
let game = briscola.deal({ seed: 3 });
while (game.played.length < 8 || game.table.length === 0 || game.to_move !== 1) {
  game = briscola.replay({ file: game.record, played: briscola.best({ file: game.record }).card });
}

const desktop = { ...screens.desktop, viewport: { width: 1180, height } };
const phone = { ...screens.phone, viewport: { width: 380, height } };
const pictures = [
  await picture(desktop, "#magic/combat", "Best block"),
  await picture(phone, `#briscola/play?game=${encodeURIComponent(btoa(game.record))}`, "Hint"),
];
const page = await browser.newPage({ viewport: { width: 100, height: 100 } });
await page.setContent(
  `<body style="margin: 0; display: flex; align-items: start; gap: 20px">${pictures.join("")}`,
);
await page.screenshot({
  path: join(root, "docs/images/page.png"),
  fullPage: true,
  omitBackground: true,
});
await browser.close();
