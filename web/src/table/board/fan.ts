/** Lays a hand out within its own area: one fanned row while that fits, then two rows, then two that scroll. */

/** The least of each card that stays in view, across and down. */
const STRIP_PX = 24;
const ROW_PX = 44;
/** Room above the cards for one that is picked. */
const LIFT_PX = 16;
const SMALLEST_CARD_PX = 52;
const SHAPE = 1.4;
/** The corner that holds a card's index, as shares of the card's width. */
const INDEX = { across: 0.3, down: 0.56 };

export interface Place {
  left: number;
  top: number;
  /** The part of the card that no other card lies on. */
  width: number;
  height: number;
  /** In degrees. */
  turn: number;
  /** How far the card sinks along the curve of the fan. */
  sink: number;
}

export interface Fan {
  cardWidth: number;
  /** Of all the cards together. It is more than the area's only when the hand has to scroll. */
  width: number;
  places: Place[];
}

export function fan(count: number, width: number, height: number): Fan {
  const fitsWidth = (perRow: number) =>
    Math.min(width - (perRow - 1) * STRIP_PX, width / (1 + (perRow - 1) * INDEX.across));
  const tallest = Math.min((height - LIFT_PX - 6) / SHAPE, width / 3.9);
  // A sideways phone has no height for a second row.
  const roomForTwo = height - LIFT_PX / 2 - ROW_PX >= SMALLEST_CARD_PX * SHAPE;
  const rows = roomForTwo && fitsWidth(count) < tallest * 0.75 ? 2 : 1;
  const perRow = Math.ceil(count / rows);
  const stacked = Math.min((height - LIFT_PX / 2 - ROW_PX) / SHAPE, (height - LIFT_PX / 2) / (SHAPE + INDEX.down));
  const fitsHeight = rows === 1 ? tallest : Math.min(tallest, stacked);
  const cardWidth = Math.floor(Math.min(fitsHeight, Math.max(SMALLEST_CARD_PX, fitsWidth(perRow))));
  const room = (width - cardWidth) / Math.max(1, perRow - 1);
  const margin = rows === 1 && room > 36 ? 24 / Math.max(1, perRow - 1) : 0;
  const step = Math.max(STRIP_PX, Math.floor(Math.min(cardWidth * 0.74, room - margin)));
  const spread = cardWidth + step * (perRow - 1);
  const start = Math.max(0, Math.floor((width - spread) / 2));
  const lowest = height - cardWidth * SHAPE;
  const curve = margin > 0 ? Math.min(5, count) : 0;

  const inUpperRow = count - perRow;

  const places = Array.from({ length: count }, (_, index) => {
    const isUpper = index < inUpperRow;
    const column = isUpper ? index : index - inUpperRow;
    const side = perRow > 1 ? (2 * column) / (perRow - 1) - 1 : 0;
    const upper = Math.max(LIFT_PX / 2, lowest - Math.max(ROW_PX, cardWidth * 0.8));
    return {
      left: start + column * step,
      top: rows === 1 ? lowest - 6 : isUpper ? upper : lowest,
      width: index === inUpperRow - 1 || index === count - 1 ? cardWidth : step,
      height: isUpper ? lowest - upper : cardWidth * SHAPE,
      turn: side * curve,
      sink: side * side * curve,
    };
  });
  return { cardWidth, width: Math.max(width, spread), places };
}
