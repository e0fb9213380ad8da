<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { rooms as t } from "../../locales";
  import { choices } from "./choices";
  import HostFields from "./HostFields.svelte";
  import { openRoom } from "./open";
  import TableForm from "./TableForm.svelte";

  const task = new Task();
  let isPrivate = $state(location.search !== "?public");

  const create = () => openRoom({ ...choices.table, private: isPrivate }, { replace: true });
</script>

<Screen title={t("new")} wide>
  <TableForm choice={choices.table}><HostFields bind:choice={choices.table} bind:isPrivate /></TableForm>
  {#snippet footer()}
    <Problem code={task.problem} />
    <button type="button" class="button primary large" onclick={() => task.run(create)}>
      {t("new.action", { count: choices.table.seats })}
    </button>
  {/snippet}
</Screen>
