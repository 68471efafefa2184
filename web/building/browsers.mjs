/**
 * The oldest browsers that have all that the page uses. Chrome's is set by subgrid, Firefox's by
 * :has(), and Safari's by WebAssembly SIMD and DecompressionStream.
 */
export const oldestBrowsers = { chrome: "117", firefox: "121", safari: "16.4" };
