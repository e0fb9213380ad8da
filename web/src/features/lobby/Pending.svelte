<!-- @component What waits for the player's answer, or for another's: a table, challenges and invitations. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { lobby as t, rooms, shell } from "../../locales";
  import type { Offer } from "../../protocol";
  import { gameName, line } from "../setup/text";
  import { lobby } from "./lobby.svelte";

  /** `framed` is for a page, as opposed to a dialog. */
  let { framed = false }: { framed?: boolean } = $props();

  /** A call can appear under a thumb that was about to play a card. */
  const SETTLE_MS = 600;

  const task = new Task();
  let tooSoon = $state(true);
  let blocking = $state.raw<Offer | null>(null);

  const { offers, table } = $derived(lobby);
  const sent = $derived(lobby.state?.sent.filter((offer) => !offer.room) ?? []);

  $effect(() => {
    const soon = setTimeout(() => (tooSoon = false), framed ? 0 : SETTLE_MS);
    return () => clearTimeout(soon);
  });

  const gameOf = (offer: Offer) =>
    line(gameName(offer), offer.turn_seconds && rooms("clock.seconds", { seconds: offer.turn_seconds }));

  const decline = ({ id }: Offer) => task.run(() => lobby.send({ type: "decline", challenge: id }));

  function accept(offer: Offer) {
    if (offer.room) navigate(`/r/${offer.room}`);
    else void task.run(() => lobby.play({ type: "accept", challenge: offer.id }));
  }
</script>

{#snippet cost()}
  {#if lobby.game}<p class="small soft">{t(`cost.${lobby.game}`)}</p>{/if}
{/snippet}

{#if table}
  <section class={["stack", { panel: framed }]}>
    <h2 class={{ "visually-hidden": !framed }}>{t("ready")}</h2>
    <p>{t("ready.text")}</p>
    {@render cost()}
    <fieldset class="row" disabled={tooSoon}>
      <button type="button" class="button" onclick={() => task.run(() => lobby.declineTable(table))}>
        {t("decline")}
      </button>
      <button type="button" class="button primary" onclick={() => navigate(`/r/${table}`)}>{t("ready.go")}</button>
    </fieldset>
  </section>
{/if}

{#each offers as offer (offer.id)}
  <section class={["stack", { panel: framed }]}>
    <p>{t(offer.room ? "invited" : "challenged", { name: offer.name, preset: gameOf(offer) })}</p>
    {@render cost()}
    <fieldset class="row" disabled={tooSoon}>
      {#if !framed}
        <button type="button" class="button quiet" onclick={() => (blocking = offer)}>{t("block")}</button>
      {/if}
      <button type="button" class="button" onclick={() => decline(offer)}>{t("decline")}</button>
      {#if lobby.game !== "people"}<button type="button" class="button primary" onclick={() => accept(offer)}>
          {t("accept")}
        </button>{/if}
    </fieldset>
  </section>
{/each}

{#each sent as offer (offer.id)}
  <section class={["line", { panel: framed }]}>
    <p role="status">{t(offer.declined ? "sent.declined" : "sent", { name: offer.name })}</p>
    <button type="button" class="button" onclick={() => decline(offer)}>
      {offer.declined ? t("dismiss") : shell("cancel")}
    </button>
  </section>
{/each}

<Problem code={task.problem} />

{#if blocking}
  <Lazy
    load={() => import("./ConfirmParting.svelte")}
    props={{ type: "block" as const, id: blocking.player, name: blocking.name, onclose: () => (blocking = null) }}
  />
{/if}

<style>
  section {
    --gap: var(--space-2);

    overflow-wrap: anywhere;
  }

  .panel {
    padding: var(--space-3);
    border-color: var(--brass-deep);
    border-radius: 16px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  fieldset .button {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .line p {
    display: grid;
    flex: 1;
    line-height: 1.25;
  }

  .line .button {
    flex: none;
    padding-inline: var(--space-3);
  }
</style>
