// Draws the tabs, and opens the view that the URL names.
import { Latest } from "../engine/latest.js";
import { fill, h, spoken } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { addressOf, currentAddress, replaceAddress, searchParams } from "./address.js";
import { saveSetting, setting } from "./settings.js";
import { linkButton, themeButton } from "./tools.js";
import type { Game, Query, View } from "./view.js";

/** Where each game and each view was left, so that a tab leads back to the same question. */
const lastAddress = new Map<Game | View, string>();

const part = (id: string) => document.getElementById(id) as HTMLElement;

function tab(place: Game | View, path: string, current: boolean, mark?: SVGElement) {
  const attributes = {
    href: (!current && lastAddress.get(place)) || `#${path}`,
    "aria-current": current ? "page" : undefined,
    "data-key": path,
    onclick: (event: Event) => current && event.preventDefault(),
  };
  return h("a", attributes, mark, place.title);
}

function drawTabs(games: Game[], game: Game, view: View): void {
  fill(
    part("games"),
    games.map((each) => tab(each, each.id, each === game, icon(each.id))),
  );
  fill(
    part("views"),
    game.views.map((each) => tab(each, `${game.id}/${each.id}`, each === view)),
  );
  part("views").hidden = game.views.length === 1;
}

function open(games: [Game, ...Game[]], leaving: AbortSignal): void {
  const address = currentAddress();
  const game = games.find(({ id }) => id === (address.game || setting("game"))) ?? games[0];
  const view = game.views.find(({ id }) => id === address.view) ?? game.views[0];
  const remember = (query: Query) => {
    const here = addressOf(`${game.id}/${view.id}`, query);
    lastAddress.set(game, here).set(view, here);
    replaceAddress(here, leaving);
  };
  saveSetting("game", game.id);
  document.title = `${game.title}: ${view.title} · Arbitro`;
  document.documentElement.dataset.game = game.id;
  drawTabs(games, game, view);
  fill(
    part("view"),
    h("h1", {}, spoken(`${game.title}: `), view.lead),
    view.open({ query: address.query ?? searchParams(view.example), remember, leaving }),
  );
}

export function startShell(games: [Game, ...Game[]]): void {
  const visits = new Latest();
  fill(part("tools"), linkButton(), themeButton());
  addEventListener("hashchange", () => open(games, visits.next()));
  open(games, visits.next());
}
