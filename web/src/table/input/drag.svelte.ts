import { on } from "svelte/events";
import type { GamePosition } from "../../protocol";
import { preferences } from "../../settings/preferences";
import type { Controls, Spot } from "./controls.svelte";
import { DoubleTaps } from "./doubleTap";

const START_PX = 8;

/** A card on its way from the hand, under a finger or the mouse. */
export class Drag {
  cards = $state.raw<string[]>([]);
  /** The centre of the dragged card, in the viewport. */
  x = $state(0);
  y = $state(0);
  width = $state(0);
  over = $state<Spot | null>(null);
  /** The game as a defender's drag began. The table keeps that layout, so that a throw-in can't move the target. */
  frozen = $state.raw<GamePosition | null>(null);

  readonly taps = new DoubleTaps();

  readonly #controls: Controls;
  #listeners: AbortController | null = null;
  #wasDragged = false;

  constructor(controls: Controls) {
    this.#controls = controls;
  }

  /** A click on a card is a tap, unless it is only the end of a drag. */
  click(click: MouseEvent & { currentTarget: HTMLElement }, card: string): void {
    if (!this.#wasDragged || click.detail === 0) this.#tap(click, click.currentTarget, card);
  }

  start(press: PointerEvent & { currentTarget: HTMLElement }, card: string): void {
    if (press.button !== 0 || !press.isPrimary) return;
    this.cancel();
    this.#wasDragged = false;
    const button = press.currentTarget;
    const box = (button.querySelector("[data-card]") ?? button).getBoundingClientRect();
    const { signal } = (this.#listeners = new AbortController());

    const move = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!this.#wasDragged) {
        if (Math.hypot(dx, dy) < START_PX) return;
        this.#wasDragged = true;
        this.cards = this.#controls.carriedWith(card);
        this.width = box.width;
        if (this.#controls.moves.some(({ kind }) => kind === "cover" || kind === "take"))
          this.frozen = this.#controls.game;
      }
      this.x = box.x + box.width / 2 + dx;
      this.y = box.y + box.height / 2 + dy;
      this.over = spotAt(event.clientX, event.clientY, this.x, this.y);
    };
    const release = (event: PointerEvent) => {
      if (event.pointerId !== press.pointerId) return;
      const { cards, over, frozen } = this;
      const slip = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < 3 * START_PX;
      this.cancel();
      if (cards.length === 0) return;
      // A thumb that slides a little while tapping still means a tap.
      if (slip) this.#tap(event, button, card);
      else if (over) this.#controls.put(cards, over, frozen ?? this.#controls.game);
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", () => this.cancel(), { signal });
  }

  /** Chromium takes a flick for a scroll that goes on unseen, and would spend the next tap on stopping it. */
  readonly preventFling = (hand: HTMLElement) =>
    on(hand, "touchmove", (touch) => this.#wasDragged && touch.preventDefault(), { passive: false });

  #tap(tap: MouseEvent, button: HTMLElement, card: string): void {
    const kind = this.taps.judge(tap, button);
    if (kind !== "repeated") this.#controls.tap(card, kind === "single" && preferences.oneTap);
  }

  cancel(): void {
    this.#listeners?.abort();
    if (this.cards.length > 0) this.cards = [];
    this.over = this.frozen = null;
  }
}

/** Some people aim with the pointer and some with the card, so a particular spot under either one counts. */
function spotAt(pointerX: number, pointerY: number, cardX: number, cardY: number): Spot | null {
  const under = (x: number, y: number) =>
    document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-spot]")?.dataset.spot ?? null;
  const spots = [under(pointerX, pointerY), under(cardX, cardY)];
  return spots.find((spot) => spot && spot !== "table") ?? spots.find(Boolean) ?? null;
}
