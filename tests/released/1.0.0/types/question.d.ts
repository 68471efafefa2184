import type { Contents, Context } from "./host.js";
export interface Question<Answer> {
    words: string[];
    context: Context;
    answer?: Answer;
}
export interface Options extends Context {
    explain?: boolean | undefined;
}
export interface SearchOptions extends Options {
    budget?: Count | undefined;
}
export type Count = number | string;
export type Seed = number | bigint | string;
export type Optional<Given> = {
    [Name in keyof Given]?: Given[Name] | undefined;
};
type Scalar = string | number | bigint;
export declare function question<Answer>(command: string, operands: readonly (Scalar | undefined)[], options: object, ownFiles?: Record<string, Contents>): Question<Answer>;
export declare function fileQuestion<Answer>(command: string, name: string, contents: Contents | undefined, options: object): Question<Answer>;
export declare function joined(items: Scalar | readonly Scalar[] | undefined, between: string): string | undefined;
type Asking = Record<string, (...given: never[]) => Question<unknown>>;
export type Answering<Commands extends Asking> = {
    [Name in keyof Commands]: Commands[Name] extends (...given: infer Given) => Question<infer Answer> ? (...given: Given) => Answer : never;
};
export declare function answering<Commands extends Asking>(commands: Commands, ask: (question: Question<unknown>) => unknown): Answering<Commands>;
export {};
