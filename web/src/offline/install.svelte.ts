/** The copy of the game that this browser keeps. Until the player asks for one, there is no service worker at all. */
import { IN_TELEGRAM } from "../lib/miniApp";
import { SITE_ROOT } from "../net/site";
import { askToPersist } from "./kept";
import { progressChannel } from "./threads/messages";

export const DOWNLOAD_MEGABYTES = 8;

/** Browsers allow no service worker over plain HTTP. */
export const CAN_INSTALL = "serviceWorker" in navigator && import.meta.env.PROD && !IN_TELEGRAM;

/** Whether the game was opened from its own icon. */
export const STANDALONE = matchMedia("(display-mode: standalone)").matches;

const reachesActivation = (worker: ServiceWorker) =>
  new Promise<boolean>((resolve) => {
    worker.onstatechange = () => {
      if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state === "activated");
    };
    if (worker.state === "activated") resolve(true);
  });

class Copy {
  /** Set once the whole game is stored. */
  registration = $state.raw<ServiceWorkerRegistration | null>(null);
  /** From 0 to 1 during the first download, and otherwise null. */
  progress = $state<number | null>(null);
  failed = $state(false);
  /** Resolves once `registration` can be trusted. */
  readonly known = CAN_INSTALL ? this.#look().catch(() => {}) : Promise.resolve();

  #downloading: Promise<void> | null = null;

  /** After a failure, the files that did arrive are not fetched again. */
  download(): Promise<void> {
    return (this.#downloading ??= this.#download().finally(() => (this.#downloading = null)));
  }

  /** Saved games stay. */
  async remove(): Promise<void> {
    await this.registration?.unregister();
    this.registration = null;
    for (const name of await caches.keys()) if (name.endsWith(SITE_ROOT)) await caches.delete(name);
  }

  async #look(): Promise<void> {
    const found = await navigator.serviceWorker.getRegistration(SITE_ROOT);
    if (found?.scope !== SITE_ROOT) return; // it may be that of another site, higher up on the same host
    if (found.active) this.registration = found;
    else if (found.installing) void this.download(); // begun before a reload, or in another tab
  }

  async #download(): Promise<void> {
    [this.progress, this.failed] = [0, false];
    askToPersist();
    const channel = progressChannel(SITE_ROOT);
    channel.onmessage = ({ data }) => (this.progress = data);
    const found = await navigator.serviceWorker.register(`${SITE_ROOT}sw.js`).catch(() => null);
    const worker = found?.active ?? found?.waiting ?? found?.installing;
    if (worker && (await reachesActivation(worker))) this.registration = found;
    else this.failed = true;
    channel.close();
    this.progress = null;
  }
}

export const copy = new Copy();
