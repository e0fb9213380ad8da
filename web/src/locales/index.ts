/** A translator for each area of the catalogues, which are in src/durak/locales/. */
import { translator } from "../i18n";

export const account = translator("account");
export const advice = translator("advice");
export const cards = translator("cards");
export const epaulettes = translator("epaulettes");
export const fair = translator("fair");
export const learn = translator("learn");
export const leaving = translator("leaving");
export const lobby = translator("lobby");
export const notify = translator("notify");
export const offline = translator("offline");
export const people = translator("people");
export const players = translator("players");
export const presets = translator("presets");
export const puzzles = translator("puzzles");
export const refusals = translator("refusals");
export const replay = translator("replay");
export const result = translator("result");
export const rooms = translator("rooms");
export const rules = translator("rules");
export const seasons = translator("seasons");
export const settings = translator("settings");
export const sheet = translator("sheet");
export const shell = translator("shell");
export const table = translator("table");
export const tournaments = translator("tournaments");
export const ui = translator("ui");

const errors = translator("errors");

/** The sentence for one of the server's error codes. */
export const errorText = (code: string): string => errors(errors.has(code) ? code : "internal");
