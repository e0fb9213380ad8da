<!-- @component How many more attack cards would fit in this bout. -->
<script lang="ts">
  import { table as t } from "../../locales";
  import type { GamePosition } from "../../protocol";

  let { game }: { game: GamePosition } = $props();

  const room = $derived(Math.max(0, game.limit - game.table.length));
</script>

<p class={["room", { unused: game.turn === null }]}>
  {#each { length: game.limit }, index (index)}<i class={{ used: index < game.table.length }}></i>{/each}
  <span>{t(game.table.length > 0 ? "bout.room" : "bout.limit", { count: room })}</span>
</p>

<style>
  .room {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    height: 18px;
    color: var(--text-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .unused {
    visibility: hidden;
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: rgb(255 246 227 / 28%);
  }

  .used {
    background: var(--brass);
  }

  .room span {
    margin-left: var(--space-1);
  }
</style>
