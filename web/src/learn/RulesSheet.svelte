<script lang="ts">
  import type { Options } from "../protocol";

  let { rules, preset, seats, onclose }: { rules: Options; preset: string; seats: number; onclose: () => void } =
    $props();
</script>

<button onclick={onclose}>{preset} {seats} {rules.deck}</button>
