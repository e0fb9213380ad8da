<!-- @component The choice of a game, beside whatever else a kind of table asks. It changes `choice` in place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { chooseGame, chooseOptions, type Choice } from "./choices";
  import HouseRules from "./HouseRules.svelte";
  import PresetPicker from "./PresetPicker.svelte";

  interface Props {
    choice: Choice;
    fewestSeats?: number;
    /** Without panels, for a dialog. */
    plain?: boolean;
    children: Snippet;
  }

  let { choice, fewestSeats = 2, plain = false, children }: Props = $props();
</script>

<div class="columns">
  <div class={{ panel: !plain }}>
    <PresetPicker value={choice} onchoose={(game) => chooseGame(choice, game, fewestSeats)} />
  </div>
  <div class="stack">
    <div class={["stack", { panel: !plain }]}>{@render children()}</div>
    <div class={["rules", { panel: !plain }]}>
      <HouseRules {choice} onchange={(options) => chooseOptions(choice, options)} />
    </div>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: var(--space-3) var(--space-4);
    align-items: start;
  }

  .rules.panel {
    padding-block: var(--space-2);
  }
</style>
