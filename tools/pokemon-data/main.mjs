// Writes the tables of data/pokemon, which src/pokemon/model/tables.h describes. Its argument is the
// folder of the npm package pokemon-showdown.
import { readFileSync } from "node:fs";
import { Dex } from "@pkmn/dex";
import { writeFormats } from "./formats.mjs";
import { GENERATIONS, TYPES, abilities, forms, idIn, items, moves, typeId } from "./lists.mjs";
import { moveFacts } from "./move-facts.mjs";
import { boostRows, moveEras, moveRow, moveTypes } from "./moves.mjs";
import { writeUsualSets } from "./usual-sets.mjs";
import { addEras, bits, fill, intern, row, strings, table, write } from "./writing.mjs";

/** @typedef {import("@pkmn/dex").Species} Species */
/** @typedef {import("@pkmn/dex").GenerationNum} Generation */

const LANGUAGES = ["en", "de", "es", "fr", "ja", "ko", "ru", "th", "zh-hans", "zh-hant"];
/** @type {Record<string, number>} */
const LATER_TYPES = { Dark: 2, Steel: 2, Fairy: 6, Stellar: 9 };

// Showdown's calculator (@smogon/calc 0.12.0) and @pkmn/dex give these forms different abilities,
// as each lags with some. The one that is not merely the base form's is taken.
/** @type {Record<string, string>} */
const DISPUTED_ABILITIES = {
  "Absol-Mega-Z": "Sharpness",
  "Baxcalibur-Mega": "Thermal Exchange",
  "Garchomp-Mega-Z": "Levitate",
  "Golisopod-Mega": "Tough Claws",
  "Hawlucha-Mega": "No Guard",
  "Lucario-Mega-Z": "Aura Guard",
  "Skarmory-Mega": "Stalwart",
};

