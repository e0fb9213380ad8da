<!-- @component The other people at a table, each with what can be done about them. -->
<script lang="ts">
  import type { RoomState } from "../../protocol";
  import Disclosure from "../../ui/Disclosure.svelte";
  import Name from "../../ui/Name.svelte";
  import { identity } from "../players/identity.svelte";
  import PersonActions from "./PersonActions.svelte";

  let { room }: { room: RoomState } = $props();

  const others = $derived(
    room.seats.flatMap((seat) =>
      seat?.player && seat.name && seat.player !== identity.session?.id ? [{ id: seat.player, name: seat.name }] : [],
    ),
  );
</script>

{#each others as { id, name } (id)}
  {#if others.length === 1 && room.seats.length === 2}
    <PersonActions {id} {name} />
  {:else}
    <Disclosure group="opponents">
      {#snippet summary()}<Name {name} />{/snippet}
      <PersonActions {id} {name} />
    </Disclosure>
  {/if}
{/each}
