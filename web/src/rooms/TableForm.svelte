<!-- @component The choice of a game, beside whatever else a kind of table asks. It changes `choice` in place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Columns from "../app/Columns.svelte";
  import { chooseOptions, choosePreset, type Choice } from "./choices";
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

<Columns>
  {#snippet first()}
    <div class={{ panel: !plain }}>
      <PresetPicker value={choice.preset} onchoose={(preset) => choosePreset(choice, preset, fewestSeats)} />
    </div>
  {/snippet}
  {#snippet second()}
    <div class={["stack", { panel: !plain }]}>{@render children()}</div>
    <div class={["rules", { panel: !plain }]}>
      <HouseRules {choice} onchange={(options) => chooseOptions(choice, options)} />
    </div>
  {/snippet}
</Columns>

<style>
  .rules.panel {
    padding-block: var(--space-2);
  }

  .rules.panel:has(:global([open])) {
    padding-bottom: var(--space-4);
  }
</style>
