<!-- @component Changes the player's one choice of a game. -->
<script lang="ts">
  import { rooms as t, shell } from "../../locales";
  import Dialog from "../../ui/Dialog.svelte";
  import { choices, chosenGame } from "./choices";
  import ClockField from "./ClockField.svelte";
  import LevelPicker from "./LevelPicker.svelte";
  import SeatsField from "./SeatsField.svelte";
  import TableForm from "./TableForm.svelte";

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={shell("home.setup")} {onclose}>
  <TableForm choice={choices.table} plain>
    <SeatsField bind:choice={choices.table} />
    <ClockField
      bind:seconds={choices.table.turn_seconds}
      note={choices.table.turn_seconds ? t("clock.people") : t("clock.paired", { seconds: chosenGame().turn_seconds })}
    />
    <LevelPicker bind:level={choices.level} />
  </TableForm>
  {#snippet footer()}
    <button type="button" class="button primary" onclick={onclose}>{t("done")}</button>
  {/snippet}
</Dialog>
