<!-- @component Shows nothing unless this tab's player is muted. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { identity } from "./identity.svelte";

  const sanction = $derived(identity.me?.mute);
</script>

{#if sanction}<Lazy load={() => import("./SanctionText.svelte")} props={{ kind: "mute" as const, sanction }} />{/if}
