/** Ignores the second tap of a double tap: the first may have played, and put another card or button under the finger. */

const WITHIN_MS = 300;
const WITHIN_PX = 24;

let first: MouseEvent | null = null;

/** Takes note of a tap, and tells whether it is the second half of a double one. */
export function isSecondTap(tap: MouseEvent): boolean {
  // The keyboard and screen readers click without coordinates.
  if (tap === first || (tap.type === "click" && tap.detail === 0)) return false;
  const again =
    first !== null &&
    tap.timeStamp - first.timeStamp < WITHIN_MS &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < WITHIN_PX;
  if (!again) first = tap;
  return again;
}

// The first half may land anywhere, such as on the Rematch button that then gives way to the table.
addEventListener("click", isSecondTap, { capture: true });

export function ignoreDoubleTaps(area: HTMLElement): () => void {
  const judge = (click: MouseEvent) => isSecondTap(click) && click.stopPropagation();
  area.addEventListener("click", judge, { capture: true });
  return () => area.removeEventListener("click", judge, { capture: true });
}
