import { whenNotWriting } from "../../../lib/writing.svelte";
import type { GameState } from "../../../protocol";

const AFTER_LAST_MOVE_MS = 600;

/** Whether the result is on show. It opens by itself once for each game. */
export class ResultSheet {
  open = $state(false);

  constructor(game: () => GameState) {
    const finished = $derived(game().result && game().id);
    $effect(() => {
      this.open = false;
      if (!finished) return;
      let callOff: (() => void) | undefined;
      const soon = setTimeout(() => (callOff = whenNotWriting(() => (this.open = true))), AFTER_LAST_MOVE_MS);
      return () => {
        clearTimeout(soon);
        callOff?.();
      };
    });
  }
}
