/** By language, the forms of each translated message. The build supplies them from po/page. */
declare module "arbitro:catalogues" {
  const catalogues: Partial<Record<string, Partial<Record<string, string[]>>>>;
  export default catalogues;
}
