import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Command } from "../../net/connection.svelte";
import { PRESETS, type GameState, type RevealedDeal, type RoomState, type Shuffle } from "../../protocol";
import { GRADES, hashOf, verdictOn } from "./check";
import { hashed, shuffled } from "./shuffle";

const PACK = { size: 24, handSize: 6, redeal: false };
const RULES = { ...PRESETS.classic, deck: 24 };
const OTHERS_VALUE = "2".repeat(32);
const seatOf = (player: string) => ({ player, bot: null, team: null });

test("the shuffle is that of durak.fairness, with and without a redeal", () => {
  const plain = shuffled("a".repeat(64), ["1".repeat(32), "", OTHERS_VALUE], PACK);
  expect(plain.lot).toBe(0);
  expect(plain.deck.join(" ")).toBe("10S AH 10H 9H 9C KS AS KD JS 9D JH QS QD QC KC QH 10D JD KH AC JC 10C AD 9S");
  const again = shuffled("b".repeat(64), ["1".repeat(32), "", "", ""], { ...PACK, redeal: true });
  expect(again.deck.join(" ")).toBe("9C JD AH AD KC JS 9S QD QH JH 10D QS AC QC KS 10C 9D KH JC KD AS 10S 10H 9H");
});

/** A table of three on a server that each test makes misbehave. This browser is Anna, in seat 0. */
async function sitDown() {
  vi.resetModules();
  const [{ cutter, openedCuts, sealed }, { noteDeal, seenDeals }] = [
    await import("./cut"),
    await import("./seenDeals"),
  ];
  const sent: Command[] = [];
  const cut = cutter((command) => sent.push(command));
  const opened = () => sent.flatMap((command) => (command.type === "open_cut" ? [command.value] : []));

  function show(changes: object, game: Partial<GameState> | null = null) {
    const seats = ["anna", "boris", "vera"].map(seatOf);
    const room = {
      code: "ROOM",
      seat: 0,
      seats,
      settings: { preset: "classic" },
      rules: RULES,
      ...changes,
    } as unknown as RoomState;
    cut({ type: "state", seq: 1, room, game: game as GameState | null });
    if (game) noteDeal(game as GameState, room.rules);
  }

  function announce(game = "g", changes: Partial<Shuffle> = {}): Shuffle {
    const shuffle = {
      game,
      hash: hashed(`secret of ${game}`),
      sealed: [sealed(), hashed(OTHERS_VALUE), ""],
      dealer: null,
      ...changes,
    };
    show({ shuffle });
    return shuffle;
  }

  interface Dealing {
    secret?: string;
    cuts?: string[];
    dealer?: number;
    room?: object;
    /** What the room shows from the second state of the game on. */
    later?: object;
    reveal?: Partial<RevealedDeal>;
    stack?: (deck: string[]) => string[];
  }

  /** Deals, ends the game, and reveals what it dealt from. */
  function play(
    shuffle: Shuffle,
    { secret = `secret of ${shuffle.game}`, cuts = [opened().at(-1) ?? "", OTHERS_VALUE, ""], ...how }: Dealing = {},
  ) {
    const made = shuffled(secret, cuts, PACK);
    const [deck, dealer] = [how.stack?.(made.deck) ?? made.deck, how.dealer ?? shuffle.dealer ?? made.lot];
    const bare = {
      deck,
      dealer,
      hand_size: 6,
      salt: "salt",
      commitment: null,
      secret,
      cuts,
      dealer_by_lot: shuffle.dealer === null,
    };
    const hand = deck.slice(0, 18).filter((_, place) => (dealer + 1 + place) % 3 === 0);
    const game = {
      id: shuffle.game,
      seat: 0,
      bout: 1,
      dealer,
      hand,
      hand_sizes: [6, 6, 6],
      table: [],
      trump_card: deck[18],
      commitment: hashOf(bare),
    };
    show({ shuffle, ...how.room }, game);
    show({ shuffle, ...how.room, ...how.later }, game);
    show({ shuffle: null }, { ...game, result: {} as GameState["result"] });
    const seen = seenDeals().filter((saw) => saw.game === shuffle.game);
    return verdictOn({ ...bare, commitment: hashOf(bare), ...how.reveal }, seen, openedCuts(shuffle.game));
  }

  return { sent, opened, sealed, show, announce, play };
}

let table: Awaited<ReturnType<typeof sitDown>>;
beforeEach(async () => void (table = await sitDown()));

test("an honest server's games are proved, each with a value of its own", () => {
  expect(table.play(table.announce("first"))).toBe("proved");
  expect(table.play(table.announce("second", { dealer: 2 }))).toBe("proved");
  expect(new Set(table.opened()).size).toBe(2);
  expect(table.sent.at(-1)).toEqual({ type: "cut", sealed: table.sealed() });
});

test("a value is opened once, however often and for whatever its seal is shown", () => {
  const shuffle = table.announce();
  table.show({ shuffle });
  table.announce("another", { sealed: shuffle.sealed });
  table.announce("g", { hash: hashed("a better secret") });
  expect(table.opened()).toHaveLength(1);
});

