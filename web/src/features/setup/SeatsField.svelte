<!-- @component How many play, and whether that means teams. It changes `choice` in place. -->
<script lang="ts">
  import { rooms as t } from "../../locales";
  import Stepper from "../../ui/Stepper.svelte";
  import { mostSeats, type Game } from "./choices";
  import { seatsNote } from "./text";

  let { choice = $bindable(), fewestSeats = 2 }: { choice: Game; fewestSeats?: number } = $props();
</script>

<Stepper
  label={t("players")}
  bind:value={choice.seats}
  min={fewestSeats}
  max={mostSeats(choice)}
  note={seatsNote(choice)}
/>
