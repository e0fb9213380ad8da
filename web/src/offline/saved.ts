/**
 * What offline play keeps in `localStorage`. Every later release has to read it, and only the player deletes any of it.
 *
 * - `durak.offline.room.CODE`: a table, as `durak.offline.saved` writes it.
 * - `durak.offline.games`: a list of `FinishedGame`.
 * - `durak.offline.puzzles`: a list of `durak.puzzles.progress.Try`.
 */
import { load, save } from "../lib/storage";
import type { NewRoom, RoomStatus, Settings } from "../protocol";
import { namesAfter, read, replace, update } from "./kept";

/** The part of `durak.offline.saved.SavedRoom` that the page reads. */
export interface SavedRoom {
  at: number;
  status: RoomStatus;
  settings: Settings;
}

export interface FinishedGame {
  id: string;
  at: number;
  preset: string;
  seat: number;
  losers: number[];
  record: string;
}

const GAMES = "offline.games";
const ROOM = "offline.room.";

export const loadRoom = (code: string) => read(ROOM + code) as SavedRoom | null;

export const saveRoom = (code: string, room: SavedRoom | null): void => replace(ROOM + code, room);

/** The latest first. */
export function savedRooms(): (SavedRoom & { code: string })[] {
  const rooms = namesAfter(ROOM).flatMap((code) => {
    const room = loadRoom(code);
    return room?.settings ? [{ ...room, code }] : [];
  });
  return rooms.sort((a, b) => b.at - a.at);
}

/** Notes what to deal, and gives the new table's code. The tab keeps it, so that a reload during the download is safe. */
export function orderRoom(room: NewRoom): string {
  const code = Date.now().toString(36);
  ordered = { code, room };
  save("sessionStorage", "offline.order", ordered);
  return code;
}

let ordered = load("sessionStorage", "offline.order") as { code: string; room: NewRoom } | null;

export const orderFor = (code: string): NewRoom | null => (ordered?.code === code ? ordered.room : null);

export function forgetOrder(): void {
  ordered = null;
  save("sessionStorage", "offline.order", null);
}

/** The latest first. */
export const finishedGames = (): FinishedGame[] => without([], read(GAMES));

export const keepGame = (game: FinishedGame): void => update(GAMES, (games) => [game, ...without([game], games)]);

export const forgetGames = (unwanted: FinishedGame[]): void => update(GAMES, (games) => without(unwanted, games));

function without(unwanted: FinishedGame[], games: unknown): FinishedGame[] {
  const ids = new Set(unwanted.map(({ id }) => id));
  return Array.isArray(games) ? games.filter(({ id }) => !ids.has(id)) : [];
}
