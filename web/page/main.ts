import { briscola } from "./briscola/game.js";
import { magic } from "./magic/game.js";
import { pokemon } from "./pokemon/game.js";
import { startShell } from "./shell/shell.js";

startShell([magic, pokemon, briscola]);
