import { load, save } from "../../lib/storage";

const MOST_KEPT = 100;
const MOST_TABS_AT_A_TABLE = 10;

interface KeptList<Item> {
  read: () => Item[];
  write: (items: Item[]) => void;
}

/** A list that this browser keeps, latest first, for all its tabs. Where storage is blocked or full, this tab keeps it. */
export function keptList<Item>(name: string, keyOf: (item: Item) => string): KeptList<Item> {
  let written: Item[] = [];
  let saved = true;
  return {
    read() {
      const stored = saved ? load("localStorage", name) : written;
      const items: Item[] = Array.isArray(stored) ? stored : [];
      // Tabs at one table all write at the same moment, and the last to do so has not seen what the others added.
      const keys = new Set(items.map(keyOf));
      return [...written.slice(0, MOST_TABS_AT_A_TABLE).filter((item) => !keys.has(keyOf(item))), ...items];
    },
    write(items) {
      written = items.slice(0, MOST_KEPT);
      saved = save("localStorage", name, written);
    },
  };
}
