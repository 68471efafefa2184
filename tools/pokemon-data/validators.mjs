// The formats that Arbitro knows, each as a validator of @pkmn/sim.
import * as champions from "@pkmn/mods/champions";
import * as championsregma from "@pkmn/mods/championsregma";
import * as gen5bw1 from "@pkmn/mods/gen5bw1";
import * as gen6xy from "@pkmn/mods/gen6xy";
import * as gen7sm from "@pkmn/mods/gen7sm";
import * as gen8dlc1 from "@pkmn/mods/gen8dlc1";
import * as gen9dlc1 from "@pkmn/mods/gen9dlc1";
import * as gen9predlc from "@pkmn/mods/gen9predlc";
import { Dex, TeamValidator, toID } from "@pkmn/sim";

const MODS = { champions, championsregma, gen5bw1, gen6xy, gen7sm, gen8dlc1, gen9dlc1, gen9predlc };

const TIERS =
  /^gen\d(champions|nationaldex)?(doubles)?(ou|ubers|uu|ru|nu|pu|zu|lc|1v1|ag|anythinggoes)?$/;
const OFFICIAL = /^gen\d(champions)?(vgc|bss|battlestadium|battlespot(singles|doubles))/;

/** The regulations that the simulator no longer lists: name, data, and rules beyond Flat Rules. */
const REGULATIONS = [
  ["[Gen 9] VGC 2023 Reg D", "gen9predlc", "-Walking Wake, -Iron Leaves"],
  ["[Gen 9] VGC 2023 Reg E", "gen9dlc1", "-Walking Wake, -Iron Leaves"],
  ["[Gen 9] VGC 2024 Reg F", "gen9", ""],
  [
    "[Gen 9] VGC 2024 Reg H",
    "gen9",
    "-Sub-Legendary, -Paradox, -Gouging Fire, -Raging Bolt, -Iron Boulder, -Iron Crown",
  ],
  ["[Gen 9] VGC 2025 Reg J", "gen9", "Limit Two Restricted, *Restricted Legendary, *Mythical"],
  ["[Gen 8] VGC 2020", "gen8dlc1", ""],
  ["[Gen 7] VGC 2017", "gen7sm", "Old Alola Pokedex, -Mega"],
  ["[Gen 6] VGC 2014", "gen6xy", "Kalos Pokedex"],
  ["[Gen 5] VGC 2012", "gen5bw1", ""],
  ["[Gen 5] VGC 2011", "gen5bw1", "Old Unova Pokedex"],
];

/** @param {string[]} regulation */
function regulationData([name, mod, rules]) {
  const ruleset = ["Flat Rules", ...rules.split(", ").filter(Boolean)];
  return { name, mod, gameType: "doubles", ruleset };
}

/** Whether a species can learn a move, or can have come by an ability, is not asked. */
const UNASKED = ["obtainablemoves", "obtainableabilities", "obtainablemisc"];

/** @param {string} id @param {typeof Dex} dex */
function makeValidator(id, dex) {
  const validator = new TeamValidator(id, dex);
  for (const rule of UNASKED) validator.ruleTable.delete(rule);
  return validator;
}

/** @param {string} mod @param {object & {Formats?: {name: string}[]}} data */
function withFormats(mod, data) {
  const regulations = REGULATIONS.filter(([, own]) => own === mod).map(regulationData);
  const formats = [...(data.Formats ?? []), ...regulations];
  const dex = Dex.mod(mod, /** @type {any} */ ({ ...data, Formats: formats }));
  return formats.map(({ name }) => ({ id: toID(name), dex }));
}

export function makeValidators() {
  const listed = Dex.formats.all().map(({ id }) => ({ id, dex: Dex }));
  const later = REGULATIONS.filter(([, mod]) => mod === "gen9").map(regulationData);
  Dex.formats.extend(/** @type {any} */ (later));
  return [
    ...listed,
    ...later.map(({ name }) => ({ id: toID(name), dex: Dex })),
    ...Object.entries(MODS).flatMap(([mod, data]) => withFormats(mod, data)),
  ]
    .filter(({ id }) => (TIERS.test(id) || OFFICIAL.test(id)) && !/(bo3|factory)$/.test(id))
    .map(({ id, dex }) => makeValidator(id, dex));
}

/**
 * @param {TeamValidator} validator
 * @param {{species: string, ability?: string, item?: string}} set
 */
export function faultsOf(validator, set) {
  const moves = [validator.dex.species.get(set.species).requiredMove ?? "Rest"];
  const level = validator.ruleTable.maxLevel;
  const whole = { name: "", ability: "", item: "", nature: "Hardy", evs: { hp: 1 }, moves, level };
  return validator.validateSet(/** @type {any} */ ({ ...whole, ...set }), {}) ?? [];
}
