// Made-up games, written as Arena logs them: for the example, the tests and the benchmark. Of the
// rules it knows only how creatures with no keywords deal damage, and it checks no attack or block.

/** @typedef {Record<string, any>} Json */
/**
 * @typedef {object} Card
 * @property {[number, number]} [size]
 * @property {number[]} [abilities] Arena's ids
 * @property {string[]} [types] the card's; a creature or an enchantment unless given
 * @property {string[]} [subtypes]
 * @property {number} [printing]
 * @property {Json} [more] other members of its object
 */
/**
 * @typedef {object} Turn
 * @property {() => void} [main] plays before combat
 * @property {number[]} [attack]
 * @property {() => void} [afterAttack]
 * @property {[blocker: number, attacker: number][]} [blocks]
 * @property {() => void} [afterBlocks]
 * @property {() => void} [second] plays after combat
 */

export const ABILITY = { defender: 2, flash: 7, flying: 8, haste: 9, reach: 13, menace: 142 };
export const ACCOUNT = "Q7SECRETACCOUNT0ID";
export const OPENING = "Initialize engine version: 2022.3\nDETAILED LOGS: ENABLED\n";

const HEADER = `[UnityCrossThreadLogger]1/2/2026 3:04:05 PM: Match to ${ACCOUNT}: GreToClientEvent`;
const SEATS = [1, 2];

/** Arena leaves out what is 0 or false. @param {string} _key @param {unknown} value */
const withoutZeros = (_key, value) => (value === 0 || value === false ? undefined : value);

/** @param {string} type @param {number} affectorId @param {number[]} affectedIds @param {Record<string, number>} details */
export const annotation = (type, affectorId, affectedIds, details = {}) => ({
  affectorId,
  affectedIds,
  type: [`AnnotationType_${type}`],
  details: Object.entries(details).map(([key, value]) => ({ key, valueInt32: [value] })),
});

export class Game {
  /** @type {string[]} */ lines = [];
  /** @type {Map<number, Json>} */ objects = new Map();
  /** @type {number[]} */ battlefield = [];
  /** @type {number[][]} */ hands = [[], []];
  /** @type {Set<number>} */ #changed = new Set();
  /** @type {Json | undefined} */ #turn;
  #stateId = 0;
  #nextId = 100;
  #zones = "";
  #lifeSent = "";
  isOver = false;

  constructor({ life = [20, 20], match = "5ecre7-ma7c4", number = 1, seat = 1 } = {}) {
    this.life = [...life];
    this.seat = seat;
    this.info = { matchID: match, gameNumber: number };
    this.send({ type: "GameStateType_Full", gameInfo: { ...this.info, stage: "GameStage_Start" } });
  }

  /** @param {Json} message */
  say(message) {
    const greToClientMessages = [{ systemSeatIds: [this.seat], ...message }];
    const event = { timestamp: "1767366245000", greToClientEvent: { greToClientMessages } };
    this.lines.push(HEADER, JSON.stringify(event, withoutZeros));
  }

  /** Sends what has changed. @param {Json} more */
  send(more = {}) {
    const zones = [
      { type: "ZoneType_Battlefield", objectInstanceIds: this.battlefield },
      ...SEATS.map((seat) => ({
        type: "ZoneType_Hand",
        ownerSeatId: seat,
        objectInstanceIds: this.hands[seat - 1],
      })),
    ];
    const players = SEATS.map((seat) => ({
      systemSeatNumber: seat,
      teamId: seat,
      lifeTotal: this.life[seat - 1],
    }));
    const gameStateMessage = {
      type: "GameStateType_Diff",
      prevGameStateId: this.#stateId,
      gameStateId: ++this.#stateId,
      turnInfo: this.#turn,
      players: this.#lifeSent === (this.#lifeSent = this.life.join()) ? undefined : players,
      zones: this.#zones === (this.#zones = JSON.stringify(zones)) ? undefined : zones,
      gameObjects: this.#changed.size
        ? [...this.#changed].map((id) => this.objects.get(id))
        : undefined,
      ...more,
    };
    this.#changed.clear();
    this.say({ type: "GREMessageType_GameStateMessage", gameStateMessage });
  }

  /** Sends everything again, as after an undo. */
  sendAll() {
    this.#zones = this.#lifeSent = "";
    this.#changed = new Set(this.objects.keys());
    this.send({ type: "GameStateType_Full", gameInfo: { ...this.info, stage: "GameStage_Play" } });
  }

  /** Arena's note in place of a large message. */
  summarize() {
    this.send();
    this.lines.splice(
      -1,
      1,
      "[Message summarized because one or more GameStateMessages exceeded the limit.]",
    );
  }

  /** @param {number} id @returns {Json} */
  object(id) {
    return this.objects.get(id) ?? {};
  }

  /** @param {number} id @param {Json} members */
  change(id, members) {
    this.objects.set(id, { ...this.object(id), ...members });
    this.#changed.add(id);
  }

  /** @param {number} seat @param {Card} card */
  #make(seat, { size, abilities = [], types, subtypes = [], printing = 1, more }) {
    const id = this.#nextId++;
    this.change(id, {
      instanceId: id,
      grpId: printing,
      controllerSeatId: seat,
      cardTypes: (types ?? [size ? "Creature" : "Enchantment"]).map((type) => `CardType_${type}`),
      subtypes: subtypes.map((type) => `SubType_${type}`),
      power: size && { value: size[0] },
      toughness: size && { value: size[1] },
      uniqueAbilities: abilities.map((grpId) => ({ grpId })),
      ...more,
    });
    return id;
  }

  /** Puts a permanent on the battlefield, and returns its id. @param {number} seat @param {Card} card */
  put(seat, card) {
    const id = this.#make(seat, card);
    this.battlefield.push(id);
    return id;
  }

