<!-- @component Home's first tab: the three ways to start a game, and above them whatever waits for the player. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import Problem from "../../app/Problem.svelte";
  import { shell as t } from "../../locales";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import PlayPerson from "../lobby/PlayPerson.svelte";
  import Waiting from "../lobby/Waiting.svelte";
  import HomeOffline from "../offline/HomeOffline.svelte";
  import { identity } from "../players/identity.svelte";
  import KeepProgress from "../players/KeepProgress.svelte";
  import MyTables from "../rooms/MyTables.svelte";
  import Announcement from "../site/Announcement.svelte";
  import NextEvening from "../tournaments/NextEvening.svelte";
  import Hero from "./Hero.svelte";
  import JoinDialog from "./JoinDialog.svelte";
  import OpenTables from "./OpenTables.svelte";
  import QuickPlay from "./QuickPlay.svelte";
  import RulesButton from "./RulesButton.svelte";
  import Tabs from "./Tabs.svelte";

  let joining = $state(false);

  const online = $derived(!playsOffline());
</script>

<Tabs>
  <main>
    <div class="waiting stack">
      <Hero />
      {#if online}
        <Problem code={identity.problem} />
        <Announcement />
        <Waiting />
        <MyTables />
        <NextEvening />
      {/if}
      <HomeOffline />
      {#if online}
        <OpenTables brief />
        {#if lobby.people?.people.length}<Lazy load={() => import("../people/OnlinePeople.svelte")} props={{}} />{/if}
        <KeepProgress />
      {/if}
    </div>
    <div class="menu stack">
      <RulesButton />
      <QuickPlay />
      {#if online}
        <PlayPerson />
        <div class="friends">
          <a class="button" href="/new"><Icon name="home" size={22} />{t("home.new")}</a>
          <button type="button" class="button" onclick={() => (joining = true)}>
            <Icon name="link" size={22} />{t("home.join")}
          </button>
        </div>
      {/if}
    </div>
  </main>
</Tabs>

{#if joining}<JoinDialog onclose={() => (joining = false)} />{/if}

<style>
  main {
    --gap: var(--space-2);

    display: grid;
    grid-template: minmax(112px, 1fr) auto / minmax(0, 460px);
    gap: var(--gap);
    justify-content: center;
    align-self: center;
    height: 100%;
    max-height: 760px;
  }

  /* Its size does not depend on what it holds, so the buttons stay put as tables and people come and go. */
  .waiting {
    contain: size;
    overflow: hidden auto;
  }

  .waiting > :global(*) {
    flex-shrink: 0;
  }

  .friends {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }

  .friends .button {
    justify-content: start;
    min-height: 56px;
    padding-inline: var(--space-3) var(--space-2);
    border-radius: 16px;
    font-size: 0.9375rem;
    text-align: start;
  }

  .friends :global(svg) {
    color: var(--brass);
  }

  @media (min-width: 620px) and (orientation: landscape) {
    main {
      grid-template: 1fr / repeat(2, minmax(0, 440px));
      column-gap: clamp(var(--space-3), 4vw, 56px);
      max-height: 560px;
    }

    .menu {
      align-self: center;
    }
  }
</style>
