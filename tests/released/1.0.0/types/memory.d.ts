export interface Exports {
    memory: WebAssembly.Memory;
    _initialize(): void;
    allocate(size: number): number;
    run(strings: number, count: number): number;
}
export declare function bytesAt(wasm: Exports, address: number, size?: number): Uint8Array;
export declare function stringAt(wasm: Exports, address: number): string;
export declare function putString(wasm: Exports, text: string, address: number, capacity: number): boolean;
export declare function newStrings(wasm: Exports, strings: readonly string[]): number;
