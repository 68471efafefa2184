// Writes data/pokemon/usual_sets.c from the Battle Factory sets of pokemon-showdown.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Dex } from "@pkmn/dex";
import { abilities, forms, idIn, items, moves, typeId } from "./lists.mjs";
import { row, table, write } from "./writing.mjs";

/**
 * @typedef {string | string[]} Choice of which the first is taken
 * @typedef {Partial<Record<string, number>>} Spread
 * @typedef {{species: string, item?: Choice, ability: Choice, nature: Choice, teraType?: Choice,
 *   evs?: Spread, ivs?: Spread, moves: Choice[], weight?: number}} FactorySet
 * @typedef {Record<string, {sets: FactorySet[], weight?: number, usage?: number}>} Factory
 * @typedef {{generation: number, tier: string}} Source
 */

const SETS_OF_A_FORM = 3;
const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];

/** A bare name takes its set from the first of these that has one. @type {Source[]} */
const SOURCES = Object.entries({
  9: "OU Uber UU RU NU PU BSS 1v1",
  8: "OU Uber UU RU NU PU BSS LC",
  7: "OU Uber UU RU NU PU BSS LC",
  6: "OU Uber UU RU NU PU",
})
  .reverse()
  .flatMap(([generation, tiers]) =>
    tiers.split(" ").map((tier) => ({ generation: Number(generation), tier })),
  );

/** @param {string} showdown @param {Source} source @returns {Factory} */
function readFactory(showdown, { generation, tier }) {
  const ownFile = tier === "BSS" || tier === "1v1";
  const name = `${ownFile ? `${tier.toLowerCase()}-` : ""}factory-sets.json`;
  const path = join(showdown, "data/random-battles", `gen${generation}`, name);
  const factory = JSON.parse(readFileSync(path, "utf8"));
  return ownFile ? factory : factory[tier];
}

/** @param {Choice | undefined} choice */
const first = (choice) => [choice ?? ""].flat()[0] ?? "";

/** The form that its item makes of it in battle. @param {FactorySet} set */
function battleForm(set) {
  const named = Dex.species.get(set.species);
  const made = forms.find(
    (form) =>
      form.battleOnly === named.name &&
      form.requiredItem === first(set.item) &&
      !form.forme.endsWith("Tera"),
  );
  return made ?? named;
}

/** As Nature is numbered. @param {string} name */
function natureId(name) {
  const { plus, minus } = Dex.natures.get(name);
  return plus && minus ? 1 + 5 * (STATS.indexOf(plus) - 1) + STATS.indexOf(minus) - 1 : 0;
}

/** @param {string} name */
function attack(name) {
  const [, type] = /^Hidden Power (\w+)/.exec(Dex.moves.get(name).name) ?? [];
  return row([idIn(moves, type ? "Hidden Power" : Dex.moves.get(name).name), typeId(type)]);
}

/** Of each slot, the first choice that no earlier slot has taken. @param {(string | string[])[]} slots */
function movesOf(slots) {
  /** @type {string[]} */
  const taken = [];
  for (const slot of slots)
    taken.push(
      ...[slot]
        .flat()
        .filter((move) => !taken.includes(move))
        .slice(0, 1),
    );
  return taken;
}

/** In the order of UsualSet. @param {FactorySet} set */
function setRow(set) {
  const form = battleForm(set);
  const transforms = form.battleOnly && form.requiredItem;
  const item = first(set.item);
  return row([
    idIn(forms, form.name),
    item ? idIn(items, item) : 0,
    transforms ? 0 : idIn(abilities, first(set.ability)),
    natureId(first(set.nature)),
    typeId(first(set.teraType)),
    row(STATS.map((stat) => set.evs?.[stat] ?? 0)),
    row(STATS.map((stat) => set.ivs?.[stat] ?? 31)),
    row(movesOf(set.moves).map(attack)),
  ]);
}

/** @template {{weight?: number, usage?: number}} T @param {T[]} list */
const byWeight = (list) =>
  [...list].sort((a, b) => (b.weight ?? b.usage ?? 0) - (a.weight ?? a.usage ?? 0));

/** The commonest first, and those of one form together. @param {Factory} factory */
function setRows(factory) {
  const sets = byWeight(Object.values(factory)).flatMap((species) => byWeight(species.sets));
  /** @type {Map<string, Set<string>>} */
  const byForm = new Map();
  for (const set of sets) {
    const { name } = battleForm(set);
    byForm.set(name, (byForm.get(name) ?? new Set()).add(setRow(set)));
  }
  return [...byForm.values()].flatMap((rows) => [...rows].slice(0, SETS_OF_A_FORM));
}

/** Returns the sources, whose ids count from 1. @param {string} showdown the package's folder */
export function writeUsualSets(showdown) {
  /** @type {string[]} */
  const rows = [];
  const sourceRows = SOURCES.map((source) => {
    const start = rows.length;
    const end = rows.push(...setRows(readFactory(showdown, source)));
    return row([source.generation, `"${source.tier.replace("Uber", "Ubers")}"`, start, end]);
  });
  write("usual_sets.c", "the Battle Factory sets of pokemon-showdown", [
    '#include "pokemon/model/usual.h"\n',
    table("UsualSource pokemon_usual_sources[]", ["{0}", ...sourceRows]),
    table("UsualSet pokemon_usual_sets[]", rows),
  ]);
  return SOURCES;
}
