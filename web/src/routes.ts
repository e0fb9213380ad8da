/** Which screen each address shows. */
import type { Component } from "svelte";
import Home from "./features/home/Home.svelte";
import RoomScreen from "./features/rooms/RoomScreen.svelte";
import { STATIC_SITE } from "./net/site";

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has props of its own
type Screen = Component<any>;

interface Route {
  /** For what a first game needs. Every other screen is downloaded by `load`, when it is shown. */
  screen?: Screen;
  load?: () => Promise<{ default: Screen }>;
  props?: Record<string, unknown>;
  /** A static site shows it too. */
  withoutServer?: boolean;
  /** It lets somebody in, so a stranger on a members-only site and a banned player get it too. */
  signsIn?: boolean;
  /** Decides when a new release may take over the tab. */
  place?: "home" | "table";
}

const tournament = () => import("./features/tournaments/TournamentScreen.svelte");
const tournamentNews = () => import("./features/tournaments/AtTable.svelte");
const record = () => import("./features/replay/RecordScreen.svelte");

/** The first that fits is shown. A part such as `:code` is a prop, still percent-encoded, as the server takes it. */
const ROUTES: Record<string, Route> = {
  "/r/:code": { screen: RoomScreen, props: { tournamentNews }, place: "table" },
  "/learn": { load: () => import("./features/home/LearnTab.svelte"), withoutServer: true, place: "home" },
  "/club": { load: () => import("./features/home/ClubTab.svelte"), place: "home" },
  "/me": { load: () => import("./features/home/MeTab.svelte"), withoutServer: true, place: "home" },

  "/practice": { load: () => import("./features/setup/PracticeScreen.svelte"), withoutServer: true },
  "/new": { load: () => import("./features/setup/NewTableScreen.svelte") },

  "/offline/:code": {
    load: () => import("./features/offline/OfflineTable.svelte"),
    withoutServer: true,
    place: "table",
  },
  "/offline": { load: () => import("./features/offline/OfflineScreen.svelte"), withoutServer: true },
  "/offline-games/:id": { load: () => import("./features/offline/OfflineReplay.svelte") },

  "/t/:code/projector": { load: tournament, props: { view: "projector" } },
  "/t/:code/edit": { load: tournament, props: { view: "edit" } },
  "/t/:code": { load: tournament, props: { view: "page" } },
  "/new-tournament": { load: () => import("./features/tournaments/PlanScreen.svelte") },
  "/s/:code": { load: () => import("./features/seasons/SeasonScreen.svelte") },
  "/tournaments": { load: () => import("./features/seasons/ArchiveScreen.svelte") },

  "/players/:id": { load: () => import("./ProfilePage.svelte") },
  "/ranking": { load: () => import("./features/players/RankingScreen.svelte") },
  "/link": { load: () => import("./features/players/LinkScreen.svelte"), signsIn: true },
  "/join": { load: () => import("./features/site/JoinScreen.svelte"), signsIn: true },
  "/staff": { load: () => import("./features/moderation/StaffScreen.svelte") },

  "/people": { load: () => import("./features/people/PeopleScreen.svelte") },
  "/game": { load: () => import("./features/lobby/BackToGame.svelte") },
  "/bots": { load: () => import("./features/bots/BotsScreen.svelte") },
  "/downloads": { load: () => import("./features/bots/DownloadsScreen.svelte") },
  "/watch": { load: () => import("./features/lobby/WatchScreen.svelte") },

  "/puzzles/:id": { load: () => import("./features/puzzles/PuzzleScreen.svelte"), withoutServer: true, place: "table" },
  "/advice/moves": { load: () => import("./features/advice/AnswerScreen.svelte") },
  "/advice": { load: () => import("./features/advice/EntryScreen.svelte") },
  "/g/:id": { load: () => import("./features/replay/ReplayScreen.svelte") },
  "/record/replay": { load: record, props: { showing: true } },
  "/record": { load: record, props: { showing: false } },
};
const HOME: Route = { screen: Home, place: "home" };

export function findRoute(path: string): { route: Route; props: Record<string, unknown> } | undefined {
  const parts = path.split("/");
  if (!parts[1]) return { route: HOME, props: {} };
  for (const [pattern, route] of Object.entries(ROUTES)) {
    const named = match(pattern.split("/"), parts);
    if (named && (route.withoutServer || !STATIC_SITE)) return { route, props: { ...route.props, ...named } };
  }
}

/** Parts beyond the pattern are the screen's own to read. */
function match(pattern: string[], parts: string[]): Record<string, string> | undefined {
  const named: Record<string, string> = {};
  for (const [index, wanted] of pattern.entries()) {
    const part = parts[index];
    if (wanted.startsWith(":") && part) named[wanted.slice(1)] = part;
    else if (wanted !== part) return undefined;
  }
  return named;
}
