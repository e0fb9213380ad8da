<!-- @component A player's name on one line. A long one is cut short, but never its tag. -->
<script lang="ts">
  import { splitTag } from "../locales/names";
  import StaffMark from "./StaffMark.svelte";

  /** With the id of the `player`, staff get their mark. */
  let { name, player }: { name: string; player?: string | null } = $props();

  const [given, tag] = $derived(splitTag(name));
</script>

<span>
  <StaffMark {player} /><bdi class="truncate">{given}</bdi>{#if tag}<small>{tag}</small>{/if}
</span>

<style>
  span {
    display: inline-flex;
    align-items: baseline;
    min-width: 0;
    max-width: 100%;
  }

  small {
    white-space: pre;
  }
</style>
