// Opens the built page from file:// in the Chromium on PATH, or the one that $CHROMIUM names.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { built } from "./support.mjs";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Screen */

export const pageAddress = pathToFileURL(join(built, "arbitro.html")).href;

/** @type {Record<"phone" | "desktop", Screen>} */
export const screens = {
  phone: {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: "dark",
  },
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
};

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? paths.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM to its path");
  return path;
}

export function launch() {
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const args = [...quiet, "--disable-gpu", "--disable-quic", "--no-first-run"];
  return chromium.launch({ executablePath: findChromium(), args });
}

/**
 * Runs `steps` in a fresh profile, and fails on any console error, exception or request.
 * @param {import("playwright-core").Browser} browser
 * @param {Screen} screen
 * @param {string} fragment
 * @param {(page: Page) => Promise<void>} steps
 */
export async function visit(browser, screen, fragment, steps) {
  const context = await browser.newContext({ reducedMotion: "reduce", offline: true, ...screen });
  /** @type {string[]} */
  const faults = [];
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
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

/**
 * Waits until the page has answered all that it was asked.
 * @param {Page} page
 */
export function settled(page) {
  return page.locator("[data-busy]").first().waitFor({ state: "detached" });
}

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

/**
 * Fails if the page scrolls sideways, or breaks one of axe's accessibility rules.
 * @param {Page} page
 */
export async function assertUsable(page) {
  await settled(page);
  const width = await page.evaluate("document.documentElement.scrollWidth");
  assert.equal(width, page.viewportSize()?.width, "the page is wider than the screen");
  await page.evaluate(`if (!window.axe) { ${axeSource} }`);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(faults, []);
}
