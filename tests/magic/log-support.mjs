// Small made-up games, and the review of them.
import { ABILITY, annotation, Game, OPENING } from "../../tools/arena-log/game.mjs";
import { nativeAnswer, scratchFile } from "../../web/tests/support.mjs";

export const [YOU, OPPONENT] = [1, 2];
export const UNKNOWN = 90001;

export const ask = (log, ...words) =>
  nativeAnswer("magic", "log", scratchFile("Player.log", log), ...words);

export function reviewed(game, ...words) {
  if (!game.isOver) game.end(OPPONENT);
  return ask(OPENING + game.text, ...words).games[0];
}

export const verdictOf = ({ finding, mistake, excuses }) => [
  finding,
  mistake,
  ...excuses.map(({ kind }) => kind),
];
export const firstVerdict = (game, ...words) => verdictOf(reviewed(game, ...words).decisions[0]);
export const lasting = (id, ...given) => ({ id, ...annotation(...given) });

/** From now on, each state lists this among the actions that the seat could pay for. */
export function offer(game, seatId, type, instanceId, count) {
  const action = { actionType: `ActionType_${type}`, instanceId, manaCost: [{ count }] };
  const send = game.send.bind(game);
  game.send = (more) => send({ actions: [{ seatId, action }], ...more });
}

export function withCards(...cards) {
  const whole = cards.map(([arena_id, name, type_line, oracle_text, power, toughness]) => ({
    arena_id,
    name,
    type_line,
    oracle_text,
    power,
    toughness,
    mana_cost: "{G}",
  }));
  return ["--cards", scratchFile("cards.json", JSON.stringify(whole))];
}

/** Two fliers are lethal together, and neither attacks. */
export function heldBack(prepare = () => {}, turn = () => ({})) {
  const game = new Game({ life: [20, 4] });
  const fliers = [0, 1].map(() => game.put(YOU, { size: [2, 2], abilities: [ABILITY.flying] }));
  const wall = game.put(OPPONENT, { size: [0, 4] });
  prepare(game, wall, fliers);
  game.turn(YOU, turn(game, fliers));
  if (!game.isOver) game.turn(OPPONENT);
  return game;
}

export function intoBlocker(size, prepare = () => {}, turn = () => ({})) {
  const game = new Game();
  const [bear, blocker] = [game.put(YOU, { size: [2, 2] }), game.put(OPPONENT, { size })];
  prepare(game);
  game.turn(YOU, { attack: [bear], blocks: [[blocker, bear]], ...turn(game, blocker) });
  return game;
}
