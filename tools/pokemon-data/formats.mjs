// Writes data/pokemon/formats.c: what each format allows, as its validator answers.
import { Generations } from "@smogon/calc";
import { CHAMPIONS, abilities, forms, items } from "./lists.mjs";
import { faultsOf, makeValidators } from "./validators.mjs";
import { bits, row, table, write } from "./writing.mjs";

/** @typedef {import("@pkmn/sim").TeamValidator} Validator */
/** @typedef {import("./usual-sets.mjs").Source} Source */

/** @type {number[]} */
const words = [];
/** @type {Map<string, number>} */
const offsets = new Map();

/** A set of ids, which count from 1, as an offset into the words. @param {unknown[]} members */
function addBitset(members) {
  const all = [false, ...members];
  const packed = Array.from({ length: Math.ceil(all.length / 32) }, (_, at) => {
    return bits(all.slice(32 * at, 32 * at + 32)) >>> 0;
  });
  const key = packed.join();
  if (!offsets.has(key)) offsets.set(key, words.push(...packed) - packed.length);
  return Number(offsets.get(key));
}

/** A legal set of the form, if it has one. @param {Validator} validator @param {string} name */
function legalSet(validator, name) {
  const form = validator.dex.species.get(name);
  if (!form.exists || form.gen > validator.gen) return undefined;
  const brought = validator.dex.species.get([form.battleOnly ?? form.name].flat()[0]);
  const item = form.requiredItems?.[0] ?? "";
  const own = form.requiredAbility ? [form.requiredAbility] : Object.values(brought.abilities);
  return (validator.gen < 3 ? ["No Ability"] : own)
    .map((ability) => ({ species: name, ability, item }))
    .find((set) => faultsOf(validator, set).length === 0);
}

/** @param {Validator} validator */
function allowances(validator) {
  const { dex, ruleTable } = validator;
  const sets = forms.map(({ name }) => legalSet(validator, name));
  const plain = /** @type {NonNullable<typeof sets[0]>} */ (sets.find((set) => set && !set.item));
  /** @param {{name: string}} ability */
  const allows = ({ name }) =>
    !validator.checkAbility(/** @type {any} */ (plain), dex.abilities.get(name), {});
  return {
    species: sets,
    restricted: forms.map(({ name }, at) => {
      return sets[at] && ruleTable.isRestrictedSpecies(dex.species.get(name));
    }),
    items: items.map(({ name }) => faultsOf(validator, { ...plain, item: name }).length === 0),
    abilities: abilities.map(allows),
  };
}

/** Which factories' sets are usual in a format, the most apt first. @param {string} id */
function usualTiers(id) {
  const generation = id[3];
  const [, tier] = /(uu|ru|nu|pu|lc|1v1)$/.exec(id) ?? [];
  /** @param {string} tiers */
  const of = (tiers, from = generation) => tiers.split(" ").map((each) => from + each);
  if (id.includes("champions")) {
    return [..."9786"].flatMap((from) => of("bss ou uber uu ru nu pu 1v1", from));
  }
  if (/vgc|bss|battles/.test(id)) return of("bss uber ou");
  const own = /(ubers|ag|anythinggoes)$/.test(id) ? "uber" : id.endsWith("zu") ? "pu" : tier;
  return [...of(own ?? "ou"), ...(id.includes("nationaldex") ? of(own ?? "ou", "7") : [])];
}

/**
 * In the order of Format.
 * @param {{id: string, name: string}} names
 * @param {Validator} validator
 * @param {Record<string, unknown[]>} allowed
 * @param {Source[]} sources
 */
function formatRow({ id, name }, { format, ruleTable, gen }, allowed, sources) {
  const keys = sources.map(({ generation, tier }) => generation + tier.toLowerCase());
  const usual = usualTiers(id).map((key) => keys.indexOf(key) + 1);
  const limit = ["limitonerestricted", "limittworestricted"].findIndex((rule) =>
    ruleTable.has(rule),
  );
  return row([
    `"${id}"`,
    `"${name}"`,
    id.includes("champions") ? CHAMPIONS : gen,
    ruleTable.adjustLevel ?? ruleTable.adjustLevelDown ?? ruleTable.maxLevel,
    Number(format.gameType === "doubles"),
    Number(ruleTable.has("speciesclause")),
    Number(ruleTable.has("itemclause")),
    limit + 1,
    ...["species", "restricted", "items", "abilities"].map((kind) => addBitset(allowed[kind])),
    row([...usual.filter(Boolean), 0]),
    Math.min(ruleTable.maxTeamSize, 6),
  ]);
}

/** All that the game has, by the calculator, which is ahead of the validators. */
function championsRoster() {
  const game = Generations.get(0);
  /** @param {{id: string}} form */
  const has = ({ id }) =>
    game.species.get(/** @type {any} */ (id.replace(/^aegislash$/, "$&shield")));
  return {
    species: forms.map((form) => has(form.isCosmeticForme ? forms[form.num - 1] : form)),
    restricted: forms.map(() => false),
    items: items.map(({ id }) => game.items.get(/** @type {any} */ (id))),
    abilities: abilities.map(() => true),
  };
}

/** Returns how many there are. @param {Source[]} sources */
export function writeFormats(sources) {
  const validators = makeValidators().sort((a, b) => a.format.id.localeCompare(b.format.id, "en"));
  const rows = validators.map((each) => formatRow(each.format, each, allowances(each), sources));
  const singles = validators.find(({ format }) => format.id.startsWith("gen9championsbss"));
  const names = { id: "gen9champions", name: "Pokémon Champions" };
  rows.push(formatRow(names, /** @type {Validator} */ (singles), championsRoster(), sources));
  write("formats.c", "@pkmn/sim, @pkmn/mods and @smogon/calc", [
    '#include "pokemon/model/format.h"\n',
    table("Format pokemon_formats[]", rows),
    table("uint32_t pokemon_format_bits[]", words),
  ]);
  return rows.length;
}
