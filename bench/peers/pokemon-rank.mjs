// The ranking of `arbitro pokemon rank`, as a program that uses @pkmn/data would make it.
import { Generations } from "@pkmn/data";
import { Dex } from "@pkmn/dex";

// The national dex, and not only the species that the latest games have.
const gen = new Generations(Dex, (data) => Boolean(data.exists)).get(9);
const all = [...gen.species].filter((species) => species.num > 0 && !species.forme);

/** @param {import("@pkmn/data").Specie} attacker @param {import("@pkmn/data").Specie} target */
function score(attacker, target) {
  let sum = 0;
  for (const type of attacker.types) sum += gen.types.totalEffectiveness(type, target);
  return sum / attacker.types.length;
}

const ranking = all.map((ours) => {
  const standing = { number: ours.num, name: ours.name, wins: 0, ties: 0, losses: 0 };
  for (const theirs of all) {
    const margin = score(ours, theirs) - score(theirs, ours);
    standing[margin > 0 ? "wins" : margin < 0 ? "losses" : "ties"]++;
  }
  return standing;
});
ranking.sort((a, b) => b.wins - a.wins || a.number - b.number);
console.log(JSON.stringify({ ranking }));