/** @type {string[][]} */
const speciesNames = LANGUAGES.map((language) => {
  const file = new URL(`../../node_modules/pokemon/data/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
});

// The package's Thai name for Porygon2 lacks its 2, and so is Porygon's.
const thai = speciesNames[LANGUAGES.indexOf("th")];
if (thai[232] === thai[136]) thai[232] += "2";

/** @param {Species} form @param {Generation} generation */
function formFields(form, generation) {
  const then = Dex.forGen(generation).species.get(
    form.isCosmeticForme ? form.baseSpecies : form.id,
  );
  const disputed = DISPUTED_ABILITIES[form.name];
  /** @type {{0: string, 1?: string, H?: string, S?: string}} */
  const own = disputed ? { 0: disputed } : then.abilities;
  const { 0: first, 1: second, H: hidden, S: special } = own;
  const slots = [first, second, generation >= 5 ? hidden : undefined, special].map((name) =>
    name && abilities[idIn(abilities, name) - 1].gen <= generation ? idIn(abilities, name) : 0,
  );
  const { hp, atk, def, spa, spd, spe } = then.baseStats;
  const types = row([typeId(then.types[0]), typeId(then.types[1])]);
  return [types, then.bst, row(slots), row([hp, atk, def, spa, spd, spe]), then.weighthg];
}

/** @param {Species} form */
function formFlags(form) {
  const base = forms[form.num - 1];
  const legendary = base.tags.some((tag) => /Legendary|Mythical/.test(tag));
  const differs = form.types.join() !== base.types.join() || form.bst !== base.bst;
  const distinct = form === base || (differs && !/Gmax|Eternamax|Totem|Tera$/.test(form.forme));
  const mega = form.forme.split("-").includes("Mega");
  const { gender } = form.isCosmeticForme ? base : form;
  const passing = form.battleOnly && !form.requiredItems;
  const flags = [legendary, distinct, mega, form.name in DISPUTED_ABILITIES, passing];
  const never = [gender === "F" || gender === "N", gender === "M" || gender === "N"];
  return bits([...flags, ...never, base.tags.includes("Paradox")]);
}

/** @type {string[]} */
const formEras = [];

/** @param {Species} form @param {number} index */
function formRow(form, index) {
  const name = speciesNames[0][form.num - 1] + (form.forme ? `-${form.forme}` : "");
  const next = forms.findIndex((other, at) => at > index && other.num === form.num) + 1;
  const source = form.isCosmeticForme ? forms[form.num - 1] : form;
  const evolutions = (source.evos ?? []).map((evolved) => Dex.species.get(evolved).gen);
  return row([
    intern(name),
    intern(form.forme || form.baseForme),
    form.num,
    addEras(formEras, GENERATIONS.slice(form.gen - 1), (generation) =>
      formFields(form, generation),
    ),
    next,
    form.gen,
    evolutions.length ? Math.min(...evolutions) : 0,
    formFlags(form),
  ]);
}

/** @param {Generation} generation @param {boolean} inverse */
function chart(generation, inverse) {
  const halvesByCode = inverse ? [2, 1, 4, 4] : [2, 4, 1, 0];
  /** @param {string} attacker @param {string} target */
  const halves = (attacker, target) => {
    if (!attacker || !target || attacker === "Stellar" || target === "Stellar") return 2;
    const taken = /** @type {Record<string, number>} */ (
      Dex.forGen(generation).types.get(target).damageTaken
    );
    return halvesByCode[taken[attacker] ?? 0];
  };
  const all = ["", ...TYPES];
  const rows = all.map((attacker) => row(all.map((target) => halves(attacker, target))));
  return `{{\n${rows.join(",\n")}}}`;
}

/** @param {Species} form */
function gMaxMove({ name }) {
  if (!name.endsWith("-Gmax")) return [];
  const { canGigantamax } = Dex.forGen(8).species.get(name.replace(/-Gmax$/, ""));
  return row([idIn(forms, name), idIn(moves, String(canGigantamax))]);
}

/** @param {Species} form */
function formChanges(form) {
  return (form.requiredItems ?? []).flatMap((item) => {
    const stone = Object.entries(Dex.items.get(item).megaStone ?? {});
    const holders = stone.filter(([, mega]) => mega === form.name).map(([holder]) => holder);
    const sources = holders.length ? holders : [form.battleOnly ?? form.baseSpecies].flat();
    const inBattle = Boolean(form.battleOnly || holders.length);
    if (form.forme.endsWith("Tera")) return [];
    return sources.map((from) =>
      row([idIn(items, item), idIn(forms, from), idIn(forms, form.name), Number(inBattle)]),
    );
  });
}

/** @param {import("@pkmn/dex").Item} item @param {number} index */
function typedItem(item, index) {
  // In the order of the FAMILY_ constants.
  const families = [
    /Holder's (\w+)-type attacks have 1\.\dx power/,
    /Holder's first successful (\w+)-type attack/,
    /Halves damage taken from a supereffective (\w+)-type attack/,
  ];
  return families.flatMap((pattern, family) => {
    const type = pattern.exec(item.shortDesc)?.[1];
    return type ? [`[${index + 1}] = ${row([family + 1, typeId(type)])}`] : [];
  });
}

/** @param {import("@pkmn/dex").Item} item */
function itemFacts(item) {
  const crystal = item.zMove === true ? typeId(item.zMoveType) : 0;
  const powers = [item.fling?.basePower ?? 0, item.naturalGift?.basePower ?? 0];
  const [owner] = item.itemUser ?? [];
  const { num } = Dex.species.get(owner ?? item.forcedForme ?? "");
  const binds = item.megaStone || item.forcedForme || /^(Red|Blue) Orb|^Rusted/.test(item.name);
  const special = typeof item.zMove === "string";
  const changesForm = forms.some((form) => form.requiredItems?.includes(item.name));
  return row([
    bits([item.isBerry, item.zMove, changesForm]),
    ...powers,
    crystal,
    binds ? num : 0,
    special ? idIn(moves, String(item.zMoveFrom)) : 0,
    special ? idIn(moves, String(item.zMove)) : 0,
  ]);
}

/** In the order of the ABILITY_IS_ bits. @param {{name: string}} ability */
function abilityFlags({ name }) {
  // Aura Guard is only in the calculator, where Mold Breaker passes it.
  const flags = Dex.abilities.get(name).flags ?? {};
  const { breakable, cantsuppress, failskillswap, notrace } = flags;
  return bits([breakable || name === "Aura Guard", cantsuppress, failskillswap, notrace]);
}

/** In ASCII. @param {string} name */
const spell = (name) => name.normalize("NFD").replace(/\p{M}/gu, "");

/** @param {string} prefix @param {{name: string}[]} list */
function constants(prefix, list) {
  const names = list.map(({ name }) =>
    spell(name)
      .toUpperCase()
      .replace(/['’(),.%:]/g, ""),
  );
  const all = ["NONE", ...names, "END"].map((name) => `${prefix}_${name.replace(/\W+/g, "_")}`);
  return `enum {\n${fill(all, ", ")}\n};\n`;
}

/** @param {{name: string, gen: number}[]} list */
const namedRows = (list) => ["{0}", ...list.map(({ name, gen }) => row([intern(name), gen, 0]))];

const invented = Dex.species.all().filter(({ num }) => num <= 0);
const inventedKeys = invented.map(({ id }) => id).sort();
const changes = forms.flatMap(formChanges);
const typedMoves = moveTypes();
const types = TYPES.map((name) => ({ name: name.toLowerCase(), gen: LATER_TYPES[name] ?? 1 }));
const counts = GENERATIONS.map((at) => forms.filter((f) => !f.forme && f.gen <= at).length);
const charts = GENERATIONS.map((at) => row([chart(at, false), chart(at, true)]));
const nameRows = speciesNames.map((names) => `{${fill([0, ...names.map(intern)])}}`);

const tables = [
  table("uint32_t pokemon_species_names[LANGUAGE_COUNT][SPECIES_END]", nameRows),
  table("uint16_t pokemon_species_counts[]", [0, ...counts]),
  table("Chart pokemon_charts[][2]", [`[1] = ${charts[0]}`, ...charts.slice(1)]),
  table("Form pokemon_forms[]", ["{0}", ...forms.map(formRow)]),
  table("Era pokemon_eras[]", formEras),
  table("Named pokemon_moves[]", ["{0}", ...moves.map(moveRow)]),
  table("MoveEra pokemon_move_eras[]", moveEras),
  table("MoveFacts pokemon_move_facts[]", ["{0}", ...moves.map(moveFacts)]),
  table("Boosts pokemon_boosts[]", boostRows),
  table("uint8_t pokemon_ability_flags[]", [0, ...abilities.map(abilityFlags)]),
  table("ItemFacts pokemon_item_facts[]", ["{0}", ...items.map(itemFacts)]),
  table("Named pokemon_abilities[]", namedRows(abilities)),
  table("Named pokemon_items[]", namedRows(items)),
  table("TypedItem pokemon_typed_items[ITEM_END]", items.flatMap(typedItem)),
  table("Named pokemon_types[]", namedRows(types)),
  table("FormChange pokemon_form_changes[]", changes),
  table("GMaxMove pokemon_g_max_moves[]", [...forms.flatMap(gMaxMove), "{0}"]),
  table("MoveType pokemon_move_types[]", typedMoves),
  table("uint32_t pokemon_invented_keys[]", inventedKeys.map(intern)),
];
const literals = [...strings.keys()].map((text) => `"${text}\\0"`);

const SOURCES = "@pkmn/dex, @pkmn/mods, @pkmn/sim, @smogon/calc and pokemon";
write("tables.c", SOURCES, [
  '#include "pokemon/model/tables.h"\n',
  `const char pokemon_strings[] =\n${fill(literals, " ")};\n`,
  ...tables,
]);
const usualSources = writeUsualSets(process.argv[2]);
const formatCount = writeFormats(usualSources);
write("ids.h", SOURCES, [
  "#ifndef POKEMON_IDS_H\n#define POKEMON_IDS_H\n\n#include <stdint.h>\n",
  `#define SPECIES_END ((uint16_t)${speciesNames[0].length + 1})`,
  `#define FORM_END ((uint16_t)${forms.length + 1})`,
  `enum { FORM_CHANGE_COUNT = ${changes.length}, MOVE_TYPE_COUNT = ${typedMoves.length} };\n`,
  `enum { INVENTED_COUNT = ${invented.length}, FORMAT_COUNT = ${formatCount} };\n`,
  `enum { USUAL_SOURCE_END = ${usualSources.length + 1} };\n`,
  constants("POKEMON", forms),
  constants("MOVE", moves),
  constants("ABILITY", abilities),
  constants("ITEM", items),
  "#endif\n",
]);
