import { briscola } from "./briscola/game.js";
import { startShell } from "./shell/shell.js";

startShell([briscola]);
