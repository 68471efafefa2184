// Firefox, through the WebDriver BiDi server that is built into it.
import { EventEmitter, once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import BiDi from "selenium-webdriver/bidi/index.js";
import { patienceMs } from "../browser.mjs";
import { scratchFolder } from "../support.mjs";
import { apart, keyActions, pointerActions, start } from "./programs.mjs";

/** Under remote control Firefox drops most of its background traffic. These stop the rest. */
const preferences = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.startup.page": 0,
  "browser.newtab.preload": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.w3c_touch_events.enabled": 1,
};

function newProfile() {
  const folder = scratchFolder();
  const line = (pair) => `user_pref(${pair.map((part) => JSON.stringify(part)).join(", ")});\n`;
  writeFileSync(join(folder, "user.js"), Object.entries(preferences).map(line).join(""));
  return folder;
}

/** The client's own `send` gives up after 30 seconds, which Firefox can need on a busy machine. */
function sender(socket) {
  const replies = new EventEmitter();
  let sent = 0;
  socket.on("message", (text) => {
    const reply = JSON.parse(text);
    replies.emit(String(reply.id), reply);
  });
  return async (method, params) => {
    const id = ++sent;
    socket.send(JSON.stringify({ id, method, params }));
    const signal = AbortSignal.timeout(patienceMs);
    const [{ result, error, message }] = await once(replies, String(id), { signal });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  };
}

export async function firefox(later) {
  const program = await start(
    process.env.FIREFOX ?? "firefox-esr",
    ["--headless", "--no-remote", "--profile", newProfile(), "--remote-debugging-port=0"],
    apart({ MOZ_CRASHREPORTER_DISABLE: "1" }),
    /WebDriver BiDi listening on (\S+)\n/,
  );
  later(program.end);
  const connection = new BiDi(`${program.said}/session`);
  await connection.waitForConnection();
  later(() => connection.close());
  const send = sender(connection.socket);

  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;

  async function remoteValue(expression) {
    const question = { expression, target: { context }, awaitPromise: true };
    const { result, exceptionDetails } = await send("script.evaluate", question);
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result;
  }
  const perform = (actions) => send("input.performActions", { context, actions });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    evaluate: async (code) => (await remoteValue(code)).value,
    resize: (viewport) => send("browsingContext.setViewport", { context, viewport }),
    tapsAs: "touch",
    press: (pointer, point) => perform(pointerActions(pointer, point)),
    type: (text) => perform(keyActions(text)),
    async setFile(selector, path) {
      const { sharedId } = await remoteValue(`document.querySelector(${JSON.stringify(selector)})`);
      await send("input.setFiles", { context, element: { sharedId }, files: [path] });
    },
  };
}
