// Writes tests/pokemon/hits.tsv: multipliers measured in @pkmn/sim, which is used as a black box.
// Each is the damage of a hit over that of the same move against a typeless, bare target.
import { writeFileSync } from "node:fs";
import { Battle, Dex, toID } from "@pkmn/sim";
import { seeded } from "../bench/measure.mjs";

/**
 * @typedef {object} Case
 * @property {number} gen
 * @property {string} move
 * @property {string} types
 * @property {string} [ability]
 * @property {string} [item]
 * @property {string} [tera]
 * @property {string} [attackerAbility]
 * @property {string} [attackerItem]
 * @property {string} [attackerTera]
 */

/** @param {string} list */
const names = (list) => list.split(/,\s*/);
const WEATHERS = "Desolate Land, Primordial Sea, Delta Stream, Dark Aura, Fairy Aura";
const RETYPERS = names(`Aerilate, Dragonize, Galvanize, Pixilate, Refrigerate, Normalize,
  Liquid Voice`);
const FORECASTERS = names("Drizzle, Drought, Sand Stream, Snow Warning");
const SUBJECTS = {
  ability: names(`Levitate, Eelevate, Earth Eater, Flash Fire, Well-Baked Body, Sap Sipper,
    Water Absorb, Dry Skin, Storm Drain, Volt Absorb, Motor Drive, Lightning Rod, Wonder Guard,
    Soundproof, Bulletproof, Wind Rider, Sturdy, Overcoat, Good as Gold, Magic Bounce,
    Purifying Salt, Comatose, Immunity, Pastel Veil, Water Veil, Water Bubble, Thermal Exchange,
    Limber, Insomnia, Vital Spirit, Sweet Veil, Tera Shell, Thick Fat, Heatproof, Fluffy,
    Punk Rock, Filter, Solid Rock, Prism Armor, ${WEATHERS}`),
  item: names(`Air Balloon, Iron Ball, Ring Target, Safety Goggles, Chilan Berry, Occa Berry,
    Shuca Berry, Roseli Berry`),
  attackerAbility: names(`Scrappy, Mind's Eye, Tinted Lens, Neuroforce, Water Bubble, Steelworker,
    Steely Spirit, Dragon's Maw, Rocky Payload, Fire Mane, Transistor, Prankster, Corrosion,
    ${WEATHERS}, ${RETYPERS}`),
  attackerItem: names("Expert Belt, Charcoal, Splash Plate, Normal Gem, Rock Gem, Fairy Feather"),
};

/** What may undo or deepen an effect. @type {Partial<Case>[]} */
const COMPLICATIONS = [
  ...names(`Mold Breaker, Teravolt, Turboblaze, Mycelium Might, Neutralizing Gas, Unnerve, Klutz,
    Long Reach, Air Lock, Aura Break`).map((attackerAbility) => ({ attackerAbility })),
  ...names("Klutz, Ripen, Neutralizing Gas, Cloud Nine, Aura Break").map((ability) => ({
    ability,
  })),
  { item: "Iron Ball" },
  { item: "Ring Target" },
  { item: "Ability Shield", attackerAbility: "Mold Breaker" },
];
const ODD_MOVES = names(`Freeze-Dry, Flying Press, Thousand Arrows, Struggle, Thunder Wave, Glare,
  Sheer Cold, Leech Seed, Night Shade, Seismic Toss, Sonic Boom, Super Fang, Collision Course,
  Sunsteel Strike, Fire Fang, Nihil Light, Hidden Power Ice, Bite, Gust, Karate Chop, Toxic, Spore`);

// Left out: moves whose power follows the target's item, speed or types, or that need a turn to pass.
const UNMEASURABLE =
  /^(synchronoise|fling|beatup|present|skydrop|futuresight|doomdesire|poltergeist)$/;

const random = seeded(1);
/** @template T @param {readonly T[]} list */
const pick = (list) => list[random(list.length)];

