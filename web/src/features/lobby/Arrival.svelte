<!-- @component A table from the lobby until its deal: who has come, and who is still awaited. -->
<script lang="ts">
  import Notice from "../../app/Notice.svelte";
  import Screen from "../../app/Screen.svelte";
  import { t } from "../../locales/lobby";
  import type { RoomState } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Name from "../../ui/Name.svelte";
  import { summary } from "../setup/text";

  let { room, onleave }: { room: RoomState; onleave: () => void } = $props();
</script>

{#if room.called_off}
  <Notice title={t("note.calledOff")} />
{:else}
  <Screen title={t("ready")} onback={onleave}>
    <section class="panel stack">
      <p class="soft">{summary(room.settings)}</p>
      <ul class="list">
        {#each room.seats.filter((seat) => seat !== null) as seat (seat.player)}
          <li>
            <Avatar name={seat.name} />
            <Name name={seat.name} />
            <span class={["badge", { accent: !seat.away }]}>{t(seat.away ? "arrival.coming" : "arrival.here")}</span>
          </li>
        {/each}
      </ul>
      <p class="small soft" role="timer">{t("arrival.text")}</p>
    </section>
  </Screen>
{/if}

<style>
  .badge {
    margin-inline-start: auto;
  }
</style>
