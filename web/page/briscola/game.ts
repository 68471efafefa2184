import { shell } from "../language/messages.js";
import type { Game } from "../shell/view.js";
import { companionView } from "./companion/view.js";
import { playView } from "./play/view.js";
import { reviewView } from "./review-view.js";
import { scoreView } from "./score.js";

export const briscola: Game = {
  id: "briscola",
  get title() {
    return shell.t("Briscola");
  },
  isTranslated: true,
  views: [playView, companionView, reviewView, scoreView],
};
