import type { Face } from "./cards/faces.js";
import { type Exports } from "./memory.js";
export type Contents = string | Uint8Array;
export declare function bytesOf(contents: Contents, path: string): Uint8Array;
export interface Progress {
    job: string;
    done: number;
    total: number;
}
export interface Context {
    files?: Readonly<Record<string, Contents>> | undefined;
    progress?: ((progress: Progress) => boolean | undefined) | undefined;
    prompt?: ((question: string, shown: string) => string | undefined) | undefined;
}
export interface Disk {
    files: Map<string, Contents>;
    cardFiles: Map<string, Face[]>;
}
export declare class Call {
    #private;
    stdout: string;
    stderr: string;
    thrown: {
        error: unknown;
    } | undefined;
    constructor(wasm: Exports, disk: Disk, context: Context);
    write(channel: number, address: number, size: number): boolean;
    open(path: number): number;
    read(handle: number, address: number, capacity: number): number;
    save(path: number, address: number, size: number): void;
    openCards(pathAddress: number, reason: number, capacity: number): number;
    nextFace(): number;
    prompt(question: number, line: number, capacity: number): boolean;
    progress(job: number, done: number, total: number): boolean;
}
export declare function hostImports(running: () => Call): WebAssembly.Imports;
