<!-- @component Tells a screen reader each move as it is made, and what the players say. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "../locales/table";
  import type { GameState } from "../protocol";
  import type { Speech } from "./chatter.svelte";
  import type { Player } from "./scene";
  import { nameOf, news } from "./words";

  let { game, players, speech = {} }: { game: GameState; players: Player[]; speech?: Speech } = $props();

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
  {#each Object.entries(speech) as [seat, emote] (seat + emote)}
    <p>{t("said.emote", { name: nameOf(players[Number(seat)]), phrase: t(`emote.${emote}`) })}</p>
  {/each}
</div>
