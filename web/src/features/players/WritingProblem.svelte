<!-- @component Why something that the player wrote was refused. For a mute, it gives the reason and the end. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { identity } from "./identity.svelte";
  import MuteNotice from "./MuteNotice.svelte";

  let { code }: { code: string | null } = $props();

  $effect(() => {
    if (code === "muted") untrack(() => void identity.refresh());
  });
</script>

{#if code === "muted" && identity.me?.mute}<MuteNotice />{:else}<Problem {code} />{/if}
