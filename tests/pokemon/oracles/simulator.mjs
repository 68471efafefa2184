// The defender's HP after each use of a move in @pkmn/sim, with the lowest rolls and the fewest
// hits, while the defender does nothing. Every use hits, and nothing else happens by chance.
import { Battle, toID } from "@pkmn/sim";

const WEATHERS = {
  sun: "sunnyday",
  rain: "raindance",
  sand: "sandstorm",
  hail: "hail",
  snow: "snowscape",
};

function start(hit) {
  const battle = new Battle({ formatid: `gen${hit.gen}customgame` });
  battle.random = (from, to) => (to ?? from ?? 1) - 1;
  battle.randomChance = (cases, of) => cases >= of;
  battle.sample = (choices) => choices[0];
  const team = ({ species, level, evs, nature }, move) => {
    return [{ species, level, evs, nature, gender: "M", ability: "No Ability", moves: [move] }];
  };
  battle.setPlayer("p1", { team: team(hit.attacker, hit.move) });
  battle.setPlayer("p2", { team: team(hit.defender, "Splash") });
  if (battle.requestState === "teampreview") battle.makeChoices();
  battle.onEvent("Accuracy", battle.format, () => true);
  return battle;
}

function setField(battle, { weather, terrain, condition }) {
  const [source] = battle.p2.active;
  if (weather) battle.field.setWeather(WEATHERS[weather], source);
  if (terrain) battle.field.setTerrain(`${terrain}terrain`, source);
  if (condition === "gravity") battle.field.addPseudoWeather(condition, source);
  else if (condition) battle.p2.addSideCondition(toID(condition), source);
}

/** The ability is given without its entry, as Arbitro takes it. */
function equip(battle, pokemon, { ability, item, boosts, tera, status }) {
  Object.assign(pokemon.boosts, boosts);
  if (status) pokemon.status = status;
  pokemon.statusState = battle.initEffectState({ id: status, target: pokemon, stage: 0 });
  if (tera) pokemon.terastallized = pokemon.teraType = tera;
  pokemon.ability = pokemon.baseAbility = toID(ability);
  pokemon.abilityState = battle.initEffectState({ id: pokemon.ability, target: pokemon });
  pokemon.item = toID(item);
  pokemon.itemState = battle.initEffectState({ id: pokemon.item, target: pokemon });
  battle.singleEvent("Start", pokemon.getItem(), pokemon.itemState, pokemon);
}

export function simulated(hit, uses) {
  const battle = start(hit);
  const [attacker, defender] = [battle.p1.active[0], battle.p2.active[0]];
  setField(battle, hit);
  equip(battle, attacker, hit.attacker);
  equip(battle, defender, hit.defender);
  const left = [];
  const runMove = battle.actions.runMove.bind(battle.actions);
  battle.actions.runMove = (move, pokemon, ...rest) => {
    if (pokemon !== attacker) return;
    runMove(move, pokemon, ...rest);
    if (defender.hp) battle.eachEvent("Update");
    left.push(defender.hp);
  };
  for (let turn = 0; turn < uses && !battle.ended; turn++) battle.makeChoices();
  return left;
}
