import { untrack } from "svelte";
import { currentPath } from "../../app/router.svelte";
import { request } from "../../net/http";
import { chooseManifest, site } from "../../net/site.svelte";
import type { Site } from "../../protocol";
import { identity } from "../players/identity.svelte";
import { followSite as followRules } from "../setup/choices";

const FRESH_MS = 60_000;

let fetchedAt = Date.now();

export async function refreshSite(): Promise<void> {
  fetchedAt = Date.now();
  const { session } = identity;
  const found = await request<Site>("/site").catch(() => null);
  if (session?.id === identity.session?.id) Object.assign(site, found);
}

/** For the app to call once, as it mounts. A site with no staff has nobody who could change it, so it is never asked. */
export function followSite(): void {
  const refreshIfOld = () => {
    if (site.staff.length > 0 && !document.hidden && Date.now() - fetchedAt > FRESH_MS) void refreshSite();
  };
  const member = $derived(site.members_only && identity.session?.id);
  const newlyStaff = $derived(identity.isStaff && !site.staff.includes(identity.session?.id ?? ""));

  document.addEventListener("visibilitychange", refreshIfOld);
  $effect(chooseManifest);
  $effect(() => {
    currentPath();
    untrack(refreshIfOld);
  });
  // On a members-only site the page brought only what a stranger may know, which is neither its staff nor its rules.
  $effect(() => {
    const rules = { preset: site.preset, options: { ...site.options } };
    if (!site.members_only || site.staff.length > 0) untrack(() => followRules(rules));
  });
  $effect(() => {
    if (member || newlyStaff) untrack(() => void refreshSite());
  });
}
