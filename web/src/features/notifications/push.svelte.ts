/** Whether this browser gets notifications. They are off until a player asks, and then they are that player's. */
import { untrack } from "svelte";
import { currentPath, navigate } from "../../app/router.svelte";
import { language } from "../../i18n";
import { IN_TELEGRAM } from "../../lib/miniApp";
import { stored } from "../../lib/stored.svelte";
import { STATIC_SITE } from "../../net/site";
import { identity } from "../players/identity.svelte";

/** Browsers have no service worker over plain HTTP, and an iPhone has push only in an app on its home screen. */
export const CAN_PUSH =
  import.meta.env.PROD &&
  !STATIC_SITE &&
  !IN_TELEGRAM &&
  "serviceWorker" in navigator &&
  "PushManager" in window &&
  "Notification" in window;

const subscription = () => import("./subscription");
const asked = stored("push", { player: "" });

class Push {
  permission = $state(CAN_PUSH ? Notification.permission : "denied");

  get on(): boolean {
    return this.permission === "granted" && asked.player === identity.session?.id;
  }

  /** For the app to call once, as it mounts. */
  start(): void {
    if (!CAN_PUSH) return;
    navigator.serviceWorker.addEventListener("message", ({ data }) => {
      if (data?.open && data.open !== currentPath()) navigate(data.open);
    });
    document.addEventListener("visibilitychange", () => (this.permission = Notification.permission));
    // A browser's address can change, as can the session, the language and the time zone.
    const wanted = $derived(this.on && `${identity.session?.token} ${language()}`);
    $effect(() => {
      if (wanted)
        untrack(() =>
          subscription()
            .then(({ subscribe }) => subscribe())
            .catch(() => {}),
        );
    });
  }

  /** Call it straight from a press, or Safari won't ask. Throws `ApiError` if it fails. */
  async turnOn(): Promise<void> {
    this.permission = await Notification.requestPermission();
    if (this.permission !== "granted") return;
    const { subscribe } = await subscription();
    asked.player = await identity.withPlayer(({ id }) => subscribe().then(() => id));
  }

  async turnOff(): Promise<void> {
    await (await subscription()).unsubscribe();
    asked.player = "";
  }
}

export const push = new Push();
