<!-- @component A player's name on one line. A long one is cut short, but never its tag. -->
<script lang="ts">
  import { splitTag } from "../locales/names";

  let { name }: { name: string } = $props();

  const [given, tag] = $derived(splitTag(name));
</script>

<span>
  <bdi class="truncate">{given}</bdi>{#if tag}<small>{tag}</small>{/if}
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
