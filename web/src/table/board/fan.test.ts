import { expect, test } from "vitest";
import { fan } from "./fan";

const AREAS = [
  [312, 128],
  [352, 128],
  [382, 169],
  [484, 104],
  [660, 113],
  [992, 180],
] as const;

test.each(AREAS)("a hand of any size shows 24 by 44 px of each card within %i by %i", (width, height) => {
  for (let count = 1; count <= 52; count++) {
    const layout = fan(count, width, height);
    expect(layout.places).toHaveLength(count);
    for (const place of layout.places) {
      expect(place.width).toBeGreaterThanOrEqual(24);
      expect(place.height).toBeGreaterThan(43.99);
      expect(Math.min(place.left, place.top)).toBeGreaterThanOrEqual(0);
      expect(place.left + layout.cardWidth).toBeLessThanOrEqual(layout.width);
      expect(place.top + layout.cardWidth * 1.4).toBeLessThan(height + 0.01);
    }
  }
});

test("25 cards need no scrolling on a small phone", () => {
  expect(fan(25, 352, 128).width).toBe(352);
});
