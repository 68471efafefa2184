// Plays that look like mistakes and are not, and mistakes that the best line would hide.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ABILITY, annotation, Game } from "../../tools/arena-log/game.mjs";
import { nativeAnswer, scratchFile } from "../../web/tests/support.mjs";
import {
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

const [TRAMPLE, WITHER, UNDYING] = [14, 81, 94];
const growth = [11, "Test Growth", "Instant", "Target creature gets +3/+3 until end of turn."];
const cub = [12, "Test Cub", "Creature", "", "1", "1"];
const withText = { printing: 13, abilities: [UNKNOWN] };

/** The 2/2 of `intoBlocker` is changed. */
const changedBear = (members, size = [3, 3]) =>
  intoBlocker(size, (game) => game.change(game.battlefield[0], members));

test("a loss may be repaid by the text of the creature", () => {
  for (const text of [
    "When this creature dies, draw two cards.",
    "Whenever this creature attacks, create a Treasure token.",
    "At the beginning of the end step, sacrifice this creature.",
  ]) {
    const game = changedBear({ grpId: 13, uniqueAbilities: [{ grpId: UNKNOWN }] });
    const cards = withCards([13, "Test Imp", "Creature", text, "2", "2"]);
    assert.deepEqual(firstVerdict(game, ...cards), ["needless-loss", false, "other-gain"], text);
  }
});

test("or by another permanent's, if the combat can set that off", () => {
  for (const [text, mistake] of [
    ["Whenever a creature you control dies, draw a card.", false],
    ["At the beginning of your end step, if you attacked this turn, draw a card.", false],
    ["When this enchantment enters, draw a card.", true],
  ]) {
    const game = intoBlocker([3, 3], (game) => game.put(YOU, withText));
    const cards = withCards([13, "Test Altar", "Enchantment", text], cub);
    assert.deepEqual(firstVerdict(game, ...cards).slice(0, 2), ["needless-loss", mistake], text);
  }
});

test("a creature that comes back, or leaves counters, is no needless loss", () => {
  for (const grpId of [WITHER, UNDYING])
    assert.equal(firstVerdict(changedBear({ uniqueAbilities: [{ grpId }] }, [5, 5]))[0], null);
});

test("nor is it sure of one that was borrowed", () => {
  const verdict = firstVerdict(changedBear({ ownerSeatId: OPPONENT }));
  assert.deepEqual(verdict, ["needless-loss", false, "unknown-effect"]);
});

test("an unknown ability counts though a keyword is given with it", () => {
  const game = intoBlocker([3, 3], (game) => {
    const given = lasting(1, "AddAbility", 7, [game.battlefield[1]]);
    given.details = [{ key: "grpid", valueInt32: [UNKNOWN, ABILITY.reach] }];
    game.send({ persistentAnnotations: [given] });
  });
  assert.deepEqual(firstVerdict(game), ["needless-loss", false, "unknown-effect"]);
});

test("a land that may still be played counts as mana", () => {
  for (const hasPlayedOne of [false, true]) {
    const game = intoBlocker(
      [3, 3],
      (game) => ["Land", "Sorcery"].map((type) => game.draw(YOU, { types: [type] })),
      (game) => ({
        main: () =>
          hasPlayedOne &&
          game.send({ annotations: [annotation("UserActionTaken", YOU, [9], { actionType: 3 })] }),
      }),
    );
    assert.equal(firstVerdict(game)[1], hasPlayedOne);
  }
});

test("a land's ability is unknown until its card is known", () => {
  const game = heldBack((game) => game.put(OPPONENT, { types: ["Land"], ...withText }));
  assert.deepEqual(firstVerdict(game), ["missed-lethal", false, "unknown-ability"]);
  const cards = withCards([13, "Test Gate", "Land", "This land enters tapped."], cub);
  assert.deepEqual(firstVerdict(game, ...cards), ["missed-lethal", true]);
});

test("what is played once no attacker was declared is not held against the player", () => {
  const game = heldBack((game) => {
    const [land, send] = [game.land(OPPONENT), game.send.bind(game)];
    game.draw(OPPONENT);
    game.send = (more) => {
      send(more);
      if (!game.lines.at(-1).includes("DeclareAttack")) return;
      game.hands[OPPONENT - 1] = [];
      game.change(land, { isTapped: true });
      send();
    };
  });
  assert.deepEqual(firstVerdict(game), ["missed-lethal", false, "open-mana"]);
});

test("a full state does not make up for the turns that were lost before it", () => {
  const game = new Game({ life: [20, 4] });
  const attack = [game.put(YOU, { size: [2, 2] }), game.put(YOU, { size: [2, 2] })];
  game.turn(OPPONENT, { second: () => game.summarize() });
  const kept = game.lines.length;
  game.turn(YOU, { attack: attack.slice(1) });
  game.turn(OPPONENT);
  game.turn(YOU);
  game.lines.length = kept;
  game.sendAll();
  game.turn(OPPONENT);
  const { stale_turns, decisions } = reviewed(game);
  assert.deepEqual([stale_turns, decisions], [[2, 3, 4], []]);
});

/** Staying at home would have held off the 3/3. */
function swungAt(prepare, answer = (_game, other) => ({ attack: [other] })) {
  const game = new Game({ life: [3, 20] });
  const [own, other] = [game.put(YOU, { size: [4, 4] }), game.put(OPPONENT, { size: [3, 3] })];
  prepare(game, own);
  game.turn(YOU, { attack: [own] });
  game.turn(OPPONENT, answer(game, other));
  return game;
}

test("an attack lost the game only if a swing back came", () => {
  const burnt = swungAt(
    () => {},
    (game) => ({ main: () => (game.life[0] = 0) }),
  );
  assert.equal(firstVerdict(burnt)[0], null);
});

test("nor is that sure if the attacker might not have been there to block", () => {
  const animated = swungAt((game, own) =>
    game.send({ persistentAnnotations: [lasting(1, "ModifiedType", 7, [own])] }),
  );
  assert.deepEqual(firstVerdict(animated), ["losing-attack", false, "unknown-effect"]);
});

test("or if the opponent has an ability for the lands that will untap", () => {
  const game = swungAt((game) => offer(game, OPPONENT, "Activate", game.land(OPPONENT, true), 1));
  assert.deepEqual(firstVerdict(game), ["losing-attack", false, "open-mana"]);
});

test("a trigger on drawing puts later turns in doubt", () => {
  const text = "Whenever an opponent draws a card, they lose 2 life.";
  const cards = withCards([13, "Test Curse", "Enchantment", text], cub);
  const game = swungAt((game) => game.put(OPPONENT, withText));
  assert.deepEqual(firstVerdict(game, ...cards), ["losing-attack", false, "unread-text"]);
  const board = scratchFile("board", reviewed(game, ...cards).decisions[0].board);
  assert.equal(nativeAnswer("magic", "attack", board, "--ahead", ...cards).reliable, false);
});

test("a win that needed only the trick in hand was missed", () => {
  const game = new Game({ life: [20, 5] });
  const attack = [game.put(YOU, { size: [2, 2] })];
  game.land(YOU);
  game.draw(YOU, { types: ["Instant"], printing: 11 });
  game.turn(YOU, { attack });
  const [decision] = reviewed(game, ...withCards(growth, cub)).decisions;
  assert.deepEqual(verdictOf(decision), ["missed-lethal", true]);
  assert.equal(decision.instead.text, "attack with 2/2, and play Test Growth");
});

/** A 2/2 attacks a player at 5 life, with a Forest untapped. */
function shortBy3(prepare, turn = () => ({})) {
  const game = new Game({ life: [20, 5] });
  const attack = [game.put(YOU, { size: [2, 2] })];
  game.land(YOU);
  prepare(game, attack[0]);
  game.turn(YOU, { attack, ...turn(game) });
  return game;
}

test("but not if Arena priced the trick higher, or the game ended before it was due", () => {
  const draw = (game) => game.draw(YOU, { types: ["Instant"], printing: 11 });
  const taxed = shortBy3((game) => {
    draw(game);
    offer(game, YOU, "Cast", game.hands[0][0], 3);
  });
  const timedOut = shortBy3(draw, (game) => ({ afterAttack: () => game.end(OPPONENT, "Timeout") }));
  for (const game of [taxed, timedOut])
    assert.equal(firstVerdict(game, ...withCards(growth, cub))[0], null);
});

test("an ability for once a turn may have been used", () => {
  const text = "{G}: This creature gets +3/+3 until end of turn. Activate only once each turn.";
  const game = shortBy3((game, id) => game.change(id, { grpId: 13 }));
  const cards = withCards([13, "Test Lizard", "Creature", text, "2", "2"]);
  assert.deepEqual(firstVerdict(game, ...cards), ["missed-lethal", false, "unknown-effect"]);
});

test("a blocker that is summoning sick had no trick with {T}", () => {
  const text = "{T}: This creature deals 1 damage to any target.";
  const cards = withCards([13, "Test Archer", "Creature", text, "0", "1"]);
  for (const hasSummoningSickness of [true, false]) {
    const game = new Game({ life: [3, 20] });
    const archer = game.put(YOU, { size: [0, 1], ...withText, more: { hasSummoningSickness } });
    const attacker = game.put(OPPONENT, { size: [4, 1], abilities: [TRAMPLE] });
    const afterBlocks = () => (game.life[0] = 0);
    game.turn(OPPONENT, { attack: [attacker], blocks: [[archer, attacker]], afterBlocks });
    assert.equal(firstVerdict(game, ...cards)[0], hasSummoningSickness ? null : "losing-block");
  }
});

test("a concession after a swing back that was not lethal bears nothing out", () => {
  const game = swungAt(
    (game) => game.put(OPPONENT, { size: [1, 1], more: { isTapped: true } }),
    (game) => ({ attack: [game.battlefield[2]] }),
  );
  assert.equal(firstVerdict(game)[0], null);
});

/** The player, with no mana, does not make the block that survives. */
function unblockedWith(printing) {
  const game = new Game({ life: [4, 20] });
  game.put(YOU, { size: [5, 5] });
  game.draw(YOU, { types: ["Instant"], printing });
  game.turn(OPPONENT, { attack: [game.put(OPPONENT, { size: [4, 4] })] });
  return game;
}

test("an instant that is too dear is an excuse, unless its text is known to need the mana", () => {
  const cards = withCards(growth, cub, [13, "Test Call", "Instant", `Convoke\n${growth[3]}`]);
  const hoped = ["losing-block", false, "own-trick"];
  assert.deepEqual(firstVerdict(unblockedWith(11)), hoped);
  assert.deepEqual(firstVerdict(unblockedWith(13), ...cards), hoped);
  assert.deepEqual(firstVerdict(unblockedWith(11), ...cards), ["losing-block", true]);
});
