/**
 * Animates cards by the FLIP technique. The page is laid out for the new state at once, so that input never waits for
 * motion. Each card is then animated by a transform from its old position to its new one.
 */
import type { Anchor, Flight } from "./flights";

interface Spot {
  x: number;
  y: number;
  width: number;
}

/** A picture of a card that has no place in the page, such as one on its way to another player. */
export interface Ghost {
  card: string | null;
  from: Spot;
  to: Spot;
  delay: number;
  returns?: boolean;
}

const FLIGHT_MS = 380;
const EASE = "cubic-bezier(0.3, 0.4, 0.2, 1)";
const ANCHORED_CARD_PX = 36;
const SHOWN_CARD_PX = 80;
const SHOW_MS = 1500;

export const skipsMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;

function spotOf(element: Element): Spot {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width };
}

const offset = (spot: Spot, rest: Spot, scale = spot.width / rest.width) =>
  `translate(${spot.x - rest.x}px, ${spot.y - rest.y}px) scale(${scale})`;

/** During its delay a card is scaled to nothing, so that it is not seen waiting at its start. */
function fly(element: Element, from: Spot, to: Spot, rest: Spot, delay: number, fill: FillMode): Animation {
  const start = { transform: offset(from, rest), easing: EASE };
  const waiting = delay > 0 ? [{ transform: offset(from, rest, 0) }, { ...start, offset: 0.001 }] : [start];
  return element.animate([...waiting, { transform: offset(to, rest) }], { duration: FLIGHT_MS, delay, fill });
}

function holdUp(element: Element, from: Spot, to: Spot, rest: Spot): Animation {
  const [home, up] = [from, to].map((spot) => ({ transform: offset(spot, rest), easing: EASE }));
  const frames = [{ ...home }, { ...up, offset: 0.2 }, { ...up, offset: 0.8 }, { ...home }];
  return element.animate(frames, { duration: SHOW_MS, fill: "both" });
}

/** A ghost is drawn at the larger of its two sizes, so that it stays sharp. */
export const widthOf = ({ from, to }: Ghost) => Math.max(from.width, to.width);

export class Motion {
  ghosts = $state.raw<Ghost[]>([]);
  // `getAnimations` would restyle the page once for each card.
  readonly #flying = new WeakMap<Element, Animation>();

  /**
   * Call this before the page changes, and what it returns afterwards. Each card's picture is marked `data-card`
   * and lies in a holder that never moves by transform, which therefore tells where the picture comes to rest.
   */
  prepare(table: HTMLElement, flights: Flight[], newDeal: boolean): () => void {
    if (skipsMotion()) return () => {};
    const pictures = () => [...table.querySelectorAll<HTMLElement>("[data-card]")];
    const restOf = (picture: Element) => spotOf(picture.parentElement ?? picture);
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing renders this
    const before = new Map(
      (newDeal ? [] : pictures()).map((picture) => [
        picture.dataset.card,
        { picture, seen: spotOf(picture), rest: restOf(picture) },
      ]),
    );

    const anchor = (name: Anchor | undefined): Spot | undefined => {
      const element = table.querySelector(`[data-anchor="${name}"]`);
      return element ? { ...spotOf(element), width: name === "bout" ? SHOWN_CARD_PX : ANCHORED_CARD_PX } : undefined;
    };

    return () => {
      const moves = pictures().map((picture) => {
        const rest = restOf(picture);
        const old = before.get(picture.dataset.card);
        const flight = flights.find(({ card, returns }) => card === picture.dataset.card && !returns);
        const stays = old?.picture === picture && Math.hypot(old.rest.x - rest.x, old.rest.y - rest.y) < 1;
        return {
          picture,
          rest,
          from: stays ? undefined : (old?.seen ?? anchor(flight?.from)),
          delay: old ? 0 : flight?.delay,
        };
      });
      const ghosts = flights.flatMap(({ card, delay, returns, ...ends }) => {
        const from = ends.from === undefined ? before.get(card ?? "")?.seen : anchor(ends.from);
        const to = anchor(ends.to);
        return from && to && from.width > 0 ? [{ card, from, to, delay, returns }] : [];
      });
      for (const { picture, rest, from, delay = 0 } of moves) {
        if (!from || picture.dataset.carried) continue;
        this.#flying.get(picture)?.cancel();
        this.#flying.set(picture, fly(picture, from, rest, rest, delay, "backwards"));
      }
      if (ghosts.length > 0) this.ghosts = [...this.ghosts, ...ghosts];
    };
  }

  /** Animates a ghost's element, which is laid out at the viewport's top left corner, and then removes it. */
  launch(element: HTMLElement, ghost: Ghost): void {
    const [{ from, to, delay, returns }, width] = [ghost, widthOf(ghost)];
    const corner = { x: width / 2, y: width * 0.7, width };
    const flight = returns ? holdUp(element, from, to, corner) : fly(element, from, to, corner, delay, "both");
    flight.onfinish = () => {
      this.ghosts = this.ghosts.filter((other) => other !== ghost);
    };
  }
}
