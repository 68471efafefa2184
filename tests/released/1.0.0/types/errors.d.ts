declare const kinds: readonly ["syntax", "unknown", "illegal", "limit", "io", "usage"];
export type RefusalKind = (typeof kinds)[number];
export declare class ArbitroError extends Error {
    readonly name = "ArbitroError";
    readonly kind: RefusalKind;
    constructor(kind: RefusalKind, message: string);
}
export declare const statusOf: (kind: RefusalKind) => number;
export {};
