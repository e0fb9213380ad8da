<!-- @component What a live game's deal is bound to, for a player who wants to check it without this page. -->
<script lang="ts">
  import { fair as t } from "../../locales";
  import type { GameState, RoomState } from "../../protocol";
  import { openedCuts } from "./cut";
  import DealDetails from "./DealDetails.svelte";

  let { room, game }: { room: RoomState; game: GameState } = $props();

  const cut = $derived(openedCuts(game.id).find(({ seat }) => seat === room.seat));
</script>

<DealDetails
  title={t("sealed")}
  notes={[t("sealed.note")]}
  facts={[
    [t("commitment"), game.commitment],
    [t("shuffle"), (cut?.shuffle ?? room.shuffle)?.hash],
    [t("cut"), cut && `${cut.seat}:${cut.value}`],
  ]}
/>
