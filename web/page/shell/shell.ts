// Draws the tabs, and opens the view that the URL names.
import { Latest } from "../engine/latest.js";
import { language, readersLanguage, setViewLanguage } from "../language/languages.js";
import { t } from "../language/messages.js";
import { fill, h, spoken, type Child } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { addressOf, addressWriter, readAddress, searchParams } from "./address.js";
import type { Address } from "./address.js";
import { tidyBackground } from "./background.js";
import { arrival, setBookmark, setLastView, tabAddress } from "./bookmarks.js";
import { ignoreSecondTaps } from "./double-taps.js";
import { flawedLink } from "./flawed-link.js";
import { drawFrame, part } from "./frame.js";
import { saveSetting, setting } from "./settings.js";
import type { Game, Query, View, Visit } from "./view.js";

type Games = [Game, ...Game[]];

function tab(title: string, path: string, current: boolean, mark?: SVGElement) {
  const attributes = {
    href: current ? `#${path}` : tabAddress(path),
    "aria-current": current ? "page" : undefined,
    "data-key": path,
    onclick: (event: Event) => current && event.preventDefault(),
  };
  return h("a", attributes, mark, title);
}

function drawTabs(games: Games, game: Game, view: View): void {
  fill(
    part("games"),
    games.map((each) => tab(each.title, each.id, each === game, icon(each.id))),
  );
  fill(
    part("views"),
    game.views.map((each) => tab(each.title, `${game.id}/${each.id}`, each === view)),
  );
  part("views").setAttribute("aria-label", t("Questions"));
  part("views").hidden = game.views.length === 1;
}

function named<One extends Game | View>(all: readonly One[], id: string | undefined) {
  if (!id) return undefined;
  return all.find((each) => each.id === id) ?? all.find((each) => each.id.startsWith(id));
}

/** A first visit opens on a game that speaks the reader's language. */
function firstGame(games: Games): Game {
  return games.find((game) => game.isTranslated || readersLanguage() === "en") ?? games[0];
}

/** An address that stops inside a name still tells its game, and perhaps its view. */
function routeOf(games: Games, address: Address) {
  const game = named(games, address.game || setting("game")) ?? firstGame(games);
  const view = named(game.views, address.view) ?? game.views[0];
  const path = `${game.id}/${view.id}`;
  const typed = address.view ? `${address.game}/${address.view}` : address.game;
  return { game, view, path, typed };
}

/** An address of no view at all is no link of this page's, so it has lost nothing. */
function flawOf(address: Address, path: string, typed: string): Address["flaw"] {
  if (!path.startsWith(typed)) return undefined;
  const stopsInsideAName = typed !== "" && !`${path}/`.startsWith(`${typed}/`);
  return stopsInsideAName ? "cut-off" : address.flaw;
}

function visitOf(
  path: string,
  id: string,
  leaving: AbortSignal,
): Pick<Visit, "remember" | "watch"> {
  const writeAddress = addressWriter(id, leaving);
  const remember = (query: Query, mark?: string) => {
    const address = addressOf(path, query);
    setBookmark(path, { id, address, mark });
    writeAddress(address);
  };
  // Browsers limit how often the address may change, so it cannot follow each key.
  const watch = (query: () => Query, mark?: string) => {
    let isTyped = false;
    const keep = () => {
      if (isTyped) remember(query(), mark);
      isTyped = false;
    };
    part("view").addEventListener("input", () => (isTyped = true), { signal: leaving });
    part("view").addEventListener("focusout", keep, { signal: leaving });
    addEventListener("pagehide", keep, { signal: leaving });
    leaving.addEventListener("abort", keep);
  };
  return { remember, watch };
}

function open(games: Games, leaving: AbortSignal): void {
  const { game, view, path, typed } = routeOf(games, readAddress(location.hash));
  const { id, address, mark } = arrival(path);
  const linked = readAddress(address);
  const { query } = linked;
  const flaw = flawOf(linked, path, typed);
  const show = (body: Child) =>
    fill(part("view"), h("h1", {}, spoken(`${game.title}: `), view.lead), body);
  const enter = () => {
    const question = query ?? searchParams(view.example);
    show(view.open({ query: question, mark, leaving, ...visitOf(path, id, leaving) }));
  };
  setViewLanguage(game.isTranslated ? readersLanguage() : "en");
  part("view").lang = part("views").lang = language();
  saveSetting("game", game.id);
  setLastView(game.id, path);
  document.title = `${game.title}: ${view.title} · Arbitro`;
  document.documentElement.dataset.game = game.id;
  drawTabs(games, game, view);
  const openAnyway = flaw === "cut-off" && query ? enter : undefined;
  if (flaw) show(flawedLink(flaw, openAnyway, () => location.replace(tabAddress(path))));
  else enter();
  tidyBackground();
}

export function startShell(games: Games): void {
  const visits = new Latest();
  ignoreSecondTaps();
  addEventListener("hashchange", () => open(games, visits.next()));
  const draw = () => {
    drawFrame(draw);
    open(games, visits.next());
  };
  draw();
}
