/** This browser's part in each shuffle: it seals a random value, and opens it once all else about the deal is fixed. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { rulesOf } from "../../game/options";
import type { Command } from "../../net/connection.svelte";
import type { Options, RoomState, Shuffle, State } from "../../protocol";
import { keptList } from "./keptList";
import { hashed } from "./shuffle";

interface Seated {
  player?: string | null;
  bot?: string | null;
  team?: number | null;
}

/** What this browser saved before it opened a cut, and what it has seen since. */
export interface OpenedCut {
  shuffle: Shuffle;
  room: string;
  seat: number;
  seating: Seated[];
  rules: Options;
  value: string;
  /** Who dealt, once the cards have been seen. */
  dealtBy?: number | null;
  over?: boolean;
  /** The server has since shown other seats, rules or terms for this shuffle. */
  changed?: boolean;
  /** During the game, a seat went to somebody who had none. */
  seatGiven?: boolean;
  /** The shuffle before or after this one was never played out, so the server may have picked one of the two. */
  oneOfTwo?: boolean;
}

const kept = keptList<OpenedCut>("cuts", ({ shuffle, seat }) => `${shuffle.game} ${seat}`);
export const openedCuts = (game: string) => kept.read().filter(({ shuffle }) => shuffle.game === game);

const newValue = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

// Only in memory: a copy in storage could be opened for another shuffle by a second tab.
let value = newValue();

/** The seal of this tab's next cut, for a join or a new room. */
export const sealed = () => hashed(value);

const seatingOf = ({ seats }: RoomState): Seated[] =>
  seats.map((seat) => ({ player: seat?.player, bot: seat?.bot, team: seat?.team }));
const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const rulesIn = ({ settings, rules }: RoomState) => rulesOf({ preset: settings.preset, options: rules });

/** Makes what takes each state of one room's socket. */
export function cutter(send: (command: Command) => unknown): (state: State) => void {
  let noted = "";
  let seatBefore: number | null | undefined;
  return (state) => {
    const { room, game } = state;
    const { shuffle, seat } = room;
    // Most states bring only a move, and need no look at the storage.
    const terms = JSON.stringify([shuffle, room.rules, seatingOf(room), seat, game?.id, game?.dealer, !game?.result]);
    if (terms === noted) return;
    noted = terms;
    kept.write(kept.read().map((cut) => followed(cut, state)));

    const takenUp = shuffle?.sealed.includes(sealed());
    if (shuffle && takenUp) {
      const mayOpen = seat !== null && shuffle.sealed[seat] === sealed() && game?.id !== shuffle.game;
      if (mayOpen && !openedCuts(shuffle.game).some((cut) => cut.seat === seat)) {
        save({ shuffle, room: room.code, seat, seating: seatingOf(room), rules: rulesIn(room), value });
        send({ type: "open_cut", value });
      }
      value = newValue();
    }
    // The seal in a spectator's join went nowhere.
    if (seat !== null && (takenUp || seatBefore === null)) send({ type: "cut", sealed: sealed() });
    seatBefore = seat;
  };
}

function save(cut: OpenedCut): void {
  const all = kept.read();
  const last = all.find(({ shuffle }) => shuffle.game !== cut.shuffle.game);
  // A player may walk away from a game, but a table deals again only after the end of one.
  if (last && (last.dealtBy === undefined || (last.room === cut.room && !last.over)))
    last.oneOfTwo = cut.oneOfTwo = true;
  kept.write([cut, ...all]);
}

function followed(cut: OpenedCut, { room, game }: State): OpenedCut {
  const dealt = game?.id === cut.shuffle.game ? game : null;
  if (dealt?.result) return { dealtBy: dealt.dealer, ...cut, over: true };
  if (!dealt && room.shuffle?.game !== cut.shuffle.game) return cut;
  const [rules, seating] = [rulesIn(room), seatingOf(room)];
  const seatGiven = cut.dealtBy !== undefined && hasOnlyNewcomers(cut.seating, seating);
  const changed =
    !same(room.shuffle, cut.shuffle) ||
    Object.entries(cut.rules).some(([option, saved]) => rules[option] !== saved) ||
    (dealt !== null && cut.dealtBy !== undefined && dealt.dealer !== cut.dealtBy) ||
    !(seatGiven || same(seating, cut.seating));
  return {
    ...(dealt && { dealtBy: dealt.dealer }),
    ...cut,
    changed: cut.changed || changed,
    seatGiven: cut.seatGiven || seatGiven,
  };
}

/** Whether seats have changed, and each only from one person to another who had no seat. */
function hasOnlyNewcomers(before: Seated[], after: Seated[]): boolean {
  const isNew = (now: Seated, was?: Seated) =>
    was?.player && now.team === was.team && !before.some(({ player }) => player && player === now.player);
  const differing = [...after.entries()].filter(([seat, now]) => !same(now, before[seat]));
  return (
    after.length === before.length && differing.length > 0 && differing.every(([seat, now]) => isNew(now, before[seat]))
  );
}
