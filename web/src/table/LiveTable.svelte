<script lang="ts">
  import type { Connection } from "../net/connection.svelte";

  let { connection, onleave }: { connection: Connection; onleave: () => void } = $props();
</script>

<button onclick={onleave}>{connection.state?.game?.hand.join(" ")}</button>
