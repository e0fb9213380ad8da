declare module "virtual:courts" {
  /** The address of each court figure, by card. Made by build/courts.ts. */
  const courts: Record<string, string>;
  export default courts;
}
