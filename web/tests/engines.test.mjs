// Each view's main job, in three browser engines, with the page opened from a file and from a server.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { screens } from "./browser.mjs";
import { cardServer, pageAsking } from "./card-server.mjs";
import { chromium } from "./engines/chromium.mjs";
import { firefox } from "./engines/firefox.mjs";
import { Visitor } from "./engines/visitor.mjs";
import { webkit } from "./engines/webkit.mjs";
import { native, nativeAnswer, scratchFile } from "./support.mjs";

const button = (name) => ["button", new RegExp(`^${name}$`)];
const keyed = (key) => `[data-key="${key}"]`;
const linkTo = (path, query) => `#${path}?${new URLSearchParams(query)}`;

async function openView(user, path) {
  await user.press(keyed(path));
  await user.sees(`${keyed(path)}[aria-current]`);
}

async function magic(user) {
  await user.arrive(linkTo("magic/combat", { board: "Attackers\n3/3\n2/2\nBlockers\n4/4" }));
  await user.sees(".verdict", /falls to 15/);
  await user.press(keyed("blocker 1"));
  await user.press(keyed("attacker 2"));
  await user.sees(".verdict", /falls to 17/);
  await user.press(button("Best block"));
  await user.sees(".advice", /About \d+% to win/);
  await user.sees(".verdict", /falls to 18/);

  await user.press('[aria-label="Add blocker"]');
  await user.type(/^Card name/, "serra a");
  await user.press(["[role=option]", /Serra Angel/]);
  await user.sees(".preview", /Serra Angel.*flying/);
  await user.press(["dialog button", /^Add$/]);
  await user.sees(keyed("blocker 2"), /Serra Angel/);
  await user.assertFits();

  await openView(user, "magic/duel");
  await user.sees(".verdict", /The attacker dies/);
  await user.type(/^Blocker$/, "4/4");
  await user.sees(".verdict", /Both die/);
}

/** Forty creatures a side, all different, which no search proves soon. */
const hardBoard = ["Attackers", "Blockers: life 150"].flatMap((heading, side) => [
  heading,
  ...Array.from(
    { length: 40 },
    (_, n) => `${1 + (n % 7)}/${1 + ((n * 5 + side) % 9)} worth ${3 + ((n * 7) % 23)}`,
  ),
]);

async function cancel(user) {
  await user.arrive(linkTo("magic/combat", { board: hardBoard.join("\n") }));
  // From inside the page, or a slow test could let the search end first.
  await user.value(`new MutationObserver(() => {
    document.querySelector('progress[aria-label="Finding the best attack"] + button')?.click();
  }).observe(document.body, { childList: true, subtree: true })`);
  await user.press(button("Best attack"));
  await user.sees(".result", /Cancelled/);
  await openView(user, "pokemon");
  await openView(user, "pokemon/build");
  await user.sees(".badge", /Proven best/);
}

async function cardFile(user) {
  const drake = { name: "Fen Drake", type_line: "Creature — Drake", power: "3", toughness: "2" };
  // Stored, not squeezed, so that the worker needs several of the file's ranges.
  const packed = gzipSync(`[${" ".repeat(2_500_000)}${JSON.stringify(drake)}]`, { level: 0 });
  await user.arrive("#magic/cards?name=Fen+Drake");
  await user.sees(".refusal", /Fen Drake/);
  await user.choose(scratchFile("oracle.json.gz", packed));
  await user.sees(".verdict", /Fen Drake/);
  await user.choose(scratchFile("cut.json.gz", packed.subarray(0, 1_500_000)));
  await user.sees(".refusal", /cut off/);

  await user.reload();
  await user.sees(".known-cards", /1 creature from oracle.json.gz/);
  await user.sees(".verdict", /Fen Drake/);
}

async function cardDownload(user) {
  await user.arrive("#magic/cards?name=Fen+Drake");
  await user.sees(".refusal", /Fen Drake/);
  await user.press(button("Download the cards"));
  await user.sees(".verdict", /Fen Drake/);
  await user.reload();
  await user.sees(".known-cards", /1 creature from Scryfall/);
}

