// Seeded pairs of sets for whole battles. A set may have any move, ability or item of generation 9,
// so that the rows of all of those are met.
import { Dex } from "@pkmn/sim";
import { seeded } from "../../../bench/measure.mjs";
import { STATS } from "./hits.mjs";

const isStandard = (each) => each.num > 0 && !each.isNonstandard;
const hasCode = (each) => Object.values(each).some((value) => typeof value === "function");
// Arbitro offers the first two, which it does not model, even when they cannot be chosen.
const LEFT_OUT = ["belch", "stuffcheeks", "struggle"];
const moves = Dex.moves.all().filter((move) => isStandard(move) && !LEFT_OUT.includes(move.id));

/** These meet many other rules, so each set has one. */
const COMMON = `substitute protect encore disable taunt endure rest sleeptalk outrage recover toxic
  counter stompingtantrum suckerpunch knockoff trick willowisp thunderwave spore confuseray fly
  leechseed roost bulletseed hyperbeam copycat spikyshield`.split(/\s+/);

const stock = {
  species: Dex.species
    .all()
    .filter((each) => isStandard(each) && each.bst > 400 && !each.isCosmeticForme)
    .filter(({ battleOnly, requiredMove }) => !battleOnly && !requiredMove),
  moves,
  special: moves.filter((move) => hasCode(move) || move.category === "Status" || move.self),
  abilities: Dex.abilities
    .all()
    .filter((each) => isStandard(each) && !each.flags.cantsuppress && !each.flags.notrace),
  items: Dex.items
    .all()
    .filter((item) => isStandard(item) && !item.isPokeball && !item.forcedForme)
    .filter((item) => !item.id.startsWith("rusted"))
    .filter((item) => hasCode(item) || / Rock|Clay|Claw|Extender|Band|Pads|Dice/.test(item.name)),
  natures: Dex.natures.all(),
  types: Dex.types.all().filter((type) => !type.isNonstandard),
};

function makeSet(below) {
  const pick = (list) => list[below(list.length)];
  const species = pick(stock.species);
  const own = Object.values(species.abilities);
  const isTied = own.some((name) => Dex.abilities.get(name).flags.notrace);
  const picks = [pick(stock.moves), pick(stock.special), pick(stock.moves)].map(({ id }) => id);
  return {
    species: species.name,
    ability: isTied ? pick(own) : pick(stock.abilities).name,
    item: species.requiredItems?.[0] ?? (below(10) ? pick(stock.items).name : ""),
    moves: [...new Set([...picks, pick(COMMON)])],
    nature: pick(stock.natures).name,
    evs: Object.fromEntries(STATS.map((stat) => [stat, 4 * below(22)])),
    level: below(8) ? 100 : 80 + below(20),
    teraType: pick(stock.types).name,
  };
}

/** One pair in ten has a speed tie. */
export function makePair(seed) {
  const below = seeded(seed);
  const [first, second] = [makeSet(below), makeSet(below)];
  if (below(10)) return [first, second];
  return [first, { ...first, moves: second.moves }];
}
