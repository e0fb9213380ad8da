<!-- @component Tells a screen reader each move as it is made. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../locales/table";
  import type { GameState } from "../protocol";
  import type { Player } from "./scene";
  import { news } from "./words";

  let { game, players }: { game: GameState; players: Player[] } = $props();

  const KEPT = 12;

  let lines = $state.raw<{ text: string }[]>([]);
  let told: GameState | null = null;

  $effect(() => {
    const next = game;
    untrack(() => (lines = [...lines, ...news(told, next, players).map((text) => ({ text }))].slice(-KEPT)));
    told = next;
  });
</script>

<div class="visually-hidden" role="log" aria-label={t("log")}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
</div>
