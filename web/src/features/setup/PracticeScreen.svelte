<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { rooms as t } from "../../locales";
  import { choices } from "./choices";
  import LevelPicker from "./LevelPicker.svelte";
  import { playBots } from "./open";
  import SeatsField from "./SeatsField.svelte";
  import TableForm from "./TableForm.svelte";

  const task = new Task();
</script>

<Screen title={t("practice")} wide>
  <TableForm choice={choices.table}>
    <SeatsField bind:choice={choices.table} />
    <LevelPicker bind:level={choices.level} />
  </TableForm>
  {#snippet footer()}
    <Problem code={task.problem} />
    <button type="button" class="button primary large" onclick={() => task.run(() => playBots({ replace: true }))}>
      {t("practice.action", { count: choices.table.seats - 1 })}
    </button>
  {/snippet}
</Screen>
