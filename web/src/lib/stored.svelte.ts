import { load, save } from "./storage";

/**
 * A reactive object that this browser remembers. Assign to its fields, and they are saved.
 *
 *     export const preferences = stored("table", { sound: true });
 */
export function stored<T extends object>(name: string, defaults: T): T {
  const saved = (load("localStorage", name) ?? {}) as Record<string, unknown>;
  // A value of another type was written by some other release, and gives way to the default.
  const entries = Object.entries(defaults).map(([key, fallback]) => {
    const fits = saved[key] !== undefined && (fallback === null || typeof saved[key] === typeof fallback);
    return [key, fits ? saved[key] : fallback];
  });
  const values = $state(Object.fromEntries(entries) as T);
  $effect.root(() => {
    $effect(() => save("localStorage", name, values));
  });
  return values;
}
