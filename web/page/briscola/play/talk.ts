// Asking the partner what it holds. An answer stands until the next card, and outlasts a reload.
import type { State } from "../../../package/src/briscola/answers.js";
import type { Signal } from "../../../package/src/briscola/questions.js";
import { saveSetting, setting, tabStore } from "../../shell/settings.js";
import { hashOf, tagOf } from "../record.js";
import { isPerson, isPersonsTurn, viewersPartner } from "./seats.js";

export const isTalkWanted = () => setting("briscola.talk") === "yes";
export const wantTalk = (is: boolean) => saveSetting("briscola.talk", is ? "yes" : "");

/** A game that `arbitro briscola play --signals` began has talk in any case. */
export const isTalkAllowed = ({ record }: State) =>
  isTalkWanted() || tagOf(record, "signals") === "yes";

/** People can ask each other without the page's help. */
export function hasComputerPartner(state: State): boolean {
  const partner = viewersPartner(state);
  return partner !== undefined && !isPerson(state, partner);
}

/** Once the stock is gone, the partner's hand is on show. */
export const mayAsk = (state: State) =>
  isTalkAllowed(state) && hasComputerPartner(state) && isPersonsTurn(state) && state.stock > 0;

const partnersPlace = (state: State) => (viewersPartner(state) ?? 0) - 1;

const moment = (state: State) =>
  String(hashOf([state.hands[partnersPlace(state)], state.played].join()));

export const ask = (state: State) => tabStore.set("briscola.asked", moment(state));

export function partnersAnswer(state: State): Signal | undefined {
  if (!mayAsk(state) || tabStore.get("briscola.asked") !== moment(state)) return undefined;
  return state.signals[partnersPlace(state)] ?? undefined;
}
