<!-- @component The whole tournament on one screen, to be read from across a room and never touched. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { goBack } from "../../app/router.svelte";
  import { rooms, tournaments as t } from "../../locales";
  import { request } from "../../net/http";
  import type { Invite, Tournament } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import Podium from "./Podium.svelte";
  import Progress from "./Progress.svelte";
  import Standings from "./Standings.svelte";
  import Tables from "./Tables.svelte";
  import { titleOf } from "./text";

  let { tournament, receivedAt }: { tournament: Tournament; receivedAt: number } = $props();

  const PAGE_MS = 8_000;

  let invite = $state.raw<Invite | null>(null);

  const { code, status, round, standings, games } = $derived(tournament);

  onMount(async () => {
    invite = await request<Invite>(`/tournaments/${code}/invite`).catch(() => null);
  });

  /** What does not fit comes round a page at a time, unless somebody has clicked on it. */
  function turnPages(panel: HTMLElement) {
    panel.tabIndex = 0;
    const timer = setInterval(() => {
      const atEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
      if (panel.matches(":focus-within")) return;
      panel.scrollTo({ top: atEnd ? 0 : panel.scrollTop + 0.85 * panel.clientHeight });
    }, PAGE_MS);
    return () => clearInterval(timer);
  }
</script>

<svelte:head><title>{titleOf(tournament)}</title></svelte:head>

{#snippet invitation(large: boolean)}
  {#if invite}
    <div class={["invite", { large }]}>
      <img src={invite.qr} alt={rooms("invite.qr")} />
      <p>
        {#if large}{t("projector.join", { site: new URL(invite.url).host })}{/if}
        <b translate="no">{code}</b>
      </p>
    </div>
  {/if}
{/snippet}

<main>
  <header>
    <h1>{titleOf(tournament)}</h1>
    <Progress {tournament} {receivedAt} />
    {#if status === "playing"}{@render invitation(false)}{/if}
    <button type="button" class="button quiet icon" aria-label={t("projector.close")} onclick={goBack}>
      <Icon name="close" size={24} />
    </button>
  </header>
  <div class="panel stack" {@attach turnPages}><Standings {standings} {games} scored={round > 0} /></div>
  <div class={["panel stack", { centred: status !== "playing" }]} {@attach turnPages}>
    {#if status === "waiting"}
      {@render invitation(true)}
    {:else if status === "playing"}
      <Tables {games} {standings} links={false} />
    {:else if round > 0}
      <Podium {standings} />
    {/if}
  </div>
</main>

<style>
  main {
    --size: max(1rem, min(1.5vw, 2.5dvh));
    --standings-avatar: calc(var(--size) * 1.4);

    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 5fr) minmax(0, 6fr);
    gap: 0.75em;
    height: 100dvh;
    padding: 0.75em;
    font-size: var(--size);
  }

  header {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1.5em;
  }

  h1 {
    flex: 1 1 8em;
    font-size: 2em;
    overflow-wrap: anywhere;
  }

  .panel {
    padding: 0.75em;
    overflow-y: auto;
  }

  .panel :global(h2) {
    font-size: 1.2em;
  }

  .centred {
    justify-content: safe center;
    font-size: 1.3em;
  }

  .invite {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  img {
    width: 4em;
    border-radius: var(--radius-s);
  }

  b {
    display: block;
    color: var(--text-accent);
    font: 700 1.4em var(--font-display);
    letter-spacing: 0.1em;
  }

  .large {
    flex-direction: column;
    text-align: center;
  }

  .large img {
    width: min(100%, 50dvh);
  }

  .large b {
    font-size: 2.5em;
  }

  @media (orientation: portrait) {
    main {
      grid-template: auto minmax(0, 1fr) minmax(0, 1fr) / minmax(0, 1fr);
    }

    .large img {
      width: 20dvh;
    }
  }
</style>
