const WITHIN_MS = 300;
const WITHIN_PX = 24;

const isNear = (one: MouseEvent, other: MouseEvent) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < WITHIN_PX;

/** Tells the second half of a double tap in the hand, where quick taps on neighbouring cards are meant. */
export class DoubleTaps {
  #last: { tap: MouseEvent; target: Element } | undefined;

  /** For every press on the table. One somewhere else parts the taps before and after it. */
  notePress(press: MouseEvent): void {
    if (this.#last && !isNear(press, this.#last.tap)) this.#last = undefined;
  }

  /**
   * Takes note of a tap. It is "repeated" if it lands on the same card as the last, or on one that has come under the
   * finger since. It is "quick" if it follows a tap on a neighbour that is still there.
   */
  judge(tap: MouseEvent, target: Element): "single" | "quick" | "repeated" {
    // The keyboard and screen readers click without coordinates.
    if (tap.type === "click" && tap.detail === 0) return "single";
    const last = this.#last;
    const soon = last && tap.timeStamp - last.tap.timeStamp < WITHIN_MS && isNear(tap, last.tap);
    if (soon && (last.target === target || !last.target.isConnected)) return "repeated";
    this.#last = { tap, target };
    return soon ? "quick" : "single";
  }
}
