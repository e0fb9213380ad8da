<!-- @component The way back to the tables that are saved on this device, the latest first. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import { dateText } from "../../i18n/format";
  import { offline as t } from "../../locales";
  import { savedRooms, saveRoom } from "../../offline/saved";
  import Icon from "../../ui/Icon.svelte";
  import TableLink from "../rooms/TableLink.svelte";
  import { line, summary } from "../setup/text";

  /** `latest` shows that one alone, with no way to delete it. */
  let { latest = false }: { latest?: boolean } = $props();

  let rooms = $state.raw(savedRooms());
  let unwanted = $state.raw<{ code: string; about: string } | null>(null);

  async function remove(code: string) {
    saveRoom(code, null);
    [rooms, unwanted] = [savedRooms(), null];
  }
</script>

<svelte:window onstorage={() => (rooms = savedRooms())} />

{#each latest ? rooms.slice(0, 1) : rooms as { code, status, settings, at } (code)}
  {const about = $derived(line(latest && t("short"), summary({ ...settings, turn_seconds: null })))}
  <div>
    {#if !latest}<p class="small soft">{dateText(at)}</p>{/if}
    <TableLink path="/offline/{code}" {status} {about} />
    {#if !latest}
      <button
        type="button"
        class="button quiet icon"
        aria-label="{t('delete')}: {about}"
        onclick={() => (unwanted = { code, about })}
      >
        <Icon name="remove" />
      </button>
    {/if}
  </div>
{/each}

{#if unwanted}
  {const { code, about } = $derived(unwanted)}
  <Confirm
    title={t("delete.table")}
    text={[about, t("delete.text")]}
    yes={t("delete")}
    onconfirm={() => remove(code)}
    onclose={() => (unwanted = null)}
  />
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }

  div :global(small.truncate) {
    white-space: normal;
  }

  p {
    grid-column: 1 / -1;
  }
</style>
