// What is said of a set beside its name.
import type { Participant, Stats } from "../../package/src/pokemon/answers.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

export const statNames = { hp: "HP", atk: "Atk", def: "Def", spa: "SpA", spd: "SpD", spe: "Spe" };

export function gearOf({ level, item, ability, tera }: Participant): string {
  const parts = [`Level ${level}`, item, ability, tera && `Tera ${capitalised(tera)}`];
  return parts.filter(Boolean).join(", ");
}

export function statList(stats: Stats): HTMLElement {
  const stat = ([key, name]: [string, string]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, stats[key as keyof Stats]));
  return h("dl", { class: "stats" }, Object.entries(statNames).map(stat));
}
