// How a mistake and a finding that is not sure are shown. Each has a sign and a shape of its own.
import { h } from "../../ui/dom.js";
import type { Mark } from "./turns.js";

export const markNames = { mistake: "Mistake", unsure: "Not sure" };

const signs = { mistake: "!", unsure: "?" };

export const sign = (mark: Mark) =>
  h("i", { class: `sign ${mark}`, "aria-hidden": true }, signs[mark]);

export const marked = (mark: Mark, words = markNames[mark]) =>
  h("span", { class: "keyed" }, sign(mark), words);
