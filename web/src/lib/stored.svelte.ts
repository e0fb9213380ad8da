import { load, save } from "./storage";

/**
 * A reactive object that this browser remembers, and that all its tabs share. Assign to its fields, and they are saved.
 *
 *     export const preferences = stored("table", { sound: true });
 */
export function stored<T extends object>(name: string, defaults: T): T {
  const values = $state({ ...defaults } as Record<string, unknown>);
  const saved = () => (load("localStorage", name) ?? {}) as Record<string, unknown>;
  /** Each field's JSON when it was last read or written, to tell this tab's changes from another's. */
  const synced: Record<string, string> = {};

  function read(): void {
    const fields = saved();
    for (const [key, fallback] of Object.entries(defaults)) {
      // A value of another type was written by some other release, and gives way to the default.
      const fits = fields[key] !== undefined && (fallback === null || typeof fields[key] === typeof fallback);
      if (fits && JSON.stringify(fields[key]) !== synced[key]) values[key] = fields[key];
      synced[key] = JSON.stringify(values[key]);
    }
  }

  /** Writes only the changed field, since a tab that was asleep has missed what the others wrote. */
  function write(key: string): void {
    const json = JSON.stringify(values[key]);
    if (json !== synced[key]) save("localStorage", name, { ...saved(), [key]: values[key] });
    synced[key] = json;
  }

  read();
  for (const event of ["storage", "pageshow"]) addEventListener(event, read);
  $effect.root(() => {
    for (const key of Object.keys(defaults)) $effect(() => write(key));
  });
  return values as T;
}
