/**
 * The service worker that shows push messages, built as /push.js. It is not the one that keeps the game for offline
 * play, so that asking for notifications downloads nothing, and removing that copy does not end them.
 */
import type { NoticeText } from "../../protocol";

// The project is typed for pages, and a worker's types can't be loaded beside those.
type WorkerEvent = Event & { waitUntil(work: Promise<unknown>): void };
type Tab = { focus(): Promise<unknown>; postMessage(message: unknown): void };
declare const registration: ServiceWorkerRegistration;
declare const clients: { matchAll(options: object): Promise<Tab[]>; openWindow(url: string): Promise<unknown> };
declare function skipWaiting(): Promise<void>;

/** A tab that is open goes there itself, without loading the page again. The one that was used last comes first. */
async function open(path: string): Promise<void> {
  const [tab] = await clients.matchAll({ type: "window", includeUncontrolled: true });
  tab?.postMessage({ open: path });
  await (tab ? tab.focus() : clients.openWindow(path));
}

addEventListener("install", () => void skipWaiting());

addEventListener("push", (event) => {
  const push = event as WorkerEvent & { data: { json(): NoticeText } };
  const { title, body, path, topic } = push.data.json();
  // Without `renotify`, one that replaces an old notification would come in silence.
  const options = { body, tag: topic, renotify: true, data: path, icon: "/icon-192.png" };
  push.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  const tap = event as WorkerEvent & { notification: Notification };
  tap.notification.close();
  tap.waitUntil(open(tap.notification.data));
});
