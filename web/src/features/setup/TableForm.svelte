<!-- @component The main switches and whatever else a table asks, then the short cuts and the house rules.
 It changes `choice` in place. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { rulesOf } from "../../game/options";
  import { chooseGame, chooseOptions, named, type Game } from "./choices";
  import HouseRules from "./HouseRules.svelte";
  import MainRules from "./MainRules.svelte";
  import OptionField from "./OptionField.svelte";
  import PresetPicker from "./PresetPicker.svelte";

  interface Props {
    choice: Game;
    fewestSeats?: number;
    /** Without panels, for a dialog. */
    plain?: boolean;
    children?: Snippet;
  }

  let { choice, fewestSeats = 2, plain = false, children }: Props = $props();

  // Whichever field changes the number of players, the game's name has to stay true.
  $effect(() => {
    const { preset, options } = named(choice);
    if (preset !== choice.preset) Object.assign(choice, { preset, options });
  });
</script>

<div class="columns">
  <div class={["stack", { panel: !plain }]}>
    <MainRules {choice} />
    {@render children?.()}
    <OptionField
      option="cheating"
      rules={rulesOf(choice)}
      seats={choice.seats}
      onchange={(cheating) => chooseOptions(choice, { ...choice.options, cheating })}
    />
  </div>
  <div class="stack">
    <div class={{ panel: !plain }}>
      <PresetPicker value={choice} onchoose={(game) => chooseGame(choice, game, fewestSeats)} />
    </div>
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
