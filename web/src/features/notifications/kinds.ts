import type { NoticeKind, NotificationSettings } from "../../protocol";
import { identity } from "../players/identity.svelte";

export const kindsOff = async (): Promise<NoticeKind[]> =>
  (await identity.request<NotificationSettings>("/me/notifications")).off;

/** Changes only this kind, since another device may have changed the rest. Returns those that are now off. */
export async function setKind(kind: NoticeKind, on: boolean): Promise<NoticeKind[]> {
  const others = (await kindsOff()).filter((other) => other !== kind);
  const off = on ? others : [...others, kind];
  await identity.request("/me/notifications", { method: "PUT", body: { off } });
  return off;
}
