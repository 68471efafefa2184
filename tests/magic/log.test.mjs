// `magic log`, on made-up games.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ABILITY, ACCOUNT, Game } from "../../tools/arena-log/game.mjs";
import { load, native, nativeAnswer, root, scratchFile } from "../../web/tests/support.mjs";
import {
  ask,
  firstVerdict,
  heldBack,
  intoBlocker,
  lasting,
  offer,
  OPPONENT,
  reviewed,
  UNKNOWN,
  verdictOf,
  withCards,
  YOU,
} from "./log-support.mjs";

const example = readFileSync(join(root, "examples/arena.log"), "utf8");

test("a turn with no attack can miss a lethal one", () => {
  const { combats, decisions } = reviewed(heldBack());
  assert.deepEqual(combats, []);
  assert.deepEqual(verdictOf(decisions[0]), ["missed-lethal", true]);
  assert.deepEqual(decisions[0].instead.attackers, [1, 2]);
});

const excused = {
  "unknown-ability": (game) => game.put(OPPONENT, { abilities: [UNKNOWN] }),
  "open-mana": (game) => [game.land(OPPONENT), game.draw(OPPONENT)],
  "unknown-effect": (game, wall) =>
    game.send({
      persistentAnnotations: [lasting(1, "Qualification", 7, [wall], { grpid: UNKNOWN })],
    }),
};
for (const [kind, prepare] of Object.entries(excused)) {
  test(`with the excuse ${kind} it is no mistake`, () => {
    assert.deepEqual(firstVerdict(heldBack(prepare)), ["missed-lethal", false, kind]);
  });
}

test("mana with no card, a card with no mana, and one's own trick excuse no missed win", () => {
  for (const prepare of [
    (game) => game.land(OPPONENT),
    (game) => [game.land(OPPONENT, true), game.draw(OPPONENT)],
    (game) => [game.land(YOU), game.draw(YOU)],
  ])
    assert.deepEqual(firstVerdict(heldBack(prepare)), ["missed-lethal", true]);
});

test("an ability that the opponent can pay for is an excuse, and a dearer one is not", () => {
  for (const [count, mistake] of [
    [1, false],
    [2, true],
  ]) {
    const game = heldBack((game) => offer(game, OPPONENT, "Activate", game.land(OPPONENT), count));
    assert.equal(reviewed(game).decisions[0].mistake, mistake);
  }
});

test("a win that comes later in the turn was not missed", () => {
  const game = heldBack(undefined, (game) => ({ second: () => game.end(YOU) }));
  assert.deepEqual(firstVerdict(game), [null, false]);
});

test("a creature that Arena did not offer could not have attacked", () => {
  const game = heldBack((game, _, [first]) => {
    game.turn(OPPONENT);
    const send = game.send.bind(game);
    game.send = (more) => {
      send(more);
      if (
        game.lines.at(-1).includes("DeclareAttack") &&
        game.lines.at(-1).includes('"activePlayer":1')
      )
        game.say({ declareAttackersReq: { qualifiedAttackers: [{ attackerInstanceId: first }] } });
    };
  });
  const [decision] = reviewed(game).decisions;
  assert.equal(decision.finding, null);
  assert.deepEqual(decision.best.attackers, [1]);
});

test("an attacker that was only clicked did not attack", () => {
  const game = heldBack(undefined, (game, [first]) => ({
    main: () => game.change(first, { attackState: "AttackState_Declared" }),
  }));
  assert.deepEqual(reviewed(game).combats, []);
});

/** A 5/5 is let through at 5 life, though a chump block wins the race. */
function letThrough(prepare = () => {}, turn = () => ({})) {
  const game = new Game({ life: [5, 3] });
  const giant = game.put(OPPONENT, { size: [5, 5] });
  const blockers = [1, 3].map((power) => game.put(YOU, { size: [power, 1] }));
  prepare(game);
  game.turn(OPPONENT, { attack: [giant], ...turn(game, giant, blockers) });
  return game;
}

