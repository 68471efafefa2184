// What the shell promises for every view: of taps, the focus, typed text and links.
import assert from "node:assert/strict";
import { assertText, assertUsable, buttonNamed, inBrowser } from "./browser.mjs";
import { openTab, pageAddress, settled } from "./browser.mjs";

const keyed = (page, key) => page.locator(`[data-key="${key}"]`);
const opened = (page, path) => page.locator(`[data-key="${path}"][aria-current]`).waitFor();
const focusedKey = (page) => page.evaluate("document.activeElement.dataset.key");
const linkTo = (board) => `#magic/combat?${new URLSearchParams({ board })}`;

async function arrive(page, fragment) {
  await page.goto("about:blank");
  await page.goto(pageAddress + fragment);
  await page.locator("main h1").waitFor();
  await settled(page);
}

/** Played from inside the page, since a busy machine would stretch a real one into two taps. */
function doubleTap(target, pointerType) {
  return target.evaluate(async (element, pointerType) => {
    await new Promise((resolve) => setTimeout(resolve, 450)); // or it follows on from the last tap
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const { ownerDocument: document } = element;
    const { MouseEvent, PointerEvent } = document.defaultView;
    const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
    const taps = [1, pointerType === "mouse" ? 2 : 1].map((detail) => [
      new PointerEvent("pointerdown", { ...at, pointerType }),
      new MouseEvent("mousedown", { ...at, detail }),
      new MouseEvent("click", { ...at, detail }),
    ]);
    for (const events of taps) {
      const under = document.elementFromPoint(at.clientX, at.clientY);
      for (const event of events) under.dispatchEvent(event);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }, pointerType);
}

/** Types with no time for a pause to pass before `then` runs in the page. */
function typeAndThen(field, text, then) {
  return field.evaluate(
    (control, [text, then]) => {
      const window = control.ownerDocument.defaultView;
      control.focus();
      control.value = text;
      control.dispatchEvent(new window.InputEvent("input", { bubbles: true }));
      if (then === "reload") window.location.reload();
      else window.location.hash = then;
    },
    [text, then],
  );
}

/** A view, its game's and its own tab, and something to type in its first field. */
const typing = [
  ["magic/combat", "Magic", "Attackers\n7/7"],
  ["magic/duel", "Magic", "7/7 trample"],
  ["pokemon/team", "Pokémon", "Mew, Onix"],
  ["briscola/score", "Briscola", "Ah 3c"],
];
const firstField = (page) => page.locator("main :is(input[type=text], textarea)").first();
const fieldOf = (page, path) =>
  path === "magic/combat" ? page.locator("main textarea") : firstField(page);

inBrowser("the shell", ({ once }) => {
  once("a double tap acts once", "", async (page) => {
    for (const pointer of ["mouse", "touch"]) {
      await arrive(page, linkTo("Attackers\n3/3\nBlockers\n1/1"));
      await assertText(page.locator(".verdict"), /falls to 17/);
      await doubleTap(keyed(page, "blocker 1"), pointer);
      assert.equal(await keyed(page, "blocker 1").getAttribute("aria-pressed"), "true", pointer);
      await doubleTap(page.getByText("How the best play is chosen"), pointer);
      await doubleTap(page.getByText("Go by the score"), pointer);
      assert.ok(await page.getByLabel("Go by the score").isChecked(), pointer);
      const theme = await buttonNamed(page, "Dark theme").getAttribute("aria-pressed");
      await doubleTap(buttonNamed(page, "Dark theme"), pointer);
      assert.notEqual(await buttonNamed(page, "Dark theme").getAttribute("aria-pressed"), theme);
    }
  });

  once("the focus stays where the user was", linkTo("Attackers\n3/3\n2/2"), async (page) => {
    await keyed(page, "edit attacker 2").press("Enter");
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    assert.equal(await focusedKey(page), "edit attacker 2");
    await page.keyboard.press("Enter");
    await buttonNamed(page, "Remove").press("Enter");
    await assertText(page.locator(".verdict"), /falls to 17/);
    await page.locator("main:focus-within").waitFor();
    await page.keyboard.press("Tab");
    assert.equal(await page.locator("main :focus").count(), 1);

    // A control with no key of its own, in an answer that is drawn again.
    await arrive(page, "#magic/cards");
    const keywords = page.getByText(/with their rules/);
    await keywords.focus();
    await firstField(page).evaluate((control) => {
      control.value = "Serra Angel";
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await assertText(page.locator(".verdict"), /Serra Angel/);
    assert.match(await page.locator(":focus").textContent(), /^All \d+, with their rules$/);
  });

  once("what was just typed outlasts another view, and a reload", "", async (page) => {
    for (const [path, game, text] of typing) {
      await arrive(page, `#${path}`);
      await typeAndThen(fieldOf(page, path), text, game === "Magic" ? "pokemon/chart" : "magic");
      await page.locator(`[data-key="${path}"]`).waitFor({ state: "detached" });
      await page.reload();
      await openTab(page, game);
      assert.equal(await fieldOf(page, path).inputValue(), text, path);

      const loaded = page.waitForEvent("load");
      await typeAndThen(fieldOf(page, path), `${text}, x`, "reload");
      await loaded;
      assert.equal(await fieldOf(page, path).inputValue(), `${text}, x`, path);
    }
  });

  once("what is typed before a view's first answer outlasts a reload", "", async (page) => {
    await arrive(page, "#magic/duel");
    const loaded = page.waitForEvent("load");
    await page.locator("main").evaluate((main) => {
      const window = main.ownerDocument.defaultView;
      window.Worker.prototype.postMessage = () => {}; // so that no answer comes
      window.addEventListener("hashchange", () => {
        const control = main.querySelector("input[type=text]");
        control.value = "Ah 3c";
        control.dispatchEvent(new window.InputEvent("input", { bubbles: true }));
        window.location.reload();
      });
      window.location.hash = "briscola/score";
    });
    await loaded;
    assert.equal(await firstField(page).inputValue(), "Ah 3c");
  });

  once("Back and Forward show what was typed last", "", async (page) => {
    for (const [path, game, text] of typing) {
      const field = fieldOf(page, path);
      await arrive(page, `#${path}`);
      await typeAndThen(field, text, "pokemon/chart");
      await opened(page, "pokemon/chart");
      await openTab(page, game === "Pokémon" ? "Team" : game);
      await typeAndThen(field, `${text}, x`, "pokemon/chart");
      await opened(page, "pokemon/chart");
      await page.evaluate("history.go(-3)");
      await opened(page, path);
      assert.equal(await field.inputValue(), `${text}, x`, path);
    }
  });

  once("Back leads from a link to one's own question", "#magic/duel", async (page) => {
    await typeAndThen(firstField(page), "9/9", "magic/duel?a=1/1&b=5/5");
    await assertText(page.locator(".duellists"), /1\/1.*5\/5/);
    await firstField(page).fill("2/2");
    await page.goBack();
    await assertText(page.locator(".duellists"), /9\/9/);
    await page.goForward();
    await assertText(page.locator(".duellists"), /2\/2.*5\/5/);
  });

  once("the page fits every width", "#pokemon/duel", async (page) => {
    await assertText(page.locator(".verdict"), /wins/);
    const label = buttonNamed(page, "Copy link");
    const { height } = await label.boundingBox();
    for (let width = 320; width <= 1000; width += 20) {
      await page.setViewportSize({ width, height: 360 });
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width);
      assert.equal((await label.boundingBox()).height, height, `Copy link wraps at ${width}`);
    }
  });

  once("a cut-off link says that it is cut off", "#magic/combat", async (page) => {
    await assertText(page.locator(".verdict"), /The defender loses/);
    const whole = new URL(page.url()).hash;
    const cuts = [4, 10, whole.indexOf("?") + 2, whole.indexOf("%0ABlockers"), whole.length - 1];
    for (const cut of [...cuts.map((end) => whole.slice(0, end)), "#magic/duel?a=2%2F2&b=1%2"]) {
      await arrive(page, cut);
      assert.match(await page.locator(".verdict").textContent(), /This link is cut off/, cut);
    }
    await assertUsable(page);
    await buttonNamed(page, "Go on without it").click();
    await assertText(page.locator(".verdict"), /The attacker dies/);
    await arrive(page, whole.slice(0, whole.indexOf("%0ABlockers")));
    await buttonNamed(page, "Open what is left").click();
    await assertText(page.locator(".verdict"), /falls to 5/);
    for (const tail of ["&keep-life=3", ".", ").", "%E2%80%9D"]) {
      await arrive(page, whole + tail);
      await assertText(page.locator(".verdict"), /The defender loses/);
    }
  });

  once("a question too long for a link is kept, and its link says so", "#magic", async (page) => {
    const board = `Attackers\n${`# ${"a ".repeat(400)}\n`.repeat(260)}9/9`;
    await typeAndThen(page.locator("main textarea"), board, "pokemon");
    await openTab(page, "Magic");
    await assertText(page.locator(".verdict"), /falls to 11/);
    await page.reload();
    await assertText(page.locator(".verdict"), /falls to 11/);
    await buttonNamed(page, "Copy link").click();
    await assertText(page.locator("#tools"), /Too long for a link/);
    await page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())");
    await page.reload();
    await assertText(page.getByRole("alert"), /too long for a link/);
  });
});
