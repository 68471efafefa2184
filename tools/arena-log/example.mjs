// Remakes the example: node tools/arena-log/example.mjs > examples/arena.log
import { ABILITY, Game, OPENING } from "./game.mjs";

const [YOU, OPPONENT] = [1, 2];

/** The ids of the printings are made up, and are those of examples/arena-cards.json. @type {Record<string, import("./game.mjs").Card>} */
const cards = {
  bears: { size: [2, 2], subtypes: ["Bear"], printing: 11 },
  giant: { size: [3, 3], subtypes: ["Giant"], printing: 12 },
  drake: { size: [2, 2], subtypes: ["Drake"], abilities: [ABILITY.flying], printing: 13 },
  wurm: { size: [6, 4], subtypes: ["Wurm"], printing: 14 },
  elemental: { size: [4, 4], subtypes: ["Elemental"], abilities: [ABILITY.flying], printing: 15 },
  anthem: { abilities: [5001], printing: 16 },
};

/** A turn in which the seat taps out for a card. @param {Game} game @param {number} seat @param {string} name @param {import("./game.mjs").Turn} turn */
function cast(game, seat, name, turn = {}) {
  let id = 0;
  const main = () => {
    game.land(seat, true);
    for (const other of game.battlefield) {
      const { controllerSeatId, cardTypes } = game.object(other);
      if (controllerSeatId === seat && cardTypes[0] === "CardType_Land")
        game.change(other, { isTapped: true });
    }
    id = game.put(seat, {
      ...cards[name],
      more: { hasSummoningSickness: Boolean(cards[name].size) },
    });
    turn.main?.();
  };
  game.turn(seat, { ...turn, main });
  return id;
}

function lostGame() {
  const game = new Game();
  const bears = cast(game, YOU, "bears");
  const giant = cast(game, OPPONENT, "giant");
  const drake = cast(game, YOU, "drake", { attack: [bears], blocks: [[giant, bears]] });
  const wurm = cast(game, OPPONENT, "wurm", { attack: [giant] });
  const elemental = cast(game, YOU, "elemental", { attack: [drake] });
  const theirBears = cast(game, OPPONENT, "bears", { attack: [giant, wurm] });
  const ownGiant = cast(game, YOU, "giant", { attack: [drake, elemental] });
  game.turn(OPPONENT, { attack: [giant, wurm, theirBears], blocks: [[ownGiant, theirBears]] });
  return game;
}

function wonGame() {
  const game = new Game({ number: 2 });
  const drake = cast(game, YOU, "drake");
  const bears = cast(game, OPPONENT, "bears");
  const elemental = cast(game, YOU, "elemental", { attack: [drake] });
  const giant = cast(game, OPPONENT, "giant", { attack: [bears] });
  const grow = () => {
    game.change(drake, { power: { value: 3 }, toughness: { value: 3 } });
    game.change(elemental, { power: { value: 5 }, toughness: { value: 5 } });
  };
  cast(game, YOU, "anthem", { main: grow, attack: [drake, elemental] });
  cast(game, OPPONENT, "bears", { attack: [bears, giant] });
  game.turn(YOU, { main: () => (game.life[OPPONENT - 1] -= 3), attack: [elemental] });
  game.turn(OPPONENT);
  game.turn(YOU, { attack: [drake, elemental] });
  return game;
}

process.stdout.write(OPENING + lostGame().text + wonGame().text);
