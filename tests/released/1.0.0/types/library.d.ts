import { type Context, type Disk } from "./host.js";
export interface Printed {
    status: 0 | 1 | 2;
    stdout: string;
    stderr: string;
}
export type Words = readonly (string | number)[];
export declare class Library {
    #private;
    readonly disk: Disk;
    private constructor();
    static load(): Promise<Library>;
    exec(words: Words, context?: Context): Printed;
    run(words: Words, context?: Context): unknown;
}
