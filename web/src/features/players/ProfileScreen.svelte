<script lang="ts">
  import { onMount } from "svelte";
  import Lazy from "../../app/Lazy.svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { t } from "../../locales/players";
  import { request } from "../../net/http";
  import type { Me, Profile } from "../../protocol";
  import Account from "./Account.svelte";
  import { identity } from "./identity.svelte";
  import ProfileCard from "./ProfileCard.svelte";
  import RenameDialog from "./RenameDialog.svelte";

  let { id }: { id: string } = $props();

  const task = new Task();
  let other = $state.raw<Profile | null>(null);
  let renaming = $state(false);

  const mine = $derived(identity.session?.id === id);
  const me = $derived(mine ? identity.me : null);
  const profile = $derived(me ?? other);

  onMount(() => {
    void task.run(async () => {
      if (mine) identity.update(await identity.request<Me>("/me"));
      else other = await request<Profile>(`/players/${id}`);
    });
  });
</script>

<Screen title={t(mine ? "profile.mine" : "profile")}>
  <Problem code={task.problem} />
  {#if profile}<ProfileCard {profile} onrename={me ? () => (renaming = true) : undefined} />{/if}
  {#if profile}<Lazy load={() => import("./GameList.svelte")} props={{ player: id, mine }} />{/if}
  {#if me}<Account {me} />{/if}
</Screen>

{#if renaming}<RenameDialog onclose={() => (renaming = false)} />{/if}
