<!-- @component A table on this device, for as long as this tab is at it. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Confirm from "../../app/Confirm.svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { goBack, guardBack } from "../../app/router.svelte";
  import Unsaved from "../../app/Unsaved.svelte";
  import { errorText, offline as t, rooms } from "../../locales";
  import { STATIC_SITE } from "../../net/site";
  import { OfflineRoom } from "../../offline/room.svelte";
  import { finishedGames } from "../../offline/saved";
  import type { GameState } from "../../protocol";
  import { preferences } from "../../settings/preferences";
  import { reportToLobby } from "../lobby/atTable.svelte";
  import LiveTable from "../play/LiveTable.svelte";
  import { identity } from "../players/identity.svelte";
  import LeaveDialog from "../rooms/LeaveDialog.svelte";
  import RecordActions from "./RecordActions.svelte";

  let { code }: { code: string } = $props();

  const connection = new OfflineRoom(
    untrack(() => code),
    () => ({ name: identity.session?.name ?? t("guest"), auto_pass: preferences.autoPass }),
  );
  onDestroy(() => connection.close());
  reportToLobby(() => (connection.ended ? null : connection.state));

  let asking = $state(false);

  const room = $derived(connection.ended ? undefined : connection.state?.room);
  const seated = $derived(room !== undefined && room.seat !== null);

  let left: Promise<void> | undefined;
  const leave = () => (left ??= connection.send({ type: "leave" }).then(goBack));

  function askToLeave() {
    if (room?.status === "finished") void leave();
    else asking = true;
  }

  async function discard() {
    connection.discard();
    goBack();
  }

  $effect(() => {
    if (seated) return guardBack(() => (asking = true));
  });
</script>

{#snippet afterGame({ id }: GameState)}
  {const game = $derived(finishedGames().find((each) => each.id === id))}
  {#if !STATIC_SITE}<p class="small soft">{t("noXp")}</p>{/if}
  {#if game}<RecordActions {game} />{/if}
{/snippet}

{#if connection.ended === "replaced"}
  <Notice title={rooms("replaced")} text={t("replaced")}>
    <button type="button" class="button primary" onclick={() => connection.connect()}>{rooms("playHere")}</button>
  </Notice>
{:else if connection.ended}
  <Notice title={rooms("closed")} text={errorText(connection.ended)}>
    {#if connection.ended === "saved_damaged"}
      <button type="button" class="button danger" onclick={() => (asking = true)}>{t("delete")}</button>
      {#if asking}
        <Confirm
          title={t("delete.table")}
          text={t("delete.text")}
          yes={t("delete")}
          onconfirm={discard}
          onclose={() => (asking = false)}
        />
      {/if}
    {:else if connection.ended === "download_failed" || connection.ended === "internal"}
      <button type="button" class="button primary" onclick={() => connection.connect()}>{rooms("retry")}</button>
    {/if}
  </Notice>
{:else if room}
  <LiveTable {connection} {afterGame} onleave={askToLeave} />
  <Unsaved />
  {#if asking}
    <LeaveDialog {room} game={connection.state?.game ?? null} onleave={leave} onclose={() => (asking = false)} />
  {/if}
{:else}
  <Loading />
{/if}

<style>
  p {
    text-align: center;
  }
</style>
