import { load, save } from "../../lib/storage";
import type { Pool } from "../../protocol";

const RENEW_MS = 5_000;
/** Somebody who has been gone for longer is not put back in the queue unasked. */
const LAPSE_MS = 120_000;

interface Saved {
  player: string;
  pool: Pool;
  at: number;
}

const saved = () => load("sessionStorage", "seek") as Saved | null;
const hasLapsed = ({ at }: Saved) => Date.now() - at > LAPSE_MS;

/** This tab's seek, with the last time at which it was known to stand. */
export class RememberedSeek {
  /** Renews it until the returned function is called. */
  keep(player: string, pool: Pool): () => void {
    const renew = () => save("sessionStorage", "seek", { player, pool, at: Date.now() });
    renew();
    const timer = setInterval(() => {
      // A phone that wakes up runs its timers before it finds that the socket has died.
      const last = saved();
      if (last && !hasLapsed(last)) renew();
    }, RENEW_MS);
    return () => clearInterval(timer);
  }

  read(player: string | undefined): Pool | "lapsed" | null {
    const last = saved();
    if (!last || last.player !== player) return null;
    return hasLapsed(last) ? "lapsed" : last.pool;
  }

  forget(): void {
    save("sessionStorage", "seek", null);
  }
}
