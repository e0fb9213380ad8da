<!-- @component Settles which room a link means and who is opening it, and then enters it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { Task } from "../../app/task.svelte";
  import { errorText } from "../../locales/errors";
  import { t as players } from "../../locales/players";
  import { t } from "../../locales/rooms";
  import { request } from "../../net/http";
  import type { RoomSummary } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import PlayerChoice from "../players/PlayerChoice.svelte";
  import { summary } from "../setup/text";
  import Room from "./Room.svelte";

  let { code }: { code: string } = $props();

  const task = new Task();
  let room = $state.raw<RoomSummary | null>(null);

  /** A first visit needs no question. A browser that has players asks which of them this tab is. */
  function arrive() {
    return task.run(async () => {
      const found = await request<RoomSummary>(`/rooms/${code}`);
      await identity.refresh();
      if (!identity.candidate) await identity.startAsGuest();
      room = found;
    });
  }

  function startOver() {
    if (identity.session) identity.forget(identity.session);
    void arrive();
  }

  onMount(() => void (identity.session || arrive()));
</script>

{#if identity.session}
  {#key identity.session.token}<Room {code} token={identity.session.token} onbadtoken={startOver} />{/key}
{:else if task.problem}
  <Notice title={t("closed")} text={errorText(task.problem)}>
    {#if !task.problem.startsWith("room_")}
      <button type="button" class="button primary" onclick={arrive}>{t("retry")}</button>
    {/if}
  </Notice>
{:else if room && !task.busy}
  <Notice title={players("who")} text={t("invited", { host: room.host, table: summary(room.settings) })}>
    <PlayerChoice />
  </Notice>
{:else}
  <Loading />
{/if}
