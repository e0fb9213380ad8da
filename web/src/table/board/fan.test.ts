import { expect, test } from "vitest";
import { fan } from "./fan";

const AREAS = [
  [352, 128],
  [367, 128],
  [382, 169],
  [464, 116],
  [668, 131],
  [992, 180],
] as const;

test.each(AREAS)("every card of any hand has a place of its own within %i by %i", (width, height) => {
  for (let count = 1; count <= 52; count++) {
    const { places } = fan(count, width, height);
    expect(places).toHaveLength(count);
    for (const [index, place] of places.entries()) {
      expect(place.width).toBeGreaterThanOrEqual(24);
      expect(place.height).toBeGreaterThan((count <= 26 ? 44 : count <= 36 ? 42 : 30) - 0.01);
      expect(Math.min(place.left, place.top)).toBeGreaterThanOrEqual(0);
      expect(place.left + place.width).toBeLessThanOrEqual(width);
      expect(place.top + place.height).toBeLessThan(height + 0.01);
      const { left, top } = places[index + 1] ?? { left: Infinity, top: Infinity };
      expect(left >= place.left + place.width || top > place.top + place.height - 0.01).toBe(true);
    }
  }
});

test("on a narrower screen the strips get thinner, and still show each index", () => {
  const { places, cardWidth } = fan(52, 312, 128);
  for (const place of places) {
    expect(place.width).toBeGreaterThan(cardWidth * 0.3);
    expect(place.left + place.width).toBeLessThanOrEqual(312);
  }
});
