<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { navigate } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { account, players as t } from "../../locales";
  import { request } from "../../net/http";
  import type { Profile } from "../../protocol";
  import Account from "./Account.svelte";
  import FaceDialog from "./FaceDialog.svelte";
  import GameList from "./GameList.svelte";
  import { identity } from "./identity.svelte";
  import MuteNotice from "./MuteNotice.svelte";
  import ProfileCard from "./ProfileCard.svelte";
  import RenameDialog from "./RenameDialog.svelte";
  import ReportButton from "./ReportButton.svelte";
  import SwitchDialog from "./SwitchDialog.svelte";

  /** `actions` are what can be done about somebody else. */
  interface Props {
    id: string;
    actions: Snippet<[{ id: string; name: string }]>;
    /** What other features have to show of this player. */
    more: Snippet<[string]>;
  }

  let { id, actions, more }: Props = $props();

  const task = new Task();
  let other = $state.raw<Profile | null>(null);
  let renaming = $state(false);
  let choosingFace = $state(false);
  let switching = $state(false);

  const mine = $derived(identity.session?.id === id);
  const signedOut = $derived(identity.wasSignedOut(id));
  const me = $derived(mine ? identity.me : null);
  const profile = $derived(me ?? other);

  async function fetchProfile() {
    // The cookie may yet show that it is this browser's own.
    if (mine || !identity.session) await identity.refresh();
    if (!me) other = await request<Profile>(`/players/${id}`);
  }

  // Again if the player signs out in another tab.
  $effect(() => {
    void mine;
    untrack(() => void task.run(fetchProfile));
  });
</script>

<Screen title={t(mine ? "profile.mine" : "profile")}>
  <Problem code={task.problem ?? (signedOut ? "bad_token" : null)} />
  {#if me}<MuteNotice />{/if}
  {#if signedOut}
    <button type="button" class="button primary" onclick={() => (switching = true)}>{t("signIn")}</button>{/if}
  {#if profile}
    <ProfileCard
      {profile}
      onrename={me ? () => (renaming = true) : undefined}
      onface={me ? () => (choosingFace = true) : undefined}
    />
    {#if !mine && !signedOut && !profile.banned}{@render actions({ id, name: profile.name })}{/if}
    {#key !me}<GameList player={id} mine={me !== null} />{@render more(id)}{/key}
    {#if me}
      <Account {me} />
    {:else if mine}
      <button type="button" class="button" onclick={() => (switching = true)}>{t("switch")}</button>
    {:else if identity.isStaff}
      <a class="button" href="/staff/players/{id}">{account("moderate")}</a>
    {:else if !signedOut}
      <ReportButton people={[{ player: id, name: profile.name }]} />
    {/if}
  {/if}
</Screen>

{#if switching}
  <SwitchDialog onclose={() => (switching = false)} onswitch={() => navigate("/", { replace: true })} />
{/if}
{#if choosingFace}<FaceDialog onclose={() => (choosingFace = false)} />{/if}
{#if renaming}<RenameDialog onclose={() => (renaming = false)} />{/if}
