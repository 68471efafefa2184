// Starting and ending the programs that a browser needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { scratchFolder } from "../support.mjs";

/** An environment with a home of its own, and none of the user's display, bus or proxies. */
export function apart(more = {}) {
  const home = scratchFolder();
  return { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home, ...more };
}

/** Starts a program. Gives the first group of `ready` once that is printed, and a way to end it. */
export async function start(program, words, env, ready) {
  const child = spawn(program, words, { env, stdio: ["ignore", "pipe", "pipe"] });
  const kill = () => child.kill();
  process.on("exit", kill);
  await once(child, "spawn");
  const ended = once(child, "exit");
  let printed = "";
  const said = await new Promise((resolve, reject) => {
    const hear = (text) => {
      const found = ready.exec((printed += text));
      if (found) resolve(found[1]);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    ended.then(() => reject(new Error(`${program} ended early:\n${printed}`)));
  });
  return { said, end: () => (kill(), ended) };
}

/** The WebDriver actions for one click or tap, which are the same in both protocols. */
export function pointerActions(pointerType, { x, y }) {
  const actions = [
    { type: "pointerMove", x, y, duration: 0 },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return [{ type: "pointer", id: pointerType, parameters: { pointerType }, actions }];
}

export function keyActions(text) {
  const actions = [...text].flatMap((value) => [
    { type: "keyDown", value },
    { type: "keyUp", value },
  ]);
  return [{ type: "key", id: "keyboard", actions }];
}
