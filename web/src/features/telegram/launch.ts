/** What Telegram opened the Mini App with. Importing this takes it out of the address. */
import { navigate } from "../../app/router.svelte";
import { miniApp } from "../../lib/miniApp";
import { request } from "../../net/http";
import type { Session, TelegramConnection, TelegramLaunch } from "../../protocol";

const isFirstLoad = location.hash.includes("tgWebAppData=");
// A window's name outlasts a reload, and unlike storage it is neither blocked in a frame nor shared between accounts.
if (isFirstLoad) window.name = location.hash.slice(1);

const init_data = new URLSearchParams(window.name).get("tgWebAppData") ?? "";
const fields = new URLSearchParams(init_data);

/** A start parameter is a path with `_` for each slash, such as `r_ACDEFH`. Anybody can write one. */
const start = fields.get("start_param") ?? "";
const [screen, secret] = /^[a-z-]+(_[a-zA-Z0-9-]+)*$/.test(start) ? start.split("_") : [];
const holdsSecret = screen === "connect" || screen === "join";

if (isFirstLoad) {
  navigate(screen && !holdsSecret ? `/${start.replaceAll("_", "/")}` : location.pathname, { replace: true });
}

/** Of a one-time link, if the app was opened to connect a profile. */
export const connectSecret = isFirstLoad && screen === "connect" ? secret : undefined;

const launch: TelegramLaunch = { init_data, zone: Intl.DateTimeFormat().resolvedOptions().timeZone };

export function signIn(): Promise<Session> {
  const body: TelegramLaunch = { ...launch, invitation: screen === "join" ? secret : undefined };
  return request("/sessions/telegram", { body });
}

export function connect(secret: string, player: string): Promise<Session> {
  const body: TelegramConnection = { ...launch, secret, player };
  return request("/sessions/telegram/link", { body });
}

miniApp.signIn = signIn;
miniApp.language = /"language_code":\s*"([\w-]+)"/.exec(fields.get("user") ?? "")?.[1];
