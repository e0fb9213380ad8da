<!-- @component Keeps the lobby's socket open, and calls the player to a table or a challenge on any screen. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { currentPath } from "../../app/router.svelte";
  import { holdTitle } from "../../lib/title";
  import { whenNotWriting } from "../../lib/writing.svelte";
  import { lobby as t } from "../../locales";
  import { callToTable } from "../../table/feedback";
  import Dialog from "../../ui/Dialog.svelte";
  import { push } from "../notifications/push.svelte";
  import { lobby } from "./lobby.svelte";
  import SeekLine from "./SeekLine.svelte";
  import Waiting from "./Waiting.svelte";

  lobby.start();
  push.start();

  let open = $state(false);
  let announced: string[] = [];

  const room = $derived(lobby.state?.room);
  const { table, offers, seek } = $derived(lobby);
  /** A challenge never interrupts a game with people. */
  const interrupting = $derived(lobby.game === "people" ? [] : offers);
  const call = $derived(table ? t("ready") : interrupting[0] && t(interrupting[0].room ? "invitation" : "challenge"));
  const anything = $derived(Boolean(table || seek || offers.length || lobby.state?.sent.some((offer) => !offer.room)));

  $effect(() => {
    if (room) untrack(() => arrive(room));
  });

  $effect(() => {
    const ids = interrupting.map(({ id }) => id);
    if (ids.some((id) => !announced.includes(id))) untrack(announce);
    announced = ids;
  });

  $effect(() => {
    if (call) return holdTitle(`● ${call}`);
  });

  // A bot's game was begun from it.
  $effect(() => {
    void currentPath();
    if (!untrack(() => call)) open = false;
  });

  // What it was opened for has been answered, or has gone.
  $effect(() => {
    if (!call) open = false;
  });

  $effect(() => {
    if (!anything) open = false;
  });

  function arrive(code: string) {
    if (!table) return;
    if (lobby.goIfWaiting(code)) callToTable();
    else announce();
  }

  function announce() {
    callToTable();
    whenNotWriting(() => (open = Boolean(call)));
  }
</script>

{#if open}
  <Dialog title={call || t("pending")} onclose={() => (open = false)}>
    <div class="stack" style:--gap="var(--space-4)">
      {#if seek}<SeekLine {seek} />{/if}
      {#key table}<Waiting framed={false} />{/key}
    </div>
  </Dialog>
{/if}
{#if anything && currentPath() !== "/" && currentPath() !== `/r/${room}`}
  <button
    type="button"
    class={["button lobby-call", { table: currentPath().startsWith("/r/") }]}
    onclick={() => (open = true)}
  >
    <span class="pulse" aria-hidden="true"></span>
    {t(table ? "pill.table" : offers.length ? "pill.offer" : "pill.waiting")}
  </button>
{/if}

<style>
  button {
    position: fixed;
    z-index: 20;
    top: max(var(--space-2), env(safe-area-inset-top));
    right: max(var(--space-2), env(safe-area-inset-right));
    padding-inline: var(--space-3);
    border-color: var(--brass-deep);
    border-radius: var(--radius-round);
    font-size: var(--text-s);
  }

  /* Over the table's title, between its buttons. */
  .table {
    top: env(safe-area-inset-top);
    right: 50%;
    min-width: 152px;
    translate: 50%;
  }
</style>
