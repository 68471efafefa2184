import type { Game } from "../shell/view.js";
import { battleView } from "./battle.js";
import { buildView } from "./build.js";
import { chartView } from "./chart.js";
import { damageView } from "./damage.js";
import { duelView } from "./duel.js";
import { gridView } from "./grid.js";
import { rankView } from "./rank.js";
import { speedView } from "./speed.js";
import { spreadView } from "./spread.js";
import { teamView } from "./team.js";
import { weaknessesView } from "./weaknesses.js";

export const pokemon: Game = {
  id: "pokemon",
  title: "Pokémon",
  views: [
    duelView,
    battleView,
    weaknessesView,
    chartView,
    teamView,
    buildView,
    rankView,
    damageView,
    spreadView,
    speedView,
    gridView,
  ],
};
