/** The WebAssembly module, gzipped and in base64. The build supplies it. */
declare module "arbitro:wasm" {
  const packed: string;
  export default packed;
}
