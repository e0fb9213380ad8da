<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { hasOwnName, site } from "../../net/site.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import Seekers from "../lobby/Seekers.svelte";
  import NotifyOffer from "../notifications/NotifyOffer.svelte";
  import KnownPeople from "../people/KnownPeople.svelte";
  import Welcome from "../site/Welcome.svelte";
  import { lobby as lobbyText, players, seasons, shell as t } from "../../locales";
  import HomeSeason from "../seasons/HomeSeason.svelte";
  import HomeTournaments from "../tournaments/HomeTournaments.svelte";
  import OpenTables from "./OpenTables.svelte";
  import TabPage from "./TabPage.svelte";
</script>

<TabPage title={t(hasOwnName() ? "tab.club" : "tab.people")}>
  <Welcome />
  <Seekers />
  <HomeTournaments />
  <HomeSeason />
  {#if lobby.people?.people.length}
    <KnownPeople />
    <NotifyOffer kind="games" />
  {/if}
  <OpenTables />
  <Lazy load={() => import("../bots/OnlineBots.svelte")} props={{}} />
  <div class="menu">
    <a class="button" href="/watch"><Icon name="watch" />{lobbyText("watch")}</a>
    <a class="button" href="/ranking"><Icon name="host" />{players("ranking")}</a>
    <a class="button" href="/new-tournament"><Icon name="trophy" />{t("home.tournament")}</a>
    <a class="button" href="/tournaments"><Icon name="history" />{seasons("archive")}</a>
    {#if site.downloads}<a class="button" href="/downloads"><Icon name="download" />{t("home.downloads")}</a>{/if}
  </div>
</TabPage>
