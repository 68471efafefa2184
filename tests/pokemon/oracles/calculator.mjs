// One use's least and greatest damage, by @smogon/calc.
import { Field, Move, Pokemon, calculate } from "@smogon/calc";

const capital = (word) => word && word[0].toUpperCase() + word.slice(1);

function pokemonOf(gen, { species, tera, ...set }) {
  return new Pokemon(gen, species, { ...set, teraType: tera, boostedStat: "auto" });
}

export function calculated(hit) {
  const { gen, condition } = hit;
  const field = new Field({
    gameType: hit.doubles ? "Doubles" : "Singles",
    weather: capital(hit.weather),
    terrain: capital(hit.terrain),
    isGravity: condition === "gravity",
    defenderSide: {
      isReflect: condition === "reflect",
      isLightScreen: condition === "light-screen",
      isAuroraVeil: condition === "aurora-veil",
    },
  });
  const move = new Move(gen, hit.move, { isCrit: hit.crit, hits: hit.hits });
  return calculate(
    gen,
    pokemonOf(gen, hit.attacker),
    pokemonOf(gen, hit.defender),
    move,
    field,
  ).range();
}
