// The review's findings on random boards of creatures with no keywords, beside a twin that tries
// every attack and block.
import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../../bench/measure.mjs";
import { Game, OPENING } from "../../tools/arena-log/game.mjs";
import { nativeAnswer, scratchFile } from "../../web/tests/support.mjs";

const GAMES = 600 * Number(process.env.ARBITRO_TEST_EFFORT ?? 1);

/** Every list of `length` numbers below `bound`. */
const lists = (length, bound) =>
  length === 0
    ? [[]]
    : lists(length - 1, bound).flatMap((list) =>
        Array.from({ length: bound }, (_, last) => [...list, last]),
      );

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** `blocks` has each blocker's attacker, from 1, or 0. */
const damageThrough = (attackers, blocks) =>
  sum(attackers.filter((_, at) => !blocks.includes(at + 1)).map(([power]) => power));

const leastDamage = (attackers, blockers) =>
  Math.min(
    ...lists(blockers.length, attackers.length + 1).map((blocks) =>
      damageThrough(attackers, blocks),
    ),
  );

/** The attackers that die, by their numbers. */
const killed = (attackers, blockers, blocks) =>
  attackers.flatMap(([, toughness], at) =>
    sum(blockers.filter((_, place) => blocks[place] === at + 1).map(([power]) => power)) >=
    toughness
      ? [at + 1]
      : [],
  );

function playRandomly(seed) {
  const below = seeded(seed);
  const side = () => Array.from({ length: 1 + below(3) }, () => [1 + below(4), 1 + below(5)]);
  const [own, blockers, active, life] = [side(), side(), 1 + below(2), 1 + below(8)];
  const game = new Game({ match: `m${seed}`, life: active === 1 ? [50, life] : [life, 50] });
  const ownIds = own.map((size) => game.put(active, { size }));
  const blockerIds = blockers.map((size) => game.put(3 - active, { size }));
  const sent = own.map((_, at) => at).filter(() => active === 2 || below(3) > 0);
  const blocks = blockers.map(() => below(sent.length + 1));
  game.turn(active, {
    attack: sent.map((at) => ownIds[at]),
    blocks: blocks.flatMap((target, at) =>
      target ? [[blockerIds[at], ownIds[sent[target - 1]]]] : [],
    ),
  });
  const wasLethal = game.isOver;
  if (!wasLethal) game.turn(3 - active);
  if (!wasLethal) game.end(1);
  return {
    game,
    own,
    blockers,
    active,
    life,
    attackers: sent.map((at) => own[at]),
    blocks,
    wasLethal,
  };
}

function decisiveFinding({ own, blockers, active, life, attackers, wasLethal }) {
  if (active === 2)
    return wasLethal && leastDamage(attackers, blockers) < life ? "losing-block" : null;
  const missed =
    !wasLethal && leastDamage(own, blockers) >= life && leastDamage(attackers, blockers) < life;
  return missed ? "missed-lethal" : null;
}

function assertNeedless({ own, blockers, active, attackers, blocks }, instead, combat) {
  const lost = (active === 1 ? combat.attackers : combat.blockers).filter(({ lost }) => lost);
  const chosen = instead.attackers.map((number) => own[number - 1]);
  const answers = instead.blocks.map((number) => instead.attackers.indexOf(number) + 1);
  const extra = damageThrough(chosen, answers) - damageThrough(attackers, blocks);
  const [kills, killedBefore] = [
    killed(chosen, blockers, answers),
    killed(attackers, blockers, blocks),
  ];
  assert.ok(lost.length > 0);
  if (active === 1) assert.ok(extra >= 0 && kills.length < lost.length);
  else assert.ok(extra <= 0 && kills.length >= killedBefore.length);
}

test("the findings are those of the twin", () => {
  const played = Array.from({ length: GAMES }, (_, seed) => playRandomly(seed));
  const log = scratchFile("log", OPENING + played.map(({ game }) => game.text).join(""));
  const counts = { "losing-block": 0, "missed-lethal": 0, "needless-loss": 0, null: 0 };
  nativeAnswer("magic", "log", log).games.forEach(({ combats, decisions }, at) => {
    const [{ finding, instead, board }] = decisions;
    counts[finding]++;
    assert.equal(finding === "needless-loss" ? null : finding, decisiveFinding(played[at]), board);
    if (finding === "needless-loss") assertNeedless(played[at], instead, combats[0]);
    for (const { referee, boards } of combats) assert.equal(referee, "agrees", boards.damage);
  });
  assert.equal(sum(Object.values(counts)), GAMES);
  for (const count of Object.values(counts)) assert.ok(count > GAMES / 50, JSON.stringify(counts));
});
