<!-- @component The bots that are online, their ladder, and for staff the switch that turns them all off. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { errorText } from "../../locales";
  import { site } from "../../net/site.svelte";
  import type { BotList as Bots, Ladder as Standings } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import BotList from "./BotList.svelte";
  import { fresh } from "./fresh.svelte";
  import Ladder from "./Ladder.svelte";
  import { bots as t } from "./text";

  const online = fresh<Bots>(() => "/bots");
  const ladder = fresh<Standings>(() => "/bots/ladder");
  const task = new Task();
  let asking = $state(false);

  onMount(() => void identity.refresh()); // for their role

  async function allow(allowed: boolean) {
    await identity.request("/bots", { method: "PATCH", body: { allowed } });
    await online.refresh();
    asking = false;
  }

  /** The switch moves only once the server has taken the change. */
  function toggle(event: Event) {
    event.preventDefault();
    if (online.value?.allowed) asking = true;
    else void task.run(() => allow(true));
  }
</script>

<Screen title={t("title")}>
  <Problem code={task.problem ?? online.problem} />
  {#if online.value}
    {const { bots, allowed } = $derived(online.value)}
    {#if allowed}
      <section class="panel stack" style:--gap="var(--space-2)">
        <h2>{t("online")}</h2>
        <p class="small soft">{bots.length ? t("intro") : t("none")}</p>
        <BotList {bots} />
      </section>
      {#if ladder.value?.entrants.length}<Ladder entrants={ladder.value.entrants} />{/if}
      <section class="panel stack small" style:--gap="var(--space-2)">
        <p>{t("own")}</p>
        <code>durak bot mybot.py:MyBot --url {location.origin}</code>
        {#if site.downloads}<a class="button" href="/downloads">{t("downloads")}</a>{/if}
      </section>
    {:else}
      <p class="panel">{errorText("bots_off")}</p>
    {/if}
    {#if identity.isStaff}
      <div class="panel">
        <label class="switch">
          <span>{t("allow")}</span><input type="checkbox" checked={allowed} onclick={toggle} />
        </label>
        <p class="small soft">{t("allow.note")}</p>
      </div>
    {/if}
  {/if}
</Screen>

{#if asking}
  <Confirm
    title={t("allow.ask")}
    text={t("allow.note")}
    yes={t("allow.yes")}
    onconfirm={() => allow(false)}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  code {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
