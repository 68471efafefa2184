/** examples/arena.log, gzipped and in base64. The build supplies it. */
declare module "arbitro:example-log" {
  const base64: string;
  export default base64;
}
