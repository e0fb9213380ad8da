<!-- @component On every screen, listens for the next table in each tournament that the player has entered. -->
<script lang="ts">
  import { identity } from "../players/identity.svelte";
  import { enteredCodes } from "./entered";
  import TableCall from "./TableCall.svelte";

  const token = $derived(identity.session?.token);
</script>

{#key token}
  {#each enteredCodes() as code (code)}<TableCall {code} {token} />{/each}
{/key}
