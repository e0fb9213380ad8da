<!-- @component Every screen under /staff. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { currentPath } from "../../app/router.svelte";
  import { errorText } from "../../locales";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import InvitationsScreen from "../site/InvitationsScreen.svelte";
  import SettingsScreen from "../site/SettingsScreen.svelte";
  import WordsScreen from "../site/WordsScreen.svelte";
  import LogScreen from "./LogScreen.svelte";
  import PlayerScreen from "./PlayerScreen.svelte";
  import QueueScreen from "./QueueScreen.svelte";
  import SearchScreen from "./SearchScreen.svelte";
  import StatsScreen from "./StatsScreen.svelte";

  const SCREENS = {
    players: SearchScreen,
    log: LogScreen,
    stats: StatsScreen,
    invitations: InvitationsScreen,
    words: WordsScreen,
    site: SettingsScreen,
  };

  const [, , part = "", id] = currentPath().split("/");
  const Chosen = Object.hasOwn(SCREENS, part) ? SCREENS[part as keyof typeof SCREENS] : QueueScreen;
  let checked = $state(false);

  const allowed = $derived(part === "site" ? identity.me?.role === "owner" : identity.isStaff);

  onMount(() => void identity.refresh().then(() => (checked = true)));
</script>

{#if allowed && part === "players" && id}
  <PlayerScreen {id} />
{:else if allowed}
  <Chosen />
{:else if checked}
  <Notice title={errorText(identity.isStaff ? "not_owner" : "not_staff")}>
    <PlayerChoice offerNew={false} onchoose={() => {}} />
  </Notice>
{:else}
  <Loading />
{/if}
