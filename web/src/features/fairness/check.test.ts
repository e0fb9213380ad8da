import { describe, expect, test } from "vitest";
import type { RevealedDeal } from "../../protocol";
import { hashOf, verdictOn } from "./check";
import type { SeenDeal } from "./seenDeals";

// Two cards each. Seat 1 deals, so seat 0 gets 6C and 8C, 10C is turned up, and JC is drawn first.
const deck = ["6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC"];
const bare: RevealedDeal = { deck, dealer: 1, hand_size: 2, salt: "c0ffee", commitment: null };
const deal = { ...bare, commitment: hashOf(bare) };
const saw: SeenDeal = {
  game: "g",
  seat: 0,
  players: 2,
  commitment: hashOf(bare),
  trumpCard: "10C",
  bout: 1,
  dealt: ["8C", "6C"],
  drawn: [
    ["JC", 4, 2],
    ["10C", 2, 0],
  ],
};

test("the deck that was promised and dealt is fair", () => {
  expect(verdictOn(deal, [saw])).toBe("fair");
});

test("swapping two cards fails, even if the server hashes the deck again", () => {
  const swapped = { ...deal, deck: deck.with(6, "KC").with(7, "QC") };
  expect(verdictOn(swapped, [])).toBe("wrong-hash");
  expect(verdictOn({ ...swapped, commitment: hashOf(swapped) }, [saw])).toBe("wrong-hash");
});

describe("a deck with the right hash fails if it does not give", () => {
  test.each<[string, Partial<SeenDeal>]>([
    ["the hand", { dealt: ["6C", "7C"] }],
    ["the trump card", { trumpCard: "JC" }],
    ["a card that was drawn", { drawn: [["KC", 4, 2]] }],
  ])("%s", (_, change) => expect(verdictOn(deal, [{ ...saw, ...change }])).toBe("wrong-cards"));
});

test("the verdict claims no more than this browser saw", () => {
  expect(verdictOn(deal, [])).toBe("unseen");
  expect(verdictOn(bare, [])).toBe("no-commitment");
  expect(verdictOn(deal, [{ ...saw, bout: 3, dealt: [] }])).toBe("late");
  expect(verdictOn(deal, [{ ...saw, seat: null, dealt: [], drawn: [] }])).toBe("watched");
});

describe("with the lowest trump swapped for the face-up card", () => {
  // In a deck of eight the lowest rank is the king. Seat 0 is dealt KC and AD, and AC is turned up.
  const small: RevealedDeal = { ...bare, deck: ["KC", "KD", "AD", "KH", "AC", "AH", "KS", "AS"] };
  const start: SeenDeal = { ...saw, commitment: hashOf(small), trumpCard: "AC", dealt: ["KC", "AD"], drawn: [] };

  test.each<[string, Partial<SeenDeal>]>([
    ["the lowest trump is drawn last", { drawn: [["KC", 1, 0]] }],
    ["the browser came only after the swap", { trumpCard: "KC", dealt: ["AC", "AD"] }],
    ["the swap was missed, and looks like a draw", { drawn: [["AC", 4, 3]] }],
  ])("%s", (_, change) => {
    expect(verdictOn(small, [{ ...start, ...change, swappable: "KC" }])).toBe("fair");
    for (const swappable of [undefined, "AC"]) {
      expect(verdictOn(small, [{ ...start, ...change, swappable }])).toBe("wrong-cards");
    }
  });
});
