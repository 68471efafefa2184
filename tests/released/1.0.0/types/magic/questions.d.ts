import type { Contents } from "../host.js";
import type { Count, Optional, Options, SearchOptions } from "../question.js";
import type * as Answers from "./answers.js";
export type Creatures = string | readonly string[];
export interface CardOptions extends Options {
    cards?: string | undefined;
}
interface Board {
    file: Contents;
    attacker: Creatures;
    blocker: Creatures;
    life: Count;
    poison: Count;
    lands: string | readonly string[];
    attackerLife: Count;
    attackerPoison: Count;
    attackerLands: string | readonly string[];
}
export type BoardOptions = Optional<Board> & CardOptions;
export interface CombatOptions extends BoardOptions, SearchOptions {
    keepLife?: Count | undefined;
}
export interface BlockOptions extends CombatOptions {
    next?: Count | undefined;
}
export interface AttackOptions extends BlockOptions {
    safe?: boolean | undefined;
}
export declare const magic: {
    duel: (first: string, second?: string, options?: CardOptions) => import("../question.js").Question<Answers.Duel>;
    combat: (options: CombatOptions) => import("../question.js").Question<Answers.Combat>;
    block: (options: BlockOptions) => import("../question.js").Question<Answers.Block<Answers.Choice>>;
    attack: (options: AttackOptions) => import("../question.js").Question<Answers.Attack>;
    board: (options: BoardOptions) => import("../question.js").Question<Answers.ReadBoard>;
    card: (name: string, options?: CardOptions) => import("../question.js").Question<Answers.Card>;
    cardsImport: (path: string, options?: Options) => import("../question.js").Question<Answers.Imported>;
    cardsSearch: (text?: string, options?: Optional<{
        top: Count;
    }> & CardOptions) => import("../question.js").Question<{
        cards: Answers.Card[];
    }>;
    keywords: (options?: Options) => import("../question.js").Question<{
        keywords: Answers.Keyword[];
    }>;
};
export {};
