<!-- @component A profile, with what other features add to it. Those import `players`, so it can't import them. -->
<script lang="ts">
  import Lazy from "./app/Lazy.svelte";
  import ProfileScreen from "./features/players/ProfileScreen.svelte";
  import { isBotAccount } from "./lib/namesakes";

  let { id }: { id: string } = $props();
</script>

{#snippet actions(person: { id: string; name: string })}
  {#if isBotAccount(person.id)}
    <Lazy load={() => import("./features/bots/BotPanel.svelte")} props={person} />
  {:else}
    <Lazy load={() => import("./features/people/PersonActions.svelte")} props={person} />
  {/if}
{/snippet}

{#snippet more(player: string)}
  <Lazy load={() => import("./features/fairness/Luck.svelte")} props={{ player }} />
  <Lazy load={() => import("./features/mistakes/MyMistakes.svelte")} props={{ player }} />
  <Lazy load={() => import("./features/seasons/PlayerSeasons.svelte")} props={{ player }} />
  <Lazy load={() => import("./features/tournaments/PlayerTournaments.svelte")} props={{ player }} />
{/snippet}

<ProfileScreen {id} {actions} {more} />
