import type { Game } from "../shell/view.js";
import { scoreView } from "./score.js";

export const briscola: Game = { id: "briscola", title: "Briscola", views: [scoreView] };
