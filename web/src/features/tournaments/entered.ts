/** The tournaments in which this browser's players are to be called to a table. It is in the first download. */
import { stored } from "../../lib/stored.svelte";
import { identity } from "../players/identity.svelte";

const remembered = stored("tournaments", { entries: [] as { player: string; code: string }[] });

/** The codes of this tab's player's. Reactive. */
export const enteredCodes = (): string[] =>
  remembered.entries.filter(({ player }) => player === identity.session?.id).map(({ code }) => code);

export function setEntered(code: string, entered: boolean): void {
  const player = identity.session?.id;
  if (!player || enteredCodes().includes(code) === entered) return;
  const others = remembered.entries.filter((entry) => entry.player !== player || entry.code !== code);
  remembered.entries = entered ? [...others, { player, code }] : others;
}
