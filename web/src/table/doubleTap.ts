const WITHIN_MS = 300;
const WITHIN_PX = 24;

let last: MouseEvent | null = null;
let repeat: MouseEvent | null = null;

// The first tap may be anywhere, such as on the Rematch button that then gives way to the table.
addEventListener(
  "click",
  (click) => {
    // The keyboard and screen readers click without a place.
    if (click.detail === 0) return;
    const again =
      last !== null &&
      click.timeStamp - last.timeStamp < WITHIN_MS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < WITHIN_PX;
    if (again) repeat = click;
    else last = click;
  },
  { capture: true },
);

/**
 * Drops the second click of a double tap. The first may already have played, and put another card or another
 * button under the thumb.
 */
export function ignoreDoubleTaps(area: HTMLElement): () => void {
  const judge = (click: MouseEvent) => click === repeat && click.stopPropagation();
  area.addEventListener("click", judge, { capture: true });
  return () => area.removeEventListener("click", judge, { capture: true });
}
