// Reading Arena's log, beside a Node script that only parses each event's JSON. The games are made up,
// and the log is nothing but their events, which cost the most to read.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  duration,
  earlier,
  measureOne,
  medianOf,
  report,
  root,
  scratch,
  sized,
  timed,
} from "./measure.mjs";

const example = readFileSync(join(root, "examples/arena.log"));
const copies = sized(2000);
const folder = scratch();
const path = join(folder, "Player.log");
writeFileSync(path, Buffer.concat(Array.from({ length: copies }, () => example)));
const megabytes = (copies * example.length) / 1e6;
const env = { ...process.env, XDG_DATA_HOME: folder };

/** @param {string} job @param {string[]} options */
const timeOf = (job, options) =>
  measureOne(job, 3, ({ arbitro }) => {
    const { seconds, output } = timed(arbitro, ["magic", "log", path, ...options], { env });
    assert.ok(output.includes(`Game ${2 * copies} `));
    return seconds;
  });

const job = `${megabytes.toFixed(0)} MB, ${2 * copies} games`;
const reading = await timeOf(job, ["--no-review"]);
const reviewing = await timeOf(`${job}, with the review`, []);
if (!earlier) {
  const peer = join(root, "bench/peers/magic-log.mjs");
  report(
    job,
    reading,
    "Node, parsing alone",
    medianOf(3, () => timed(process.execPath, [peer, path]).seconds),
  );
  console.log(
    `${(megabytes / reading).toFixed(0)} MB a second; with the review: ${duration(reviewing)}`,
  );
}
