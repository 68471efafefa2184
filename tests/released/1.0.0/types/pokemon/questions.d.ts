import type { Contents } from "../host.js";
import type { Count, Optional, Options, SearchOptions } from "../question.js";
import type * as Answers from "./answers.js";
export type Name = string | number;
export type Roster = string | readonly Name[];
export type Language = "en" | "de" | "es" | "fr" | "ja" | "ko" | "ru" | "th" | "zh-hans" | "zh-hant";
export type Kind = "pokemon" | "move" | "ability" | "item" | "type";
interface Dex {
    gen: Count;
    classic: boolean;
}
interface Rules extends Dex {
    inverse: boolean;
}
interface Naming {
    lang: Language;
}
interface Pool {
    pool: Roster;
    without: Roster;
    type: string;
    noLegendaries: boolean;
    fullyEvolved: boolean;
    forms: boolean;
}
interface Sides {
    ability: string;
    item: string;
    tera: string;
    attacker: Name;
    attackerAbility: string;
    attackerItem: string;
    attackerTera: string;
}
export type RulesOptions = Optional<Rules> & Options;
export type DuelOptions = Optional<Naming> & RulesOptions;
export type MatchupOptions = Optional<Sides> & DuelOptions;
export type PoolOptions = Optional<Pool> & DuelOptions;
export type CountersOptions = Optional<{
    top: Count;
}> & PoolOptions;
export type RankOptions = Optional<{
    against: Roster;
}> & CountersOptions;
export type TeamOptions = Optional<{
    against: Roster;
}> & PoolOptions;
export type BuildOptions = Optional<{
    size: Count;
    with: Roster;
    next: Count;
}> & TeamOptions & SearchOptions;
export type NamesOptions = Optional<Dex & Naming & {
    kind: Kind;
    top: Count;
}> & Options;
export declare const pokemon: {
    duel: (first: Name, second: Name, options?: DuelOptions) => import("../question.js").Question<Answers.Duel>;
    rank: (options?: RankOptions) => import("../question.js").Question<Answers.Ranking>;
    hit: (attack: string, target: Name, options?: MatchupOptions) => import("../question.js").Question<Answers.Hit>;
    weaknesses: (target: Name, options?: MatchupOptions) => import("../question.js").Question<Answers.Weaknesses>;
    chart: (options?: RulesOptions) => import("../question.js").Question<Answers.Chart>;
    counters: (target: Name, options?: CountersOptions) => import("../question.js").Question<Answers.Counters>;
    team: (team: Contents | readonly Name[], options?: TeamOptions) => import("../question.js").Question<Answers.Teams>;
    build: (options?: BuildOptions) => import("../question.js").Question<Answers.Build>;
    names: (text?: string, options?: NamesOptions) => import("../question.js").Question<Answers.Names>;
};
export {};
