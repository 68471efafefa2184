// Scryfall and MTGJSON as the tests know them: a server on loopback, and a page that asks it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { built } from "./support.mjs";

const drake = { name: "Fen Drake", type_line: "Creature — Drake", power: "3", toughness: "2" };
export const cardFile = gzipSync(`${JSON.stringify(drake)}\n`);

export const sending =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(body);

/** Promises the whole card file and sends half. `then` may do more with the response. */
export const sendingHalf = (then) => (response) => {
  response.writeHead(200, { "Content-Length": cardFile.length });
  response.write(cardFile.subarray(0, cardFile.length / 2), () => then(response));
};

/**
 * Serves until the test ends. `replies` has a function for each path, which a test may replace, and
 * `requests` is what has been asked.
 */
export async function cardServer(context) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    response.setHeader("Access-Control-Allow-Origin", "*");
    (replies[request.url] ?? sending("", 404))(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    server.closeAllConnections();
    server.close();
  });
  const site = `http://127.0.0.1:${server.address().port}`;
  const replies = {
    "/bulk": sending(JSON.stringify({ jsonl_download_uri: `${site}/moved` })),
    "/moved": sending("", 302, { Location: "/cards.gz" }),
    "/cards.gz": sending(cardFile),
    "/cards.gz.sha256": sending(createHash("sha256").update(cardFile).digest("hex")),
  };
  /** The paths that were asked for since the last call. */
  const asked = () => requests.splice(0).map(({ url }) => url);
  return { site, url: `${site}/bulk`, replies, requests, asked };
}

/** The built page, with its source of cards and its policy changed to that server alone. */
export function pageAsking({ site, url }) {
  const page = readFileSync(join(built, "arbitro.html"), "utf8");
  const [source, policy] = [/(?<=name="card-source" content=")[^"]*/, /(?<=connect-src )[^;]*/];
  assert.match(page, source);
  assert.match(page, policy);
  return page.replace(source, url).replace(policy, site);
}
