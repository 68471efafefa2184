// How each line of a card's text was read.
import type { Card, CardLine } from "../../package/src/magic/answers.js";
import { h, type Child } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

const badges: Record<CardLine["verdict"], readonly [tone: string, words: string]> = {
  keywords: ["good", "Keywords"],
  read: ["good", "Read"],
  idle: ["", "No effect in combat"],
  unread: ["warn", "Not read"],
};

function lineReading({ text, verdict, meaning }: CardLine): HTMLElement {
  const [tone, words] = badges[verdict];
  const badge = h("span", { class: `badge ${tone}` }, words);
  const how = verdict !== "keywords" && [" ", capitalised(meaning)];
  return h("li", {}, h("p", { class: "printed" }, text), h("p", {}, badge, how));
}

export function lineReadings({ lines }: Card): Child {
  return lines.length > 0 && h("ul", { class: "card-lines" }, lines.map(lineReading));
}
