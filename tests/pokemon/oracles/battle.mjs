// A one-on-one battle in @pkmn/sim, with the dice of tests/battles.c.
import { Battle } from "@pkmn/sim";

// In the order of DieKind.
const [TIE, GENDER, ACCURACY, CRITICAL, ROLL, SECONDARY, HITS, EFFECT, PICK] = Array(9).keys();
const HIDDEN_COUNTS = { slp: 9, confusion: 10, lockedmove: 11, partiallytrapped: 12 };
const [FORCED, TERA] = [4, 8];

function fraction(seed, ...parts) {
  let hash = seed;
  for (const part of [...parts, 0]) {
    hash = Math.imul(hash + part + 1, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** While `object[name]` runs, the dice that no effect's own code casts are of that kind. */
function during(dice, object, name, kindOf) {
  const inner = object[name];
  object[name] = (...parts) => {
    const outer = dice.purpose;
    dice.purpose = { ...kindOf(...parts), depth: dice.battle.eventDepth };
    const result = inner.apply(object, parts);
    dice.purpose = outer;
    return result;
  };
}

function loadDice(battle, seed) {
  const dice = { battle };
  const draw = (kind, side = 0, index = 0) => fraction(seed, battle.turn, kind, side, index);
  const purpose = () => (dice.purpose?.depth === battle.eventDepth ? dice.purpose : undefined);
  const drawForHit = ({ kind, side, move }) => draw(kind, side, (move.hit || 1) - 1);
  const of = (kind, user, move) => ({ kind, side: user.side.n, move });
  const { actions } = battle;
  during(dice, actions, "hitStepAccuracy", (_, user, move) => of(ACCURACY, user, move));
  during(dice, actions, "hitStepMoveHitLoop", (_, user, move) => of(ACCURACY, user, move));
  during(dice, actions, "getDamage", (user, _, move) => of(CRITICAL, user, move));
  during(dice, actions, "secondaries", (_, user, move) => of(SECONDARY, user, move));
  during(dice, actions, "selfDrops", (_, __, move) => ({ percent: move.self?.chance ?? 0 }));

  battle.randomChance = (cases, all) =>
    (purpose() ? drawForHit(purpose()) : draw(EFFECT, 0, Math.floor((100 * cases) / all))) <
    Math.ceil(cases) / all;
  battle.randomizer = (damage) => {
    const { side, move } = dice.purpose ?? {};
    const at = move ? drawForHit({ kind: ROLL, side: 1 - side, move }) : undefined;
    const roll = Math.floor(16 * (at ?? draw(ROLL, battle.activePokemon.side.n)));
    return Math.floor((damage * (85 + roll)) / 100);
  };
  battle.sample = (choices) => {
    const at = purpose() ? draw(HITS, purpose().side) : draw(PICK);
    // Loaded Dice turn the fewer hits into 4 or 5 at even odds, as the others have.
    if (purpose() && battle.activePokemon.hasItem("loadeddice")) return at < 0.5 ? 4 : 5;
    return choices[Math.floor(at * choices.length)];
  };
  battle.random = (from, to) => {
    if (to !== undefined) {
      const holder = dice.holder ?? battle.effectState.target;
      const kind = dice.holder ? HIDDEN_COUNTS.partiallytrapped : HIDDEN_COUNTS[battle.effect.id];
      if (!kind) return from; // a place in the queue of the two that are coming in
      return from + Math.floor(fraction(seed, 0, kind, holder.side.n, 0) * (to - from));
    }
    const { kind, side, percent } = purpose() ?? {};
    if (kind === ACCURACY) return from - 1 - Math.floor(draw(HITS, side) * from);
    if (percent !== undefined) return Math.floor(draw(EFFECT, 0, percent) * from);
    return Math.floor((kind ? drawForHit(purpose()) : draw(PICK)) * from);
  };
  battle.prng.shuffle = (list, start, end) => {
    const sideOf = (each) => (each.pokemon ?? each.effectHolder ?? each).side?.n ?? 0;
    const sign = draw(TIE) < 0.5 ? 1 : -1;
    const tied = list.slice(start, end).sort((a, b) => sign * (sideOf(a) - sideOf(b)));
    list.splice(start, tied.length, ...tied);
  };
  return dice;
}

export function start(sets, seed) {
  const battle = new Battle({ formatid: "gen9customgame" });
  const dice = loadDice(battle, seed);
  sets.forEach((set, side) => {
    const coin = fraction(seed, 0, GENDER, side, 0) < 0.5 ? "M" : "F";
    const species = battle.dex.species.get(set.species);
    const gender = species.gender || set.gender || coin;
    const teraType = species.requiredTeraType ?? set.teraType; // as the validator has it
    battle.setPlayer(`p${side + 1}`, { team: [{ ...structuredClone(set), gender, teraType }] });
  });
  for (const pokemon of battle.getAllPokemon()) {
    const addVolatile = pokemon.addVolatile.bind(pokemon);
    pokemon.addVolatile = (name, ...rest) => {
      dice.holder = name === "partiallytrapped" ? pokemon : undefined;
      const result = addVolatile(name, ...rest);
      dice.holder = undefined;
      return result;
    };
  }
  battle.makeChoices();
  return battle;
}

function choicesOf(pokemon, mayTerastallize) {
  const open = pokemon.moveSlots.flatMap(({ disabled, pp }, slot) => (disabled || !pp ? [] : slot));
  if (pokemon.getLockedMove() || !open.length) return [FORCED];
  const tera = mayTerastallize && pokemon.canTerastallize;
  return [...open, ...(tera ? open.map((slot) => slot | TERA) : [])];
}

export const stateOf = (battle, mayTerastallize) =>
  battle.getAllPokemon().map((pokemon) => ({
    hp: pokemon.hp,
    substitute: pokemon.volatiles.substitute?.hp ?? 0,
    status: pokemon.status || "healthy",
    item: pokemon.getItem().name,
    confused: "confusion" in pokemon.volatiles,
    boosts: Object.values(pokemon.boosts),
    pp: [0, 1, 2, 3].map((slot) => pokemon.moveSlots[slot]?.pp ?? 0),
    choices: choicesOf(pokemon, mayTerastallize),
  }));

export function choose(battle, choices) {
  const words = (choice) => `move ${(choice % FORCED) + 1}${choice & TERA ? " terastallize" : ""}`;
  battle.makeChoices(...choices.map(words));
}

/** For the first side, as tests/battles.c has it. */
export const halvesWon = (battle) =>
  !battle.winner ? 1 : battle.winner === battle.p1.name ? 2 : 0;
