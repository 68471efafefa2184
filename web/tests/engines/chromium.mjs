// Chromium, through Playwright, as in the page's other tests.
import { launch, patienceMs } from "../browser.mjs";

export async function chromium(later) {
  const browser = await launch();
  later(() => browser.close());
  const page = await browser.newPage({ hasTouch: true });
  page.setDefaultTimeout(patienceMs);
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: (code) => page.evaluate(code),
    resize: (size) => page.setViewportSize(size),
    tapsAs: "touch",
    press: (pointer, { x, y }) =>
      pointer === "touch" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    setFile: (selector, path) => page.locator(selector).first().setInputFiles(path),
  };
}
