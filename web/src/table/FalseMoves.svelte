<!-- @component After a game with cheating: who laid which false card, and what came of it. -->
<script lang="ts">
  import { cardText } from "../cards/deck";
  import { parse } from "../game/moves";
  import type { Player } from "../game/states";
  import { table as t } from "../locales";
  import { nameOf } from "../locales/names";
  import type { FalseMove } from "../protocol";
  import Name from "../ui/Name.svelte";

  interface Props {
    moves: FalseMove[];
    players: Player[];
    /** Makes each card a button. */
    onchoose?: (move: FalseMove) => void;
  }

  let { moves, players, onchoose }: Props = $props();

  const cheats = $derived([...players.entries()].filter(([seat]) => moves.some((move) => move.seat === seat)));

  function cardsOf({ move }: FalseMove): string {
    const { cards, target } = parse(move);
    const card = cards.map(cardText).join(" ");
    return target ? t("cheat.over", { card, target: cardText(target) }) : card;
  }
</script>

<section class="small" aria-label={t("cheat.list")}>
  <h3>{t(moves.length > 0 ? "cheat.list" : "cheat.none")}</h3>
  {#each cheats as [seat, player] (seat)}
    <div>
      <b><Name name={nameOf(player)} /></b>
      {#each moves.filter((move) => move.seat === seat) as move (move.number)}
        {const text = $derived(`${cardsOf(move)} · ${t(`cheat.fate.${move.fate}`)}`)}
        {#if onchoose}
          <button type="button" class="button" onclick={() => onchoose(move)}>{text}</button>
        {:else}
          <span class={move.fate}>{text}</span>
        {/if}
      {/each}
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }

  h3 {
    color: var(--text-accent);
    font-size: var(--text-m);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }

  b {
    max-width: 100%;
  }

  span {
    padding: 0 var(--space-2);
    border-radius: var(--radius-s);
    background: var(--surface-raised);
  }

  .stood {
    background: var(--brass);
    color: var(--ink);
  }

  .caught {
    background: var(--cherry);
  }

  .button {
    padding-inline: var(--space-3);
  }
</style>
