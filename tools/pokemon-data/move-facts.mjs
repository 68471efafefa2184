// What only a whole battle needs to know of each move. The simulator's dex shows which have code.
import { Dex } from "@pkmn/sim";
import { STATUSES, boostsId } from "./moves.mjs";
import { bits, row } from "./writing.mjs";

/** @typedef {ReturnType<typeof Dex.moves.get>} Move */

const PLAIN_VOLATILES = ["flinch", "partiallytrapped", "mustrecharge", "lockedmove"];
const SPECIAL_KEYS = `sideCondition slotCondition weather terrain pseudoWeather selfdestruct
  stealsBoosts`.split(/\s+/);

/** @param {unknown} value @returns {boolean} */
const hasCode = (value) =>
  typeof value === "function" ||
  (typeof value === "object" && value !== null && Object.values(value).some(hasCode));

/** @param {Move} move */
function needsRows(move) {
  /** @type {Record<string, any>[]} */
  const effects = [move, move.self ?? {}, ...(move.secondaries ?? [])];
  const volatiles = effects.flatMap(({ volatileStatus, chance }) =>
    volatileStatus === "confusion" && chance ? [] : (volatileStatus ?? []),
  );
  return (
    hasCode(move) ||
    move.self?.chance ||
    (move.category === "Status" && (move.forceSwitch || move.selfSwitch)) ||
    volatiles.some((name) => !PLAIN_VOLATILES.includes(name)) ||
    effects.some((effect) => SPECIAL_KEYS.some((key) => effect[key]))
  );
}

/** In the order of the flags of MoveFacts. @param {Move} move */
function flags(move) {
  const { target, flags: has } = move;
  const onSelf = ["self", "allies", "adjacentAllyOrSelf"].includes(target);
  const onOwnSide = ["allySide", "allyTeam"].includes(target);
  return bits([
    onSelf,
    onOwnSide || target === "all" || target === "foeSide",
    has.mustpressure || !(onSelf || onOwnSide || ["foeSide", "adjacentAlly"].includes(target)),
    ...[has.protect, has.bypasssub, has.heal, has.defrost, move.thawsTarget, move.sleepUsable],
    ...[has.recharge, has.failencore, has.failcopycat, has.nosleeptalk || has.charge],
    ...[has.cantusetwice, has.gravity, has.dance, has.minimize, move.breaksProtect],
    move.selfBoost,
    move.self?.volatileStatus === "lockedmove",
    needsRows(move),
  ]);
}

/** In the order of MoveFacts. @param {{id: string}} named */
export function moveFacts({ id }) {
  const move = Dex.moves.get(id);
  /** @param {string} name */
  const percent = (name) =>
    move.secondaries?.find((each) => each.volatileStatus === name)?.chance ?? 0;
  return row([
    flags(move),
    move.noPPBoosts ? move.pp : Math.floor((move.pp * 8) / 5),
    STATUSES.indexOf(move.status ?? ""),
    boostsId(move.boosts ?? undefined),
    move.heal ? move.heal[1] / move.heal[0] : 0,
    percent("flinch"),
    percent("confusion"),
  ]);
}
