/** Lays a hand out so that every card is in view: in one fanned row while that fits, and then in more rows. */

/** How much of a card shows, across and down, unless the area is too small for so many. */
const STRIP_PX = 24;
const ROW_PX = 44;
/** A row any lower would hide part of the index. */
const LOWEST_ROW_PX = 30;
/** Room above the cards for one that is picked. */
const LIFT_PX = 16;
/** Rather than get smaller than this, the cards of the last row are cut off by the area's lower edge. */
const SMALLEST_CARD_PX = 52;
/** A card's height over its width. */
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
  rows: number;
  /** Whether the last row runs past the area's lower edge. */
  cropped: boolean;
  places: Place[];
}

/** The widest card of which a row can hold this many. */
const widestCard = (perRow: number, width: number) =>
  Math.min(width - (perRow - 1) * STRIP_PX, width / (1 + (perRow - 1) * INDEX.across));

/** The widest card of which this many rows fit whole. */
function tallestCard(rows: number, height: number): number {
  if (rows === 1) return (height - LIFT_PX - 6) / SHAPE;
  const free = height - LIFT_PX / 2;
  return Math.min((free - (rows - 1) * ROW_PX) / SHAPE, free / (SHAPE + (rows - 1) * INDEX.down));
}

function rowsFor(count: number, width: number, height: number): number {
  const twoAreLarger = tallestCard(2, height) >= Math.max(SMALLEST_CARD_PX, widestCard(count, width));
  const perRow = Math.max(1, Math.floor((width - SMALLEST_CARD_PX) / STRIP_PX) + 1);
  const wanted = Math.max(count > 1 && twoAreLarger ? 2 : 1, Math.ceil(count / perRow));
  return Math.max(1, Math.min(wanted, Math.floor(height / LOWEST_ROW_PX)));
}

export function fan(count: number, width: number, height: number): Fan {
  const rows = rowsFor(count, width, height);
  const perRow = Math.ceil(count / rows);
  const fitting = Math.min(tallestCard(rows, height), widestCard(perRow, width), width / 3.9);
  const cardWidth = Math.floor(Math.max(SMALLEST_CARD_PX, fitting));
  const cardHeight = cardWidth * SHAPE;

  const gaps = Math.max(1, perRow - 1);
  const widestStep = (width - cardWidth) / gaps;
  // A row with room to spare is curved, and leaves a margin for the corners of its outer cards.
  const curve = rows === 1 && widestStep > 36 ? Math.min(5, count) : 0;
  const step = Math.floor(Math.min(cardWidth * 0.74, widestStep - (curve ? 24 / gaps : 0)));
  const left = Math.floor((width - cardWidth - step * (perRow - 1)) / 2);

  const headroom = rows > 2 ? 0 : LIFT_PX / 2;
  const spare = (height - headroom - cardHeight) / Math.max(1, rows - 1);
  const rowStep = Math.min((height - headroom) / rows, Math.max(ROW_PX, Math.min(cardWidth * 0.8, spare)));
  const top = Math.max(headroom, height - cardHeight - (rows === 1 ? 6 : rowStep * (rows - 1)));

  // The top row is the short one.
  const missing = rows * perRow - count;
  const places = Array.from({ length: count }, (_, index) => {
    const slot = index < perRow - missing ? index : index + missing;
    const [row, column] = [Math.floor(slot / perRow), slot % perRow];
    const endsRow = column === perRow - 1 || index === perRow - missing - 1;
    const side = (2 * column - (perRow - 1)) / gaps;
    return {
      left: left + column * step,
      top: top + row * rowStep,
      width: endsRow ? cardWidth : step,
      height: row < rows - 1 ? rowStep : Math.min(cardHeight, height - top - row * rowStep),
      turn: side * curve,
      sink: side * side * curve,
    };
  });
  return { cardWidth, rows, cropped: top + (rows - 1) * rowStep + cardHeight > height + 1, places };
}
