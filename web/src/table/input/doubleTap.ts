/** Tells the second half of a double tap in the hand, where quick taps on neighbouring cards are meant. */

const WITHIN_MS = 300;
const WITHIN_PX = 24;

let last: { tap: MouseEvent; target: Element } | undefined;

/**
 * Takes note of a tap. It is "repeated" if it lands on the same card as the last, or on one that has come under the finger
 * since. It is "quick" if it follows a tap on a neighbour that is still there.
 */
export function judgeTap(tap: MouseEvent, target: Element): "single" | "quick" | "repeated" {
  // The keyboard and screen readers click without coordinates.
  if (tap.type === "click" && tap.detail === 0) return "single";
  const soon =
    last !== undefined &&
    tap.timeStamp - last.tap.timeStamp < WITHIN_MS &&
    Math.hypot(tap.clientX - last.tap.clientX, tap.clientY - last.tap.clientY) < WITHIN_PX;
  if (soon && (last?.target === target || !last?.target.isConnected)) return "repeated";
  last = { tap, target };
  return soon ? "quick" : "single";
}
