<!-- @component What staff have to tell this player: the site's announcement, on one line until it is tapped, and a mute. -->
<script lang="ts">
  import { site } from "../../net/site.svelte";
  import MuteNotice from "../players/MuteNotice.svelte";

  let whole = $state(false);
</script>

{#if site.announcement}
  <button type="button" class="banner" aria-expanded={whole} onclick={() => (whole = !whole)}>
    <bdi class={{ truncate: !whole }}>{site.announcement}</bdi>
  </button>
{/if}
<MuteNotice />

<style>
  button {
    display: grid;
    align-items: center;
    width: 100%;
    min-height: var(--control);
    border: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }
</style>
