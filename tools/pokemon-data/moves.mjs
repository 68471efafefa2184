// The rows of the moves.
import { Dex } from "@pkmn/dex";
import * as champions from "@pkmn/mods/champions";
import { Generations } from "@smogon/calc";
import { CHAMPIONS, GENERATIONS, forms, idIn, items, moves, typeId } from "./lists.mjs";
import { addEras, bits, intern, row } from "./writing.mjs";

/** @typedef {import("@pkmn/dex").Move} Move */

// @pkmn/dex keeps these facts in code, which it does not ship.
const FIXED_MOVES = `bide comeuppance counter endeavor finalgambit guardianofalola metalburst
  mirrorcoat naturesmadness psywave ruination superfang`.split(/\s+/);
const VARIABLE_MOVES = `aurawheel hiddenpower ivycudgel judgment multiattack naturalgift ragingbull
  revelationdance technoblast terablast terastarstorm terrainpulse weatherball`.split(/\s+/);
const EXPLOSIVE_MOVES = ["explosion", "mindblown", "mistyexplosion", "selfdestruct"];
const TYPES_BY_USER = [
  ["Aura Wheel", "Morpeko-Hangry", "Dark"],
  ["Ivy Cudgel", "Ogerpon-Wellspring", "Water"],
  ["Ivy Cudgel", "Ogerpon-Wellspring-Tera", "Water"],
  ["Ivy Cudgel", "Ogerpon-Hearthflame", "Fire"],
  ["Ivy Cudgel", "Ogerpon-Hearthflame-Tera", "Fire"],
  ["Ivy Cudgel", "Ogerpon-Cornerstone", "Rock"],
  ["Ivy Cudgel", "Ogerpon-Cornerstone-Tera", "Rock"],
  ["Raging Bull", "Tauros-Paldea-Combat", "Fighting"],
  ["Raging Bull", "Tauros-Paldea-Blaze", "Fire"],
  ["Raging Bull", "Tauros-Paldea-Aqua", "Water"],
  ["Tera Starstorm", "Terapagos-Stellar", "Stellar"],
];

const CATEGORIES = ["Status", "Physical", "Special"];
export const STATUSES = ["", "brn", "par", "psn", "tox", "slp", "frz"];
const BOOSTS = /** @type {const} */ (["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"]);

const championsDex = Dex.mod(/** @type {any} */ ("champions"), /** @type {any} */ (champions));

/** The calculator has the later changes to power and to punches. @param {Move} move */
function inChampions(move) {
  const then = championsDex.moves.get(move.id);
  const latest = Generations.get(0).moves.get(/** @type {any} */ (move.id));
  const flags = { ...then.flags, punch: then.flags.punch ?? latest?.flags?.punch };
  return /** @type {Move} */ ({ ...then, flags, basePower: latest?.basePower ?? then.basePower });
}

/** In the order of the IS_ bits. @param {Move} move */
function traits(move) {
  const status = move.category === "Status";
  const { contact, punch, sound, bullet, wind, powder, bite, pulse, slicing } = move.flags;
  const { charge, futuremove, noparentalbond } = move.flags;
  return bits([
    status,
    status && /^(self|all|all(y|ies).*|adjacentAlly.*|foeSide)$/.test(move.target),
    move.damage || move.ohko || FIXED_MOVES.includes(move.id),
    move.ohko,
    VARIABLE_MOVES.includes(move.id),
    move.isZ,
    ...[contact, punch, sound, bullet, wind, powder],
    status && (move.status === "psn" || move.status === "tox") && !move.boosts,
    status && move.status === "brn",
    status && move.status === "par",
    status && (move.status === "slp" || move.id === "yawn"),
    move.ignoreAbility,
    move.flags.reflectable,
    move.priority > 0,
    EXPLOSIVE_MOVES.includes(move.id),
    ...[bite, pulse, slicing],
    move.target === "allAdjacentFoes",
    move.target === "allAdjacent",
    move.secondaries?.length || /** @type {any} */ (move).hasSheerForceBoost,
    move.recoil || move.hasCrashDamage,
    move.volatileStatus === "partiallytrapped",
    move.isMax,
    charge || futuremove || noparentalbond || move.multihit || move.isZ || move.isMax,
    move.multiaccuracy,
  ]);
}

/** Each different set of changes to stat stages, the first being none. */
export const boostRows = [row([row([0])])];

/** @param {Partial<Record<string, number>> | undefined} boosts */
export function boostsId(boosts) {
  if (!boosts) return 0;
  const changes = row([row([0, ...BOOSTS.map((stat) => boosts[stat] ?? 0)])]);
  if (!boostRows.includes(changes)) boostRows.push(changes);
  return boostRows.indexOf(changes);
}

/** The first secondary effect that gives a status or changes a stage. @param {Move} move */
function secondary(move) {
  const effect = move.secondaries?.find((each) => each.status || each.boosts || each.self?.boosts);
  if (!effect) return row([0]);
  const { chance = 100, status = "", boosts, self } = effect;
  return row([chance, STATUSES.indexOf(status), boostsId(boosts), boostsId(self?.boosts)]);
}

/** In the order of MoveEra. @param {Move} move @param {number} edition */
function fields(move, edition) {
  const [least, most = least] = [move.multihit ?? 1].flat();
  const certain = move.self && "chance" in move.self ? undefined : move.self;
  return [
    typeId(move.type),
    CATEGORIES.indexOf(move.category),
    traits(move),
    move.basePower,
    edition >= 7 && !move.isZ ? (move.zMove?.basePower ?? 0) : 0,
    edition >= 8 && move.category !== "Status" ? (move.maxMove?.basePower ?? 0) : 0,
    move.accuracy === true ? 0 : move.accuracy,
    move.priority,
    (move.critRatio ?? 1) - 1,
    least,
    most,
    row(move.drain ?? [0]),
    row(move.recoil ?? [0]),
    boostsId(certain?.boosts ?? move.selfBoost?.boosts),
    secondary(move),
  ];
}

/** @type {string[]} */
export const moveEras = [];

/** @param {Move} move */
export function moveRow(move) {
  const era = addEras(moveEras, [...GENERATIONS.slice(move.gen - 1), CHAMPIONS], (edition) =>
    fields(
      edition === CHAMPIONS ? inChampions(move) : Dex.forGen(edition).moves.get(move.id),
      edition,
    ),
  );
  return row([intern(move.name), move.gen, era]);
}

export function moveTypes() {
  const byItem = items.flatMap((item, index) =>
    Object.entries({
      Judgment: item.zMove ? undefined : item.onPlate,
      "Multi-Attack": item.onMemory,
      "Techno Blast": item.onDrive,
      "Natural Gift": item.naturalGift?.type,
    })
      .filter(([, type]) => type)
      .map(([move, type]) => row([idIn(moves, move), index + 1, 0, typeId(type)])),
  );
  const byUser = TYPES_BY_USER.map(([move, user, type]) =>
    row([idIn(moves, move), 0, idIn(forms, user), typeId(type)]),
  );
  return [...byItem, ...byUser];
}
