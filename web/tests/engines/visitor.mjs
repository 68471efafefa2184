// One user of the page, in any engine. A target is a CSS selector, or [selector, pattern of text].
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { patienceMs } from "../browser.mjs";

/** The functions down to `Visitor` run in the page. */
function matches(selector, pattern) {
  const all = [...document.querySelectorAll(selector)];
  return all.filter(({ textContent }) => pattern.test(textContent));
}

/** Where a press reaches the target, once the page is at rest. */
function pointOn(elements) {
  const element = elements.find((each) => each.getClientRects().length > 0);
  const ending = ({ effect, playState }) =>
    playState === "running" && effect.getComputedTiming().endTime < Infinity;
  if (!element || document.getAnimations().some(ending)) return null;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}

function watch() {
  const seen = (window.seen = { faults: [], clicks: [] });
  addEventListener("error", ({ message }) => seen.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => seen.faults.push(blockedURI));
  let pointer;
  addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType), true);
  addEventListener("click", ({ isTrusted }) => isTrusted && seen.clicks.push(pointer), true);
}

function forget() {
  localStorage.clear();
  sessionStorage.clear();
  indexedDB.deleteDatabase("arbitro"); // later openings wait for this
}

const partsOf = (target) => (typeof target === "string" ? [target, /^/] : target);

function found(target) {
  const [selector, pattern] = partsOf(target);
  return `(${matches})(${JSON.stringify(selector)}, ${pattern})`;
}

const idle = '!document.querySelector("[data-busy]")';

/** The page ignores the second of two presses that are closer than this. */
const doubleTap = { ms: 500, pixels: 30 };

export class Visitor {
  #engine;
  #address;
  #pressed = { x: Infinity, y: Infinity };

  constructor(engine, address) {
    this.#engine = engine;
    this.#address = address;
  }

  /** The value of an expression in the page. */
  async value(code) {
    return JSON.parse(await this.#engine.evaluate(`JSON.stringify((${code}) ?? null)`));
  }

  async #until(code, failure) {
    for (const end = Date.now() + patienceMs; Date.now() < end; await pause(25)) {
      const value = await this.value(code);
      if (value) return value;
    }
    assert.fail(`${failure}. The page says:\n${await this.value("document.body.innerText")}`);
  }

  async #load(navigate) {
    await this.assertSound();
    await navigate();
    await this.value(`(${watch})()`);
  }

  /** Loads the page anew, as a link from elsewhere does. */
  follow(fragment) {
    return this.#load(async () => {
      await this.#engine.goto("about:blank");
      await this.#engine.goto(this.#address + fragment);
    });
  }

  /** The same, with nothing left of earlier visits. */
  async arrive(fragment) {
    await this.value("void delete window.seen");
    await this.follow("#pokemon/chart");
    await this.settled();
    await this.value(`(${forget})()`);
    await this.follow(fragment);
  }

  reload() {
    return this.#load(() => this.#engine.reload());
  }

  settled() {
    return this.#until(idle, "the page stays busy");
  }

  /** Waits until the page is idle with the target in it, and gives the text of each match. */
  sees(...target) {
    const texts = `${found([target[0], target[1] ?? /^/])}.map((each) => each.textContent)`;
    return this.#until(`${idle} && ((all) => all.length && all)(${texts})`, `no ${target}`);
  }

  async press(target, pointer = "mouse") {
    const aim = `${idle} && (${pointOn})(${found(target)})`;
    const failure = `${target} cannot be pressed`;
    let point = await this.#until(aim, failure);
    if (Math.hypot(point.x - this.#pressed.x, point.y - this.#pressed.y) < doubleTap.pixels) {
      await pause(doubleTap.ms);
      point = await this.#until(aim, failure);
    }
    this.#pressed = point;
    const before = await this.value("seen.clicks.length");
    await this.#engine.press(pointer, point);
    await this.#until(`seen.clicks.length > ${before}`, `${target} got no click`);
  }

  /** Types over the text of the field whose label fits. */
  async type(label, text) {
    const field = `${found(["label", label])}[0]?.control`;
    await this.#until(`${idle} && !!${field}`, `no field ${label}`);
    await this.value(`((field) => (field.focus(), field.select()))(${field})`);
    await this.#engine.type(text);
    await this.#until(`${field}?.value === ${JSON.stringify(text)}`, `${label} lacks "${text}"`);
  }

  /** Gives a file to the view's file chooser. */
  async choose(path) {
    await this.sees("input[type=file]");
    await this.#engine.setFile("input[type=file]", path);
  }

  /** Fails if the page has thrown an exception, or tried to make a request. */
  async assertSound() {
    assert.deepEqual(await this.value("window.seen?.faults ?? []"), []);
  }

  /** Fails if the page scrolls sideways. */
  async assertFits() {
    await this.settled();
    const page = "document.documentElement";
    assert.equal(await this.value(`${page}.scrollWidth - ${page}.clientWidth`), 0);
  }
}