test("a spectator who sits down seals a cut", () => {
  table.show({ seat: null });
  table.show({ seat: 1 });
  expect(table.sent).toEqual([{ type: "cut", sealed: table.sealed() }]);
});

test("a cut outlasts another tab's write at the same moment", () => {
  const stored = new Map<string, string>();
  const localStorage = { getItem: (key: string) => stored.get(key), setItem: stored.set.bind(stored) };
  vi.stubGlobal("window", { localStorage });
  const shuffle = table.announce();
  expect(stored.get("durak.cuts")).toContain(table.opened()[0]);
  stored.set("durak.cuts", "[]");
  expect(table.play(shuffle)).toBe("proved");
  vi.unstubAllGlobals();
});

describe("there is no full pass from a server that", () => {
  const swapped = ["boris", "anna", "vera"].map(seatOf);
  const neighboursSwapped = ["anna", "vera", "boris"].map(seatOf);

  test.each<[string, string, () => keyof typeof GRADES]>([
    ["drops the seal", "uncut", () => table.play(table.announce("g", { sealed: ["", hashed(OTHERS_VALUE), ""] }))],
    [
      "shows another seal",
      "uncut",
      () =>
        table.play(table.announce("g", { sealed: [hashed("x"), hashed(OTHERS_VALUE), ""] }), {
          cuts: ["x", OTHERS_VALUE, ""],
        }),
    ],
    [
      "never shows a shuffle",
      "uncut",
      () =>
        table.play(
          { game: "g", hash: "", sealed: [], dealer: 0 },
          { room: { shuffle: null }, reveal: { secret: null } },
        ),
    ],
    ["leaves the cut out", "uncut", () => table.play(table.announce(), { cuts: ["", OTHERS_VALUE, ""] })],
    ["leaves another's cut out", "left-out", () => table.play(table.announce(), { cuts: [...table.opened(), "", ""] })],
    ["changes the cut", "wrong-shuffle", () => table.play(table.announce(), { cuts: ["x", OTHERS_VALUE, ""] })],
    [
      "changes another's cut",
      "wrong-shuffle",
      () => table.play(table.announce(), { cuts: [...table.opened(), "x", ""] }),
    ],
    [
      "adds a cut that nobody sealed",
      "wrong-shuffle",
      () => table.play(table.announce(), { cuts: [...table.opened(), OTHERS_VALUE, "x"] }),
    ],
    ["changes its secret", "wrong-shuffle", () => table.play(table.announce(), { secret: "better" })],
    ["keeps its secret", "wrong-shuffle", () => table.play(table.announce(), { reveal: { secret: null } })],
    ["stacks the deck", "wrong-shuffle", () => table.play(table.announce(), { stack: (deck) => deck.toReversed() })],
    ["moves the player", "changed", () => table.play(table.announce(), { room: { seats: swapped } })],
    ["moves the others", "changed", () => table.play(table.announce(), { room: { seats: neighboursSwapped } })],
    [
      "changes a rule",
      "changed",
      () => table.play(table.announce(), { room: { rules: { ...RULES, transfer: true } } }),
    ],
    ["moves the player during play", "changed", () => table.play(table.announce(), { later: { seats: swapped } })],
    [
      "gives a seat to a newcomer during play",
      "seat-given",
      () => table.play(table.announce(), { later: { seats: ["anna", "lev", "vera"].map(seatOf) } }),
    ],
    ["changes the dealer", "changed", () => table.play(table.announce("g", { dealer: 1 }), { dealer: 2 })],
    [
      "picks a dealer in place of the lot",
      "changed",
      () => table.play(table.announce(), { reveal: { dealer_by_lot: false } }),
    ],
    ["shows other terms at the deal", "changed", () => table.play({ ...table.announce(), dealer: 1 })],
    ["shuffles again", "one-of-two", () => (table.announce("disliked"), table.play(table.announce()))],
  ])("%s", (_, verdict, misbehave) => {
    const found = misbehave();
    expect(found).toBe(verdict);
    expect(GRADES[found]).not.toBe("passed");
  });

  test("rigs the lot", () => {
    const shuffle = table.announce();
    const { lot } = shuffled("secret of g", [...table.opened(), OTHERS_VALUE, ""], PACK);
    expect(table.play(shuffle, { dealer: (lot + 1) % 3 })).toBe("wrong-shuffle");
  });

  test("gets two cuts, and deals the first", () => {
    const first = table.announce();
    table.announce("second");
    expect(table.play(first, { cuts: [table.opened()[0] ?? "", OTHERS_VALUE, ""] })).toBe("one-of-two");
  });

  test("shows a deal for a moment, and shuffles again", () => {
    table.show({ shuffle: table.announce("disliked") }, { id: "disliked", bout: 1, dealer: 0 });
    expect(table.play(table.announce())).toBe("one-of-two");
  });
});

test("one shuffle that was lost casts no doubt on later ones", () => {
  table.announce("lost");
  table.play(table.announce("next"));
  expect(table.play(table.announce("later"))).toBe("proved");
});
