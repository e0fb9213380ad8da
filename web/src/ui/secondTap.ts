/**
 * Drops the second half of a double tap or a double click, on every screen. The first half may have changed what its
 * button does, or put another under the finger, so the second would undo it, repeat it, or press what nobody saw.
 *
 * Mark with `data-repeatable` a control or an area that is meant to be tapped quickly, such as a counter's plus.
 */
const WITHIN_MS = { finger: 350, mouse: 600 };
const WITHIN_PX = 24;

let first: { click: MouseEvent; area: Element | null } | null = null;
/** What the press that is under way was made with, if it came soon after the first and in its place. */
let again: keyof typeof WITHIN_MS | null = null;

const repeatableArea = ({ target }: Event) => (target instanceof Element ? target.closest("[data-repeatable]") : null);

// Decided once for each press, since a label answers one with two clicks.
function notePress(press: PointerEvent): void {
  again = null;
  if (!first || (first.area && first.area === repeatableArea(press))) return;
  const pointer = press.pointerType === "mouse" ? "mouse" : "finger";
  const soon = press.timeStamp - first.click.timeStamp < WITHIN_MS[pointer];
  const near = Math.hypot(press.clientX - first.click.clientX, press.clientY - first.click.clientY) < WITHIN_PX;
  if (soon && near) again = pointer;
}

function judge(click: MouseEvent): void {
  // `detail` counts a mouse's clicks by the person's own setting. It is 0 for the keyboard and for screen readers.
  if (click.detail === 0) return;
  if (again === "finger" || (again === "mouse" && click.detail > 1)) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    first = { click, area: repeatableArea(click) };
  }
}

addEventListener("pointerdown", notePress, { capture: true, passive: true });
addEventListener("click", judge, { capture: true });
