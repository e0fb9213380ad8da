<!-- @component Tells a screen reader each move as it is made, and what the players say. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Player } from "../game/states";
  import { table as t } from "../locales";
  import { nameOf } from "../locales/names";
  import type { GamePosition } from "../protocol";
  import type { SeatEmotes } from "./seats/emotes";
  import { announcements } from "./text";

  let { game, players, emotes = {} }: { game: GamePosition; players: Player[]; emotes?: SeatEmotes } = $props();

  const KEPT = 12;

  let lines = $state.raw<{ text: string }[]>([]);
  let announced: GamePosition | null = null;

  $effect(() => {
    const next = game;
    untrack(
      () => (lines = [...lines, ...announcements(announced, next, players).map((text) => ({ text }))].slice(-KEPT)),
    );
    announced = next;
  });
</script>

<div class="visually-hidden" role="log" aria-label={t("log")}>
  {#each lines as line (line)}<p>{line.text}</p>{/each}
  {#each Object.entries(emotes) as [seat, emote] (seat + emote)}
    <p>{t("said.emote", { name: nameOf(players[Number(seat)]), phrase: t(`emote.${emote}`) })}</p>
  {/each}
</div>
