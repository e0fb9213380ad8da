import { ApiError } from "../../net/http";
import { identity } from "../players/identity.svelte";

/** What a staff route answers. Make it as a component starts: it is fetched then, and again when the path changes. */
export class Fetched<T> {
  value = $state.raw<T>();
  problem = $state<string | null>(null);

  readonly #path: () => string;
  #asked = 0;

  constructor(path: () => string) {
    this.#path = path;
    $effect(() => void this.refresh());
  }

  /** Of several that overlap, the last to be asked counts. */
  refresh = async (): Promise<void> => {
    const number = ++this.#asked;
    try {
      const value = await identity.request<T>(this.#path());
      if (number === this.#asked) [this.value, this.problem] = [value, null];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (number === this.#asked) this.problem = error.code;
      if (error.code === "not_staff") void identity.refresh(); // which takes the staff's screens away
    }
  };
}
