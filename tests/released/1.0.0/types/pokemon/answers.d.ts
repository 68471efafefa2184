export interface Species {
    number: number;
    name: string;
    types: string[];
}
export interface Duellist extends Species {
    attacks?: {
        type: string;
        factors: number[];
        multiplier: number;
    }[];
}
export interface Duel {
    winner: number;
    side: 0 | 1 | 2;
    scores: [number, number];
    pokemon: [Duellist, Duellist];
}
export interface Ranked extends Species {
    place: number;
    wins: number;
    ties: number;
    losses: number;
    margin: number;
}
export interface Ranking {
    ranking: Ranked[];
    opponents: number;
}
export interface Target {
    number: number | null;
    name: string | null;
    types: string[];
    ability: string | null;
    item: string | null;
    tera: string | null;
}
export interface Matchup {
    target: Target;
    alternatives: {
        side: "target" | "attacker";
        ability: string;
        type: string | null;
        multiplier: number;
    }[];
    notes: string[];
}
export interface Hit extends Matchup {
    multiplier: number;
    move: string | null;
    type: string | null;
    steps?: string[];
}
export interface Weaknesses extends Matchup {
    multipliers: Record<string, number>;
}
export interface Chart {
    generation: number;
    types: string[];
    rows: number[][];
}
export interface Counters {
    counters: (Species & {
        margin: number;
        scores: [number, number];
    })[];
    count: number;
    target: Target;
}
export interface Names {
    names: (Partial<Species> & {
        name: string;
    })[];
}
export interface Recruit extends Species {
    base_stats: number;
    same_typing: string[];
    answered: number;
    answers?: string[];
}
export interface Merit {
    answered: number;
    margin: number;
}
export interface Lineup extends Merit {
    team: Recruit[];
    unanswered: string[];
}
export interface Build extends Lineup {
    opponents: number;
    proven: boolean;
    bound: Merit;
    nodes?: number;
    next?: Lineup[];
}
export interface Member extends Species {
    nickname: string | null;
    ability: string | null;
    item: string | null;
    tera_type: string | null;
    moves: {
        name: string;
        type: string | null;
        damaging: boolean;
    }[];
    forms: (Species & {
        ability: string | null;
        multipliers: Record<string, number>;
    })[];
}
export interface Opponent extends Species {
    margins: number[];
    send: number;
}
export interface Team extends Merit {
    name: string | null;
    format: string | null;
    generation: number;
    members: Member[];
    weaknesses: Record<string, {
        weak: number;
        resistant: number;
    }>;
    shared_weaknesses: string[];
    walls: Species[];
    unanswered: Species[];
    opponents: number;
    swap: (Merit & {
        member: number;
        out: Species;
        in: Species;
    }) | null;
    against?: Opponent[];
    notes: string[];
}
export interface Teams {
    teams: Team[];
    notes: string[];
}
