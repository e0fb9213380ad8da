/** JSON in Web Storage. Storage can be blocked or full, and the game must still run, so nothing here throws. */

type Area = "localStorage" | "sessionStorage";

/** For a page that may not even read its storage, as in another site's frame. */
const inMemory = new Map<string, string>();

export function load(area: Area, name: string): unknown {
  try {
    return JSON.parse(window[area].getItem(`durak.${name}`) ?? "null");
  } catch {
    return JSON.parse(inMemory.get(`${area} ${name}`) ?? "null");
  }
}

/** Says whether it was stored. Where storage is blocked, the value lasts until the page closes. */
export function save(area: Area, name: string, value: unknown): boolean {
  try {
    if (value === null) window[area].removeItem(`durak.${name}`);
    else window[area].setItem(`durak.${name}`, JSON.stringify(value));
    return true;
  } catch {
    inMemory.set(`${area} ${name}`, JSON.stringify(value));
    return false;
  }
}

/** What follows the prefix in each stored name that has it. */
export function namesFrom(area: Area, prefix: string): string[] {
  const start = `durak.${prefix}`;
  try {
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(start) ? [key.slice(start.length)] : []));
  } catch {
    return [];
  }
}
