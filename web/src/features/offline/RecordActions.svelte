<!-- @component What can be done with a game that was finished offline. Its review needs the server. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { saveFile } from "../../lib/files";
  import { fair, offline as t, replay } from "../../locales";
  import { STATIC_SITE } from "../../net/site";
  import { hasUnsaved } from "../../offline/kept";
  import { server } from "../../offline/mode.svelte";
  import type { FinishedGame } from "../../offline/saved";
  import Icon from "../../ui/Icon.svelte";

  let { game, children }: { game: FinishedGame; children?: Snippet } = $props();

  const download = () => saveFile(new Blob([game.record], { type: "application/toml" }), `${game.id}.durak`);
</script>

<div>
  {#if hasUnsaved()}
    <p class="small error">{t("unsaved.record")}</p>
  {:else if !STATIC_SITE && server.unreachable}
    <p class="small soft">{t("reviewLater")}</p>
  {/if}
  {#if !STATIC_SITE && !server.unreachable}
    <a class="button" href="/offline-games/{game.id}?seat={game.seat}&review">
      <Icon name="history" />{fair("replay")}
    </a>
  {/if}
  <button type="button" class="button quiet small" onclick={download}>{replay("download")}</button>
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }

  p {
    text-align: center;
  }
</style>
