// WebKitGTK, through its WebDriver server. It has no headless mode, so it gets a display of its own.
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { Command, Name } from "selenium-webdriver/lib/command.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { patienceMs } from "../browser.mjs";
import { apart, keyActions, pointerActions, start } from "./programs.mjs";

export async function webkit(later) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"];
  const display = await start("Xvfb", screen, apart(), /^(\d+)\n/m);
  later(display.end);

  const env = apart({
    DISPLAY: `:${display.said}`,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  });
  const port = await findFreePort("127.0.0.1");
  const args = ["--host=127.0.0.1", `--port=${port}`];
  const server = new DriverService("WebKitWebDriver", { hostname: "127.0.0.1", port, args, env });
  later(() => server.kill());

  const timeouts = { script: patienceMs, pageLoad: patienceMs };
  const client = new HttpClient(await server.start(patienceMs));
  const driver = WebDriver.createSession(new Executor(client), new Capabilities({ timeouts }));
  await driver.getSession();
  later(() => driver.quit());

  const perform = (actions) =>
    driver.execute(new Command(Name.ACTIONS).setParameter("actions", actions));
  return {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (code) => driver.executeScript(`return ${code}`),
    resize: (size) => driver.manage().window().setRect(size),
    tapsAs: "mouse", // WebKitGTK has no touch to give, and its driver clicks instead
    press: (pointer, point) => perform(pointerActions(pointer, point)),
    type: (text) => perform(keyActions(text)),
    setFile: (selector, path) => driver.findElement(By.css(selector)).sendKeys(path),
  };
}
