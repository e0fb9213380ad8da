declare module "virtual:courts" {
  /** The address of each court figure, by card. Made by build/courts.ts. */
  const courts: Record<string, string>;
  export default courts;
}

declare module "virtual:indices" {
  /** The outline of each index, as an SVG path. Made by build/indices.ts. */
  const indices: Record<string, string>;
  export default indices;
}
