import { load, save } from "../../lib/storage";

const MOST_KEPT = 100;

/** A list that this browser keeps, latest first, for all its tabs. Where storage is blocked or full, this tab keeps it. */
export function keptList<Item>(name: string): { read: () => Item[]; write: (items: Item[]) => void } {
  let unsaved: Item[] | undefined;
  return {
    read() {
      const items = unsaved ?? load("localStorage", name);
      return Array.isArray(items) ? items : [];
    },
    write(items) {
      const latest = items.slice(0, MOST_KEPT);
      unsaved = save("localStorage", name, latest) ? undefined : latest;
    },
  };
}