/** @param {Case} one */
function startBattle(one) {
  const battle = new Battle({
    formatid: /** @type {any} */ (`gen${one.gen}customgame`),
  });
  battle.random = (from, to) => (to ? to - 1 : 0); // full damage
  battle.randomChance = (above, below) => above / below >= 0.3; // no misses or critical hits
  /** @param {string | undefined} ability @param {string | undefined} item */
  const team = (ability = "No Ability", item = "") => {
    const species = ability === "Tera Shell" ? "Terapagos-Terastal" : "Mew";
    return /** @type {any} */ ([{ species, ability, item, moves: [one.move], level: 100 }]);
  };
  battle.setPlayer("p1", { team: team(one.attackerAbility, one.attackerItem) });
  battle.setPlayer("p2", { team: team(one.ability, one.item) });
  if (battle.requestState === "teampreview") battle.makeChoices();
  return battle;
}

/** @type {Map<string, number>} */
const known = new Map();

/** @param {Case} one */
function outcome(one) {
  const key = JSON.stringify(one);
  if (!known.has(key)) known.set(key, play(one));
  return Number(known.get(key));
}

/** The damage, or 1 for a status move that works. @param {Case} one */
function play(one) {
  const battle = startBattle(one);
  const [attacker, target] = [battle.p1.active[0], battle.p2.active[0]];
  attacker.types = ["???"];
  target.types = one.types.split("/");
  attacker.terastallized = one.attackerTera;
  attacker.teraType = one.attackerTera ?? "";
  target.terastallized = one.tera;
  target.hp = target.maxhp = target.baseMaxhp = 60000;
  if (one.gen > 2) {
    attacker.storedStats.atk = attacker.storedStats.spa = 2000;
    target.storedStats.def = target.storedStats.spd = 200;
  }
  const move = battle.dex.getActiveMove(one.move);
  battle.actions.useMove(move, attacker, { target });
  if (move.category !== "Status") return target.maxhp - target.hp;
  return Number(Boolean(target.status || target.volatiles.leechseed));
}

/** NaN when the move does nothing even to a bare target. @param {Case} one */
function measure(one) {
  // What retypes a move also changes its power, which is no part of the multiplier.
  const retyped = [...RETYPERS, ...FORECASTERS].includes(one.attackerAbility ?? "");
  const bare = outcome({
    gen: one.gen,
    move: one.move,
    types: "???",
    attackerTera: one.attackerTera,
    attackerAbility:
      retyped && one.ability !== "Neutralizing Gas" ? one.attackerAbility : undefined,
  });
  const precise = one.gen > 2 ? 300 : 50;
  const least = Dex.moves.get(one.move).basePower === 0 ? 1 : precise;
  return bare >= least ? outcome(one) / bare : NaN;
}

/** @param {Case} one */
function isPossible(one) {
  const abilities = [one.ability, one.attackerAbility];
  const firsts = [
    Dex.moves.get(one.move).gen,
    ...abilities.map((name) => (name ? Dex.abilities.get(name).gen : 0)),
    ...[one.item, one.attackerItem].map((name) => (name ? Dex.items.get(name).gen : 0)),
  ];
  const { type } = Dex.forGen(one.gen).moves.get(one.move);
  const weatherBoosts =
    (type === "Fire" && abilities.includes("Desolate Land")) ||
    (one.types.includes("Rock") && abilities.includes("Sand Stream")) ||
    (type === "Water" && abilities.includes("Primordial Sea"));
  return Math.max(...firsts) <= one.gen && !weatherBoosts;
}

const GENERATIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const plainMoves = GENERATIONS.map((gen) =>
  Dex.forGen(gen)
    .moves.all()
    .filter((move) => move.num > 0 && move.gen <= gen && !move.isZ && !move.isMax)
    .filter((move) => /^(normal|any|allAdjacent|allAdjacentFoes)$/.test(move.target))
    .filter((move) => move.category !== "Status" || (move.status && !move.boosts))
    .filter((move) => !move.basePowerCallback && !move.onBasePower && !move.multihit)
    .filter((move) => !move.onModifyType && !move.realMove && !UNMEASURABLE.test(toID(move.name)))
    .filter((move) => move.id !== "hiddenpower" && !move.name.startsWith("Hidden Power")),
);

/** @param {number} gen */
function anyTyping(gen) {
  const types = Dex.forGen(gen)
    .types.all()
    .filter((type) => !type.isNonstandard && type.name !== "Stellar");
  return [...new Set([pick(types).name, pick(types).name])].join("/");
}

/** @param {number} gen @param {Partial<Case>} given @returns {Case} */
function anyCase(gen, given) {
  return { gen, move: pick(plainMoves[gen - 1]).name, types: anyTyping(gen), ...given };
}

