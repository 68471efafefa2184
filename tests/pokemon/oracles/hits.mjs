// Seeded hits between arbitrary sets, and Arbitro's answers to them. A set may have any ability or
// item of its generation, so that every row is met.
import { execFileSync } from "node:child_process";
import { Dex } from "@pkmn/sim";
import { seeded } from "../../../bench/measure.mjs";

export const STATS = ["hp", "atk", "def", "spa", "spd", "spe"];
export const effort = Number(process.env.ARBITRO_TEST_EFFORT ?? 1);

/** Their forms in battle are tested by name. */
const CHANGING = ["Aegislash", "Ogerpon", "Terapagos"];
const WEATHERS = { sun: 2, rain: 2, sand: 2, hail: 3, snow: 9 };
const TERRAINS = { electric: 6, grassy: 6, misty: 6, psychic: 7 };
const CONDITIONS = { reflect: 1, "light-screen": 1, "aurora-veil": 7, gravity: 4 };

function stockOf(gen) {
  const dex = Dex.forGen(gen);
  const isIn = (each) => each.gen > 0 && each.gen <= gen && !each.isNonstandard;
  const plain = (species) =>
    !species.battleOnly &&
    !species.requiredItems &&
    !species.isCosmeticForme &&
    !CHANGING.includes(species.name);
  const changesForm = (item) => item.megaStone || item.forcedForme || item.isPrimalOrb;
  const acts = (item) => Object.values(item).some((value) => typeof value === "function");
  return {
    species: dex.species.all().filter((each) => isIn(each) && each.num > 0 && plain(each)),
    moves: dex.moves
      .all()
      .filter(
        (move) =>
          isIn(move) &&
          move.category !== "Status" &&
          !move.isZ &&
          !move.isMax &&
          !move.id.startsWith("hiddenpower"),
      ),
    abilities: dex.abilities
      .all()
      .filter((ability) => isIn(ability) && !ability.flags.cantsuppress),
    items: dex.items
      .all()
      .filter(
        (item) => isIn(item) && acts(item) && !changesForm(item) && !item.id.startsWith("rusted"),
      ),
    natures: dex.natures.all(),
    types: dex.types.all().filter((type) => !type.isNonstandard && type.name !== "Stellar"),
  };
}

export function makeHits(gen, count) {
  const below = seeded(gen);
  const stock = stockOf(gen);
  const pick = (list) => list[below(list.length)];
  const oneIn = (times) => below(times) === 0;
  const since = (table) => Object.keys(table).filter((name) => table[name] <= gen);
  const side = () => ({
    species: pick(stock.species).name,
    ability: gen >= 3 ? pick(stock.abilities).name : undefined,
    item: gen >= 2 && !oneIn(8) ? pick(stock.items).name : undefined,
    nature: gen >= 3 ? pick(stock.natures).name : undefined,
    level: oneIn(4) ? 50 + below(50) : 100,
    evs: Object.fromEntries(STATS.map((stat) => [stat, gen <= 2 ? 252 : 4 * below(22)])),
    boosts: oneIn(3) ? { [pick(gen === 1 ? ["atk", "def"] : STATS.slice(1))]: below(7) - 3 } : {},
    tera: gen === 9 && oneIn(4) ? pick(stock.types).name : undefined,
    status: oneIn(5) ? pick(["brn", "psn", "tox", "par"]) : undefined,
  });
  return Array.from({ length: count }, () => ({
    gen,
    move: pick(stock.moves).name,
    attacker: side(),
    defender: side(),
    weather: gen >= 2 && oneIn(3) ? pick(since(WEATHERS)) : undefined,
    terrain: gen >= 6 && oneIn(4) ? pick(since(TERRAINS)) : undefined,
    condition: oneIn(4) ? pick(since(CONDITIONS)) : undefined,
    doubles: gen >= 3 && oneIn(5),
    crit: oneIn(8),
  }));
}

function exportOf({ species, item, ability, level, evs, nature }) {
  return [
    `${species} (M)${item ? ` @ ${item}` : ""}`,
    ability && `Ability: ${ability}`,
    `Level: ${level}`,
    `EVs: ${STATS.map((stat) => `${evs[stat]} ${stat}`).join(" / ")}`,
    nature && `${nature} Nature`,
  ]
    .filter(Boolean)
    .join("\n");
}

function sideOptions(prefix, { boosts, tera, status }) {
  const stages = Object.entries(boosts).map(([stat, by]) => `${stat}${by < 0 ? "" : "+"}${by}`);
  return {
    [`${prefix}boosts`]: stages.join(),
    [`${prefix}tera`]: tera,
    [`${prefix}status`]: status,
  };
}

export function wordsOf(hit) {
  const { gen, weather, terrain, doubles, crit, hits, condition: field } = hit;
  const sides = { ...sideOptions("attacker-", hit.attacker), ...sideOptions("", hit.defender) };
  const options = Object.entries({ gen, weather, terrain, field, doubles, crit, hits, ...sides })
    .filter(([, value]) => value)
    .flatMap(([name, value]) => (value === true ? [`--${name}`] : [`--${name}`, String(value)]));
  return [
    "pokemon",
    "damage",
    exportOf(hit.attacker),
    hit.move,
    exportOf(hit.defender),
    ...options,
  ];
}

export function askAll(questions) {
  const input = questions.map((words) => `${JSON.stringify(words)}\n`).join("");
  const output = execFileSync(process.env.ARBITRO, ["batch"], { input, maxBuffer: 2 ** 30 });
  return String(output)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
