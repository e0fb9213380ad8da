/** The browser's subscription at its push service, and the server's copy of it. */
import { language } from "../../i18n";
import { ApiError } from "../../net/http";
import type { PushKey } from "../../protocol";
import { identity } from "../players/identity.svelte";

/** No page lies there, so the worker has no part in loading any. */
const SCOPE = "/push/";

async function activeWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register("/push.js", { scope: SCOPE });
  const worker = registration.active ? null : (registration.installing ?? registration.waiting);
  if (worker) await new Promise((done) => (worker.onstatechange = () => worker.state !== "installed" && done(null)));
  return registration;
}

async function addressFor(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  const { pushManager } = await activeWorker();
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const subscription = await subscribe().catch(async (error: DOMException) => {
    if (error.name !== "InvalidStateError") throw error;
    await (await pushManager.getSubscription())?.unsubscribe(); // it is for the key of an earlier database
    return subscribe();
  });
  return subscription.toJSON();
}

export async function subscribe(): Promise<void> {
  const { key } = await identity.request<PushKey>("/me/push");
  const { endpoint, keys } = await addressFor(key).catch((error: unknown) => {
    throw new ApiError({ code: "unknown_push_service", message: String(error) });
  });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await identity.request("/me/push", { method: "PUT", body: { endpoint, ...keys, language: language(), zone } });
}

export async function unsubscribe(): Promise<void> {
  await identity.request("/me/push", { method: "DELETE" });
  const found = await navigator.serviceWorker.getRegistration(SCOPE);
  if (found?.scope.endsWith(SCOPE)) await found.unregister(); // which ends its subscription too
}