  /** @param {number} seat @param {boolean} isTapped */
  land(seat, isTapped = false) {
    return this.put(seat, {
      types: ["Land"],
      subtypes: ["Forest"],
      abilities: [1005],
      more: { isTapped },
    });
  }

  /** The opponent's cards are only counted. @param {number} seat @param {Card} card */
  draw(seat, card = { types: ["Instant"] }) {
    this.hands[seat - 1].push(seat === this.seat ? this.#make(seat, card) : this.#nextId++);
  }

  /** @param {number} id */
  remove(id) {
    this.battlefield = this.battlefield.filter((other) => other !== id);
  }

  /** A spell of the seat's resolves, and changes a size. @param {number} seat @param {number} id @param {[number, number]} bonus */
  pump(seat, id, [power, toughness]) {
    const before = this.object(id);
    const spell = this.#nextId++;
    this.change(id, {
      power: { value: before.power.value + power },
      toughness: { value: before.toughness.value + toughness },
    });
    const annotations = [
      annotation("UserActionTaken", seat, [spell], { actionType: 1 }),
      annotation("PowerToughnessModCreated", spell, [id], { power, toughness }),
      annotation("ResolutionComplete", spell, [spell]),
    ];
    this.send({ annotations });
  }

  /** @param {string} phase @param {string} [step] */
  #step(phase, step) {
    this.#turn = { ...this.#turn, phase: `Phase_${phase}`, step: step && `Step_${step}` };
    this.send();
  }

  /** @param {number} seat */
  #untap(seat) {
    for (const id of this.battlefield) {
      const { controllerSeatId, isTapped, hasSummoningSickness, damage } = this.object(id);
      if (damage) this.change(id, { damage: 0 });
      if (controllerSeatId === seat && (isTapped || hasSummoningSickness))
        this.change(id, { isTapped: false, hasSummoningSickness: false });
    }
  }

  /** Each attacker deals lethal damage to its blockers in turn, and the rest to the last. @param {number} defender @param {Turn} turn */
  #hits(defender, { attack = [], blocks = [] }) {
    const isThere = (/** @type {number} */ id) => this.battlefield.includes(id);
    return attack.filter(isThere).flatMap((attacker) => {
      const declared = blocks.filter((block) => block[1] === attacker).map(([blocker]) => blocker);
      const blockers = declared.filter(isThere);
      let left = this.object(attacker).power.value;
      if (declared.length === 0) return [[attacker, defender, left]];
      return blockers.flatMap((blocker, at) => {
        const { power, toughness, damage = 0 } = this.object(blocker);
        const share = at === blockers.length - 1 ? left : Math.min(left, toughness.value - damage);
        left -= share;
        return [
          [attacker, blocker, share],
          [blocker, attacker, power.value],
        ];
      });
    });
  }

  /** @param {number} defender @param {Turn} turn */
  #dealDamage(defender, turn) {
    const hits = this.#hits(defender, turn).filter(([, , damage]) => damage > 0);
    for (const [, target, damage] of hits) {
      if (target === defender) this.life[defender - 1] -= damage;
      else this.change(target, { damage: (this.object(target).damage ?? 0) + damage });
    }
    for (const { instanceId, damage, toughness } of this.objects.values())
      if (damage >= toughness?.value) this.remove(instanceId);
    this.#turn = { ...this.#turn, step: "Step_CombatDamage" };
    this.send({
      annotations: hits.map(([source, target, damage]) =>
        annotation("DamageDealt", source, [target], { damage, type: 1 }),
      ),
    });
  }

  /** @param {number} defender @param {Turn} turn */
  #fight(defender, turn) {
    const { attack = [], blocks = [] } = turn;
    for (const id of attack)
      this.change(id, {
        isTapped: true,
        attackState: "AttackState_Attacking",
        attackInfo: { targetId: defender, ...this.object(id).attackInfo },
      });
    this.send();
    turn.afterAttack?.();
    this.#step("Combat", "DeclareBlock");
    for (const id of attack)
      this.change(id, {
        blockState: `BlockState_${blocks.some((block) => block[1] === id) ? "Blocked" : "Unblocked"}`,
      });
    for (const [id, attacker] of blocks)
      this.change(id, {
        blockState: "BlockState_Blocking",
        blockInfo: { attackerIds: [attacker] },
      });
    this.send();
    turn.afterBlocks?.();
    this.#dealDamage(defender, turn);
    const idle = {
      attackState: undefined,
      attackInfo: undefined,
      blockState: undefined,
      blockInfo: undefined,
    };
    for (const id of [...attack, ...blocks.map(([blocker]) => blocker)]) this.change(id, idle);
  }

  /** Plays a whole turn, and ends the game if its damage does. @param {number} seat @param {Turn} turn */
  turn(seat, turn = {}) {
    const defender = 3 - seat;
    this.#turn = { turnNumber: (this.#turn?.turnNumber ?? 0) + 1, activePlayer: seat };
    this.#untap(seat);
    this.#step("Main1");
    turn.main?.();
    this.#step("Combat", "DeclareAttack");
    if (turn.attack?.length) this.#fight(defender, turn);
    if (this.life[defender - 1] <= 0) return this.end(seat, "Game");
    if (turn.attack?.length) this.#step("Combat", "EndCombat");
    this.#step("Main2");
    turn.second?.();
  }

  /** @param {number} winningTeamId */
  end(winningTeamId, reason = "Concede") {
    const results = [{ scope: "MatchScope_Game", winningTeamId, reason: `ResultReason_${reason}` }];
    this.isOver = true;
    this.send({ gameInfo: { ...this.info, stage: "GameStage_GameOver", results } });
  }

  get text() {
    return `${this.lines.join("\n")}\n`;
  }
}
