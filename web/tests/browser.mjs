// Opens the built page from file:// in the Chromium on PATH, or the one that $CHROMIUM names.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { built } from "./support.mjs";

export const pageAddress = pathToFileURL(join(built, "arbitro.html")).href;

export const screens = {
  phone: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

/** Only a failure waits this long: a busy machine must not be taken for one. */
export const patienceMs = Number(process.env.PATIENCE_MS ?? 300_000);

function findChromium() {
  // The shell has no browser window to build for each page, which saves a third of the work.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return path;
}

export function launch() {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  // Even so it would look up its maker's hosts.
  const noNames = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = [...quiet, noNames, "--disable-gpu", "--disable-quic", "--no-first-run"];
  return chromium.launch({ executablePath: findChromium(), args, timeout: patienceMs });
}

/** Runs `steps` in a fresh profile, and fails on any console error, exception or request. */
export async function visit(browser, screen, fragment, steps) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...screen });
  const faults = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(patienceMs);
    page.on(
      "console",
      (line) => ["error", "warning"].includes(line.type()) && faults.push(line.text()),
    );
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(pageAddress) && !/^(blob|data):/.test(address)) faults.push(address);
    });
    await page.goto(pageAddress + fragment);
    await steps(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Waits until the page has answered all that it was asked. Before then, a redraw can lose a click. */
export function settled(page) {
  return page.locator("[data-busy]").first().waitFor({ state: "detached" });
}

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

/** Fails if the page scrolls sideways, or breaks one of axe's accessibility rules. */
export async function assertUsable(page) {
  await settled(page);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.equal(width, page.viewportSize()?.width, "the page is wider than the screen");
  await page.evaluate(`if (!window.axe) { ${axeSource} }`);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, []);
}

/** Waits until an element's text fits, and says what it was if it never does. */
export async function assertText(locator, pattern) {
  try {
    await locator.filter({ hasText: pattern }).first().waitFor({ state: "attached" });
  } catch {
    assert.fail(`${pattern} is not in ${JSON.stringify(await locator.allTextContents())}`);
  }
}

/** A button by its whole name. */
export const buttonNamed = (page, name) => page.getByRole("button", { name, exact: true });

/** Opens a game or a view, and waits for it, since the last one may have fields of the same names. */
export async function openTab(page, name) {
  const tab = page.getByRole("link", { name, exact: true });
  await tab.click();
  await tab.and(page.locator("[aria-current]")).waitFor();
}

/** Picks the first suggestion with that name. */
export async function pick(page, name) {
  await settled(page);
  await page.getByRole("option", { name }).first().click();
}

/** The refusal that is tied to a field. */
export async function refusalOf(field) {
  return field.page().locator(`#${await field.getAttribute("aria-describedby")}`);
}

/** Presses a button that opens the file chooser, and picks a file. */
export async function choose(button, file) {
  const [chooser] = await Promise.all([button.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles(file);
}

/**
 * A group of tests that share a browser. `define` gets `both`, which adds a test at each width,
 * and `once`, which adds it on the desktop. Each takes a title, a fragment and the steps,
 * and so does `on(SCREEN, LOCALE)`, which is for one width and a browser in that language.
 */
export function inBrowser(name, define) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());
    const at =
      (names, locale = "en-US") =>
      (title, fragment, steps) => {
        for (const screen of names) {
          test(`${title} (${screen})`, () =>
            visit(browser, { ...screens[screen], locale }, fragment, steps));
        }
      };
    define({
      both: at(["phone", "desktop"]),
      once: at(["desktop"]),
      on: (screen, locale) => at([screen], locale),
    });
  });
}