test("blocks that lose a game which could be held are a mistake", () => {
  assert.deepEqual(firstVerdict(letThrough()), ["losing-block", true]);
  const fearing = letThrough((game) => [game.land(OPPONENT), game.draw(OPPONENT)]);
  assert.deepEqual(firstVerdict(fearing), ["losing-block", true]);
  const hoping = letThrough((game) => [game.land(YOU), game.draw(YOU)]);
  assert.deepEqual(firstVerdict(hoping), ["losing-block", false, "own-trick"]);
});

test("but not if a trick then saved the game", () => {
  const game = letThrough(undefined, (game, giant) => ({
    afterBlocks: () => game.pump(YOU, giant, [-3, 0]),
  }));
  game.turn(YOU);
  assert.deepEqual(firstVerdict(game), [null, false, "own-trick"]);
});

test("nor if Arena allowed no block of that attacker", () => {
  const game = letThrough(undefined, (game) => ({
    afterAttack: () => game.say({ declareBlockersReq: {} }),
  }));
  const { combats, decisions } = reviewed(game);
  assert.match(combats[0].boards.blocks, /5\/5 can't be blocked/);
  assert.deepEqual(decisions, []);
});

test("a block that only puts off the end is not called a mistake", () => {
  const game = new Game({ life: [5, 20] });
  const giant = game.put(OPPONENT, { size: [5, 5] });
  game.put(YOU, { size: [1, 1] });
  game.turn(OPPONENT, { attack: [giant] });
  assert.deepEqual(firstVerdict(game), ["losing-block", false, "lost-anyway"]);
});

test("an attack that leaves the swing back lethal is picked out", () => {
  const game = new Game({ life: [3, 20] });
  const own = game.put(YOU, { size: [4, 4] });
  const other = game.put(OPPONENT, { size: [3, 3] });
  game.turn(YOU, { attack: [own] });
  game.turn(OPPONENT, { attack: [other] });
  assert.deepEqual(firstVerdict(game), ["losing-attack", true]);
});

test("a loss is needless only if the board foretold it, and it gained nothing", () => {
  assert.deepEqual(firstVerdict(intoBlocker([3, 3])), ["needless-loss", true]);
  assert.equal(firstVerdict(intoBlocker([2, 2]))[0], null);
  const ambushed = intoBlocker([1, 3], undefined, (game, blocker) => ({
    afterBlocks: () => game.pump(OPPONENT, blocker, [3, 3]),
  }));
  assert.equal(firstVerdict(ambushed)[0], null);
  const withSorcery = intoBlocker([3, 3], (game) => [
    game.land(YOU),
    game.draw(YOU, { types: ["Sorcery"] }),
  ]);
  assert.deepEqual(firstVerdict(withSorcery), ["needless-loss", false, "own-trick"]);
});

test("a chump block is needless only if a wall could have made it", () => {
  for (const [toughness, finding] of [
    [5, "needless-loss"],
    [1, null],
  ]) {
    const game = new Game();
    const giant = game.put(OPPONENT, { size: [4, 4] });
    const chump = game.put(YOU, { size: [1, 1] });
    game.put(YOU, { size: [0, toughness] });
    game.turn(OPPONENT, { attack: [giant], blocks: [[chump, giant]] });
    assert.equal(firstVerdict(game)[0], finding);
  }
});

/** What `magic board` makes of one of the first combat's boards. */
function boardOf(game, step, cards) {
  const text = reviewed(game, ...cards).combats[0].boards[step];
  return { text, ...nativeAnswer("magic", "board", scratchFile("board", text), ...cards) };
}

test("static abilities, counters, attachments and pumps are each applied once", () => {
  const cards = withCards(
    [
      11,
      "Test Lord",
      "Creature — Elf",
      "Other creatures you control get +1/+1 and have flying.",
      "2",
      "2",
    ],
    [12, "Test Cub", "Creature — Bear", "", "1", "1"],
    [13, "Test Blade", "Artifact — Equipment", "Equipped creature gets +2/+0."],
  );
  const game = new Game();
  game.put(YOU, { size: [2, 2], printing: 11, abilities: [UNKNOWN] });
  const cub = game.put(YOU, { size: [5, 3], printing: 12, abilities: [ABILITY.flying] });
  const nameless = game.put(YOU, { size: [2, 2], abilities: [ABILITY.flying] });
  const blade = game.put(YOU, { types: ["Artifact"], printing: 13, abilities: [UNKNOWN] });
  game.send({
    persistentAnnotations: [
      lasting(1, "Attachment", blade, [cub]),
      lasting(2, "Counter", 9, [cub], { count: 1, counter_type: 1 }),
    ],
  });
  game.turn(YOU, { main: () => game.pump(YOU, cub, [3, 3]), attack: [cub, nameless] });
  const { text, attacker, reliable } = boardOf(game, "attack", cards);
  assert.match(
    text,
    /^ {2}Test Cub, 1 \+1\/\+1 counter, \+3\/\+3 until end of turn, with Test Blade\n {2}1\/1\n/m,
  );
  assert.deepEqual(
    attacker.creatures.map(({ power, toughness, keywords }) => `${power}/${toughness} ${keywords}`),
    ["2/2 ", "8/6 flying", "2/2 flying"],
  );
  assert.ok(reliable);
});

test("nor is a bonus for attacking, or a trigger that has resolved", () => {
  const cards = withCards(
    [11, "Test Banner", "Enchantment", "Attacking creatures you control get +1/+0."],
    [
      12,
      "Test Coach",
      "Creature — Elf",
      "At the beginning of combat on your turn, put a +1/+1 counter on this creature.",
      "1",
      "1",
    ],
  );
  const game = new Game();
  game.put(YOU, { printing: 11, abilities: [UNKNOWN] });
  const coach = game.put(YOU, { size: [2, 2], printing: 12, abilities: [UNKNOWN] });
  game.send({
    persistentAnnotations: [lasting(1, "Counter", 9, [coach], { count: 1, counter_type: 1 })],
  });
  game.turn(YOU, {
    attack: [coach],
    afterAttack: () => game.change(coach, { power: { value: 3 } }),
  });
  const [combat] = reviewed(game, ...cards).combats;
  assert.equal(combat.defender_life, 17);
  for (const text of Object.values(combat.boards))
    assert.equal(
      nativeAnswer("magic", "combat", scratchFile("board", text), ...cards).defender_life,
      17,
      text,
    );
});

test("a card that has lost a keyword goes by the log", () => {
  const cards = withCards([11, "Test Hawk", "Creature — Bird", "Flying", "1", "1"]);
  const game = new Game();
  game.turn(YOU, { attack: [game.put(YOU, { size: [1, 1], printing: 11 })] });
  const { text, attacker } = boardOf(game, "attack", cards);
  assert.match(text, /1\/1 {2}# Test Hawk/);
  assert.deepEqual(attacker.creatures[0].keywords, []);
});

test("an instant in one's own hand can make an attack lethal", () => {
  const cards = withCards(
    [11, "Test Growth", "Instant", "Target creature gets +3/+3 until end of turn."],
    [12, "Test Cub", "Creature", "", "1", "1"],
  );
  const game = new Game({ life: [20, 5] });
  game.put(YOU, { size: [2, 2] });
  game.land(YOU);
  game.draw(YOU, { types: ["Instant"], printing: 11 });
  game.turn(YOU);
  const [decision] = reviewed(game, ...cards).decisions;
  assert.deepEqual(verdictOf(decision), ["missed-lethal", true]);
  assert.equal(decision.instead.text, "attack with 2/2, and play Test Growth");
});

test("the referee says when sizes and keywords do not account for the damage", () => {
  const game = new Game();
  const attack = [game.put(YOU, { size: [2, 2] })];
  game.turn(YOU, { attack });
  game.turn(YOU, { attack, afterBlocks: () => game.life[1]-- });
  assert.deepEqual(
    reviewed(game).combats.map(({ referee }) => referee),
    ["agrees", "differs"],
  );
});

test("a stale board is skipped until a full state comes", () => {
  const losses = {
    summarized: (game) => game.summarize(),
    missing: (game) => [game.send(), game.lines.splice(-2)],
    broken: (game) => [game.send(), game.lines.push(game.lines.pop().slice(0, -30))],
  };
  for (const lose of Object.values(losses)) {
    const game = heldBack(lose);
    game.turn(YOU, { attack: [game.battlefield[0]] });
    game.sendAll();
    game.turn(OPPONENT);
    game.turn(YOU);
    const { stale_turns, combats, decisions } = reviewed(game);
    assert.deepEqual(stale_turns, [1, 2, 3]);
    assert.deepEqual(
      combats.map(({ stale, boards }) => [stale, boards]),
      [[true, {}]],
    );
    assert.deepEqual(
      decisions.map(({ turn }) => turn),
      [5],
    );
    assert.match(
      native(["magic", "log", "-"], { input: game.text }).stdout,
      /Skipped: .* stale in turns 1 to 3/,
    );
  }
});

test("the second seat is the player's if the log is written for it", () => {
  const game = new Game({ seat: 2, life: [2, 20] });
  game.turn(2, { attack: [game.put(2, { size: [2, 2] })] });
  const { result, life, combats } = reviewed(game);
  assert.deepEqual(
    [result, life.at(-1), combats[0].attacker],
    ["won", { turn: 1, player: 20, opponent: 0 }, "player"],
  );
});

test("a log reads the same however it is stored", () => {
  const clean = ask(example);
  const padded = example.replace('{"timestamp"', `{"padding":"${"x".repeat(3 << 20)}","timestamp"`);
  const sorted = example.replace(/^\{.*/gm, (line) =>
    JSON.stringify(JSON.parse(line), (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    ),
  );
  assert.equal(clean.games.length, 2);
  for (const stored of [
    gzipSync(example),
    example.replaceAll("\n", "\r\n"),
    Buffer.from(`\uFEFF${example}`, "utf16le"),
    Buffer.concat([Buffer.alloc(3 << 20, 0xe9), Buffer.from(`\n${example}`)]),
    padded,
    sorted,
  ])
    assert.deepEqual(ask(stored), clean);
  assert.equal(ask(example + example).games.length, 4);
});

test("a log that is cut off gives its whole games", () => {
  const [first] = ask(example).games;
  const cut = example.slice(0, -5000);
  assert.deepEqual(ask(cut).games, [first]);
  assert.deepEqual(
    ask(cut).warnings.map(({ code }) => code),
    ["game-unfinished"],
  );
  assert.deepEqual(
    ask(cut, "--unfinished").games.map(({ result }) => result),
    ["lost", null],
  );
  const zipped = ask(gzipSync(example).subarray(0, -200));
  assert.deepEqual([zipped.games, zipped.warnings[0].code], [[first], "log-cut-off"]);
});

test("no id of an account or a match is shown", () => {
  const broken = example.replace('{"timestamp"', `{"${ACCOUNT}" ${ACCOUNT}`);
  for (const input of [example, broken, `${ACCOUNT}\n`]) {
    for (const words of [["--explain"], ["--json"]]) {
      const { stdout, stderr } = native(["magic", "log", "-", ...words], { input });
      assert.ok(stdout || stderr);
      assert.doesNotMatch(stdout + stderr, new RegExp(`${ACCOUNT}|5ecre7`));
    }
  }
});

test("the package reads a log as a stream, or whole", async () => {
  const arbitro = await load();
  const clean = ask(example);
  await arbitro.addLogFile("log", new Blob([gzipSync(example)]));
  assert.deepEqual(arbitro.magic.log("log"), clean);
  assert.deepEqual(arbitro.magic.log("whole", { files: { whole: example } }), clean);
  await assert.rejects(arbitro.addLogFile("log", "DETAILED LOGS: DISABLED\n"), {
    code: "log-not-detailed",
  });
  assert.equal(arbitro.magic.log("log").games.length, 2);
  await arbitro.addLogFile("log", gzipSync(example).subarray(0, -200));
  assert.equal(arbitro.magic.log("log").games.length, 1);
  assert.throws(() => arbitro.magic.log("zipped", { files: { zipped: gzipSync(example) } }), {
    code: "gzipped-log-needs-adding",
  });
});
