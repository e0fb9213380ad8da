import type { GamePosition } from "../protocol";

/** The epaulettes that a seat wears after a game. Only its last defender can have any. */
export const epaulettesOf = ({ result, last_bout, defender, table }: GamePosition, seat: number): number =>
  seat === (table.length > 0 ? defender : last_bout?.defender) ? (result?.epaulettes ?? 0) : 0;
