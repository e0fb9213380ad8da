/** JSON in Web Storage. Storage can be blocked or full, and the game must still run, so nothing here throws. */

type Area = "localStorage" | "sessionStorage";

export function load(area: Area, name: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`durak.${name}`) ?? "null");
  } catch {
    return null;
  }
}

export function save(area: Area, name: string, value: unknown): void {
  try {
    if (value === null) window[area].removeItem(`durak.${name}`);
    else window[area].setItem(`durak.${name}`, JSON.stringify(value));
  } catch {
    // The value lasts until the page closes.
  }
}
