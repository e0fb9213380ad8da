<script lang="ts">
  import Lazy from "./app/Lazy.svelte";
  import Notice from "./app/Notice.svelte";
  import { currentPath } from "./app/router.svelte";
  import Calls from "./features/lobby/Calls.svelte";
  import { lobby } from "./features/lobby/lobby.svelte";
  import { identity } from "./features/players/identity.svelte";
  import HeldSeat from "./features/rooms/HeldSeat.svelte";
  import { followSite } from "./features/site/following.svelte";
  import { shell as t } from "./locales";
  import { STATIC_SITE } from "./net/site";
  import { site } from "./net/site.svelte";
  import { server } from "./offline/mode.svelte";
  import { keepCopy } from "./offline/updates.svelte";
  import { findRoute } from "./routes";

  const found = $derived(findRoute(currentPath()));

  followSite();
  keepCopy(() => found?.route.place ?? "elsewhere");

  $effect(() => {
    server.unreachable = lobby.problem === "unreachable";
    if (lobby.problem === "members_only") site.members_only = true;
  });
</script>

{#key currentPath()}
  {#if identity.problem === "banned" && !found?.route.signsIn}
    <Lazy screen load={() => import("./features/site/BannedScreen.svelte")} props={{}} />
  {:else if site.members_only && !identity.session && !found?.route.signsIn}
    <Lazy screen load={() => import("./features/site/MembersOnlyScreen.svelte")} props={{}} />
  {:else if !found}
    <Notice title={t("lost.title")} text={t("lost.text")} />
  {:else if found.route.screen}
    <found.route.screen {...found.props} />
  {:else if found.route.load}
    <Lazy screen load={found.route.load} props={found.props} />
  {/if}
{/key}

{#if !STATIC_SITE}<Calls />{/if}
<HeldSeat />
{#if identity.isStaff}<Lazy load={() => import("./features/moderation/ReportsBadge.svelte")} props={{}} />{/if}

{#if lobby.state?.busy?.purpose === "tournament"}
  <Lazy load={() => import("./features/tournaments/TableCall.svelte")} props={{}} />
{/if}
