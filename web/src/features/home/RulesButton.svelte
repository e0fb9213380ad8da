<!-- @component Says what game the buttons beside it start, and opens the switches that change it. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { rooms, shell as t } from "../../locales";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { choices } from "../setup/choices";
  import { gameName, line, seatsName } from "../setup/text";

  let choosing = $state(false);

  const { table } = $derived(choices);
  const seconds = $derived(playsOffline() ? null : table.turn_seconds);
</script>

<button type="button" class="button quiet" onclick={() => (choosing = true)}>
  <span class="visually-hidden">{t("home.setup")}:</span>
  <Icon name="switches" size={18} />
  <span class="game">{line(gameName(table), seatsName(table), seconds && rooms("clock.seconds", { seconds }))}</span>
  <Icon name="down" size={18} />
</button>

{#if choosing}
  <Lazy load={() => import("../setup/RulesDialog.svelte")} props={{ onclose: () => (choosing = false) }} />
{/if}

<style>
  .button.quiet {
    padding-inline: var(--space-3);
    border-radius: 16px;
    background: rgb(0 0 0 / 28%);
    font-size: var(--text-s);
  }

  .game {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
