interface Traits {
    colours: string[];
    types: string[];
    keywords: string[];
    unmodelled: boolean;
}
export interface Card extends Traits {
    name: string;
    power: number | null;
    toughness: number | null;
    printed_power: string;
    printed_toughness: string;
    worth: number | null;
    type_line: string;
    text: string;
    unmodelled_text: string[];
    inert_text: string[];
}
export interface Creature extends Traits {
    number: number;
    name: string | null;
    label: string;
    power: number;
    toughness: number;
    condition: string[];
    worth: number;
    band: number;
    blocks: number;
    home: boolean;
}
export interface WrittenCreature extends Creature {
    notation: string;
}
export interface Side<One = Creature> {
    life: number;
    poison: number;
    lands: string[];
    creatures: One[];
}
export interface Board<One = Creature> {
    attacker: Side<One>;
    defender: Side<One>;
}
export interface Unmodelled {
    unmodelled: {
        name: string;
        text: string[];
    }[];
}
export interface ReadBoard extends Unmodelled {
    board: Board<WrittenCreature>;
}
export interface Keyword {
    name: string;
    parameter: "number" | "quality" | "land" | null;
    rule: string;
    meaning: string;
    modelled: boolean;
    cumulative: boolean;
    worth: number;
    worth_per_power: number;
    spellings: string[];
}
export interface Imported {
    creatures: number;
    faces: number;
    path: string;
}
export interface Step {
    title: string;
    events: {
        text: string;
        rule: string | null;
        kind: string;
        side: "attacker" | "defender";
        creatures: number[];
        targets: number[];
        amount: number;
    }[];
}
export interface Duel extends Unmodelled {
    outcome: 0 | 1 | 2 | 3;
    verdict: "Neither Die" | "1st Dies" | "2nd Dies" | "Both Die";
    steps?: Step[];
    board?: Board;
}
export interface Score {
    lethal: boolean;
    material: number;
    life: number;
}
export interface Aftermath {
    fate: "survives" | "dies" | "returns";
    damage: number;
    counters: number;
    shields: number;
    player_damage: number;
}
export interface Outcome {
    attackers_dead: number[];
    blockers_dead: number[];
    attackers_returned: number[];
    blockers_returned: number[];
    attacker_life: number;
    defender_life: number;
    defender_poison: number;
    loss: "life" | "poison" | "commander" | "keep-life" | null;
    score: Score;
    attackers_after: Aftermath[];
    blockers_after: Aftermath[];
    steps?: Step[];
}
export interface Combat extends Outcome, Unmodelled {
    proven: boolean;
    board: Board;
}
export interface Choice extends Outcome {
    attackers: number[];
    blocks: number[];
}
export interface Block<One = Choice> extends Choice, Combat {
    reason: string;
    bound: Score;
    nodes?: number;
    next?: One[];
}
export interface Swing {
    swing_back: {
        lethal: boolean | null;
        only_unblocked: boolean;
        text: string;
    } | null;
}
export interface Attack extends Block<Choice & Swing>, Swing {
}
export {};
