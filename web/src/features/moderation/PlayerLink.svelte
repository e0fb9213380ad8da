<!-- @component A name with its tag, which leads to the staff's page about that player. -->
<script lang="ts">
  import { tagOf } from "../../lib/namesakes";
  import { rooms } from "../../locales";
  import StaffMark from "../../ui/StaffMark.svelte";

  let { id, name }: { id: string | null; name: string } = $props();
</script>

{#if id}
  <a href="/staff/players/{id}"><StaffMark player={id} /><bdi>{name}</bdi> <small>{tagOf(id)}</small></a>
{:else}
  {rooms("anonymous")}
{/if}

<style>
  a {
    overflow-wrap: anywhere;
  }

  small {
    font-family: var(--font);
    font-weight: 400;
  }
</style>
