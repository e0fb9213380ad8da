<script lang="ts">
  import Later from "./app/Later.svelte";
  import Notice from "./app/Notice.svelte";
  import { currentPath } from "./app/router.svelte";
  import Home from "./home/Home.svelte";
  import { language } from "./i18n";
  import { t } from "./locales/shell";
  import ProfileScreen from "./players/ProfileScreen.svelte";
  import RankingScreen from "./players/RankingScreen.svelte";
  import NewTableScreen from "./rooms/NewTableScreen.svelte";
  import PracticeScreen from "./rooms/PracticeScreen.svelte";
  import RoomScreen from "./rooms/RoomScreen.svelte";

  // `id` stays percent-encoded, as the server's routes take it.
  const [screen, id] = $derived(currentPath().split("/").slice(1));

  $effect(() => {
    document.documentElement.lang = language();
  });
</script>

{#key currentPath()}
  {#if !screen}
    <Home />
  {:else if screen === "practice"}
    <PracticeScreen />
  {:else if screen === "new"}
    <NewTableScreen />
  {:else if screen === "r" && id}
    <RoomScreen code={id} />
  {:else if screen === "ranking"}
    <RankingScreen />
  {:else if screen === "players" && id}
    <ProfileScreen {id} />
  {:else if screen === "g" && id}
    <Later screen load={() => import("./replay/ReplayScreen.svelte")} props={{ id }} />
  {:else if screen === "record"}
    <Later screen load={() => import("./replay/RecordScreen.svelte")} props={{ showing: id === "replay" }} />
  {:else}
    <Notice title={t("lost.title")} text={t("lost.text")} />
  {/if}
{/key}