/** @type {Set<string>} */
const rows = new Set();

/** @param {Case} one */
function keep(one, multiplier = isPossible(one) ? measure(one) : NaN) {
  if (Number.isNaN(multiplier)) return;
  const target = [one.types, one.ability, one.item, one.tera];
  const attacker = [one.attackerAbility, one.attackerItem, one.attackerTera];
  const fields = [one.gen, one.move, ...target, ...attacker];
  rows.add([...fields, Number(multiplier.toFixed(3))].join("\t"));
}

/** Keeps cases in which the subject makes a difference, and one in which it does not.
 * @param {number} gen @param {Partial<Case>} subject */
function probe(gen, subject) {
  let telling = 0;
  for (let tries = 0; tries < 150 && telling < 2; tries++) {
    const plain = anyCase(gen, {});
    const one = { ...plain, ...subject };
    const multiplier = isPossible(one) ? measure(one) : NaN;
    const differs = Math.abs(multiplier - measure(plain)) > 0.02;
    if (differs || tries === 0) keep(one, multiplier);
    if (!differs) continue;
    telling++;
    for (const complication of COMPLICATIONS) {
      const other = { ...complication, ...one };
      if (!isPossible(other)) continue;
      const changed = measure(other);
      if (random(Math.abs(changed - multiplier) > 0.02 ? 3 : 40) === 0) keep(other, changed);
    }
  }
}

for (const gen of GENERATIONS) {
  for (const [role, list] of Object.entries(SUBJECTS)) {
    for (const name of list) {
      if (isPossible({ gen, move: "Pound", types: "", [role]: name })) probe(gen, { [role]: name });
    }
  }
  for (const move of ODD_MOVES) {
    for (const type of names("Ghost, Ground, Water, Flying, Grass, Ice")) {
      const other = anyTyping(gen).split("/")[0];
      if (random(2)) keep({ gen, move, types: [...new Set([type, other])].join("/") });
    }
    keep(anyCase(gen, { move, ability: pick(["Wonder Guard", "Levitate"]) }));
  }
  for (let i = 0; i < 40; i++) keep(anyCase(gen, {}));
  for (const attackerAbility of FORECASTERS) {
    keep(anyCase(gen, { move: "Weather Ball", attackerAbility }));
  }
}
for (const item of ["", "Iron Ball", "Ring Target", "Air Balloon"]) {
  for (const types of names("Flying, Flying/Fire, Bug/Flying, Fire")) {
    for (const move of ["Earthquake", "Thousand Arrows"]) keep({ gen: 9, move, types, item });
  }
}
keep({ gen: 9, move: "Pound", types: "Fire", ability: "Ripen", item: "Chilan Berry" });
keep({
  gen: 9,
  move: "Fire Punch",
  types: "Ice",
  ability: "Fluffy",
  attackerAbility: "Long Reach",
});
keep({ gen: 9, move: "Fissure", types: "Rock", ability: "Sturdy" });
keep({ gen: 4, move: "Fire Fang", types: "Water", ability: "Wonder Guard" });
for (let i = 0; i < 60; i++) {
  const anyTera = () => (random(4) ? anyTyping(9).split("/")[0] : "Stellar");
  keep(anyCase(9, { tera: anyTera() }));
  keep(anyCase(9, { move: "Tera Blast", attackerTera: anyTera(), tera: i % 2 ? anyTera() : "" }));
}
for (const attackerAbility of [undefined, "Mold Breaker"]) {
  for (const ability of names("Dazzling, Queenly Majesty, Armor Tail, Damp")) {
    for (const move of names("Aqua Jet, Extreme Speed, Surf, Explosion, Mind Blown")) {
      keep({ gen: 9, move, types: "Grass", ability, attackerAbility });
    }
  }
}
keep({ gen: 3, move: "Self-Destruct", types: "Grass", ability: "Damp" });
keep({ gen: 9, move: "Misty Explosion", types: "Grass", attackerAbility: "Damp" });

const heading = `# Measured in @pkmn/sim (MIT). Remake with: node tools/pokemon-oracle.mjs
# generation, move; the target's types, ability, item and Tera type;
# the attacker's ability, item and Tera type; the multiplier`;
const file = new URL("../tests/pokemon/hits.tsv", import.meta.url);
writeFileSync(file, [heading, ...rows, ""].join("\n"));