async function pokemon(user) {
  await user.arrive("#pokemon/duel");
  await user.sees(".verdict", /Charizard wins/);
  await user.type(/^First Pokémon$/, "blasto");
  await user.press(["[role=option]", /Blastoise/]);
  await user.sees(".verdict", /Blastoise wins/);
  const link = await user.value("location.hash");

  await openView(user, "pokemon/weaknesses");
  await user.sees(".verdict", /Heatran takes ×4 from ground/);
  await openView(user, "pokemon/chart");
  assert.equal((await user.sees("main tbody tr")).length, 18);
  await openView(user, "pokemon/team");
  await user.choose(scratchFile("team.txt", "Pelipper\n- Surf\n"));
  await user.sees(".member h3", /^Pelipper$/);
  await user.assertFits();

  await openView(user, "pokemon/damage");
  await user.sees(".support", /Weavile moves first/);
  await user.press(button("Trick Room"));
  await user.sees(".support", /Dragonite moves first/);
  await user.assertFits();
  await openView(user, "pokemon/spread");
  await user.sees(".verdict", /468 EVs/);
  await openView(user, "pokemon/speed");
  await user.sees(".verdict", /Speed of 333/);
  await openView(user, "pokemon/grid");
  await user.sees(".race", /Deals Hydro Pump/);
  await user.assertFits();

  await user.follow("#pokemon/rank?gen=classic");
  await user.sees(".verdict", /Slowpoke and Slowbro beat the most/);
  await user.arrive(link);
  await user.sees(".verdict", /Blastoise wins/);
}

async function briscola(user) {
  await user.arrive("#briscola/review");
  await user.sees(".verdict", /Anna/);
  await user.sees("[role=img][aria-label^='By trick']");
  await user.assertFits();
  await openView(user, "briscola/score");
  await user.type(/^Cards of round one$/, "Ah 3h");
  await user.sees(".verdict", /^21 points/);
  await user.press(["button", /king of swords/]);
  await user.sees(".verdict", /^25 points/);
}

async function trick(user, engine) {
  const record = native(["briscola", "deal", "--seed", "5"]).stdout;
  const afterTrick = '.felt[data-turn="yours"]:is([data-played="2"], [data-played="3"])';
  const hand = () => user.sees(".hand.yours button .spoken");
  await engine.resize(screens.phone.viewport);
  await user.arrive(linkTo("briscola/play", { game: btoa(record), level: "easy" }));
  await user.sees('.felt[data-turn="yours"]');
  const [played, ...kept] = await hand();
  await user.press(".hand.yours button", "touch");
  await user.sees(afterTrick);
  assert.deepEqual(await user.value("seen.clicks"), [engine.tapsAs]);
  const held = await hand();
  assert.deepEqual(held.slice(1), kept);
  assert.notEqual(held[0], played);
  await user.assertFits();

  const saved = scratchFile("game", await user.value("localStorage['arbitro.briscola.game']"));
  assert.equal(nativeAnswer("briscola", "replay", saved).tricks.length, 1);
  await user.follow("#briscola/play");
  await user.sees(afterTrick);
  assert.deepEqual((await hand()).sort(), held.sort());
}

const journeys = {
  "Magic: blocks, the best block, a new creature and a duel": magic,
  "a search is cancelled, and the next one runs": cancel,
  "a card file is read, and outlasts a damaged one and a reload": cardFile,
  "the cards are downloaded, and outlast a reload": cardDownload,
  "Pokémon: the views, a team's file and a link": pokemon,
  "Briscola: a review and the scorer": briscola,
  "Briscola: a trick by touch, which is still there at the next visit": trick,
};

async function serve(page, later) {
  const server = createServer((_, reply) =>
    reply.writeHead(200, { "content-type": "text/html" }).end(page),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  later(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/arbitro.html`;
}

const places = {
  "from a file": (page) => pathToFileURL(scratchFile("arbitro.html", page)).href,
  served: serve,
};

function inEngine(name, start) {
  const endings = [];
  const later = (end) => endings.unshift(end);
  let starting;
  after(async () => {
    for (const end of endings) await Promise.allSettled([end()]);
  });
  for (const [place, addressOf] of Object.entries(places)) {
    for (const [title, steps] of Object.entries(journeys)) {
      test(`${title} (${name}, ${place})`, async (context) => {
        const engine = await (starting ??= start(later));
        await engine.resize(screens.desktop.viewport);
        const page = pageAsking(await cardServer(context));
        const user = new Visitor(engine, await addressOf(page, later));
        await steps(user, engine);
        await user.assertSound();
      });
    }
  }
}

// Side by side, since each spends much of its time waiting.
describe("the page in each engine", { concurrency: true }, () => {
  const engines = { Chromium: chromium, Firefox: firefox, WebKit: webkit };
  for (const [name, start] of Object.entries(engines)) {
    describe(name, { concurrency: 1 }, () => inEngine(name, start));
  }
});
