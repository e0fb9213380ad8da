<!-- @component For the result of a live game: the check of its deal, and the way to its replay. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { fair as t } from "../../locales";
  import { request } from "../../net/http";
  import type { GameState, RevealedDeal } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { openedCuts } from "./cut";
  import FairDeal from "./FairDeal.svelte";
  import { seenDeals } from "./seenDeals";

  let { game }: { game: GameState } = $props();

  const id = $derived(game.id);
  const promised = $derived(
    game.commitment !== null || openedCuts(id).length > 0 || seenDeals().some((saw) => saw.game === id),
  );
</script>

<div>
  <a class="button" href="/g/{id}?seat={game.seat ?? 0}&review"><Icon name="history" />{t("replay")}</a>
  {#if promised}
    {#await request<RevealedDeal>(`/games/${id}/deal`)}
      <p class="small soft">{t("checking")}</p>
    {:then deal}
      <FairDeal {deal} game={id} />
    {:catch error}
      <p class="small error">{t("unrevealed")}</p>
      <Problem code={error.code} />
    {/await}
  {/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  p {
    align-content: center;
    min-height: var(--control);
  }
</style>
