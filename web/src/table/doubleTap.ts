const WITHIN_MS = 300;
const WITHIN_PX = 24;

/**
 * Drops the second click of a double tap. The first may already have played, and put another card or another
 * button under the thumb.
 */
export function ignoreDoubleTaps(area: HTMLElement): () => void {
  let last: MouseEvent | null = null;

  function judge(click: MouseEvent) {
    // The keyboard and screen readers click without a place.
    if (click.detail === 0) return;
    const again =
      last !== null &&
      click.timeStamp - last.timeStamp < WITHIN_MS &&
      Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < WITHIN_PX;
    if (again) click.stopPropagation();
    else last = click;
  }

  area.addEventListener("click", judge, { capture: true });
  return () => area.removeEventListener("click", judge, { capture: true });
}
