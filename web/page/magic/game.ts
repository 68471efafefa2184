import type { Game } from "../shell/view.js";
import { cardsView } from "./cards.js";
import { combatView } from "./combat.js";
import { duelView } from "./duel.js";
import { logView } from "./log/view.js";

export const magic: Game = {
  id: "magic",
  title: "Magic",
  views: [combatView, duelView, logView, cardsView],
};
