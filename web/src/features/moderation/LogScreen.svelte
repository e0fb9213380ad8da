<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import type { Log } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { staff as t } from "../site/text";
  import LogEntries from "./LogEntries.svelte";

  const task = new Task();
  let log = $state.raw<Log>();

  async function fetchMore() {
    const last = log?.actions.at(-1);
    const page = await identity.request<Log>(`/moderation/log${last ? `?before=${last.id}` : ""}`);
    log = { actions: [...(log?.actions ?? []), ...page.actions], more: page.more };
  }

  onMount(() => void task.run(fetchMore));
</script>

<Screen title={t("log")}>
  {#if log}<section class="panel"><LogEntries actions={log.actions} /></section>{/if}
  <Problem code={task.problem} />
  {#if log?.more}<button type="button" class="button" onclick={() => task.run(fetchMore)}>{t("log.more")}</button>{/if}
</Screen>
