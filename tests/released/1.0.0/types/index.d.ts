import { briscola } from "./briscola/questions.js";
import { type Contents, type Context } from "./host.js";
import { type Printed, type Words } from "./library.js";
import { magic } from "./magic/questions.js";
import { pokemon } from "./pokemon/questions.js";
import { type Answering } from "./question.js";
export { ArbitroError, type RefusalKind } from "./errors.js";
export type * as Magic from "./magic/answers.js";
export type * as Pokemon from "./pokemon/answers.js";
export type * as Briscola from "./briscola/answers.js";
export type { Contents, Context, Progress } from "./host.js";
export type { Printed, Words } from "./library.js";
export interface Arbitro {
    readonly magic: Answering<typeof magic>;
    readonly pokemon: Answering<typeof pokemon>;
    readonly briscola: Answering<typeof briscola>;
    run<Answer = Record<string, unknown>>(words: Words, context?: Context): Answer;
    exec(words: Words, context?: Context): Printed;
    readonly files: Map<string, Contents>;
    addCardFile(path: string, file: Blob | Contents): Promise<void>;
}
export declare function load(): Promise<Arbitro>;
