<script lang="ts">
  import { dateText } from "../../i18n/format";
  import { tagOf } from "../../lib/namesakes";
  import type { FoundPlayer } from "../../protocol";
  import Name from "../../ui/Name.svelte";
  import { staff as t } from "../site/text";

  let { players }: { players: FoundPlayer[] } = $props();
</script>

{#if players.length > 0}
  <ul class="list">
    {#each players as { id, name, games, played_at, ban, mute } (id)}
      <li>
        <a class="entry" href="/staff/players/{id}">
          <span class="about">
            <Name name="{name} {tagOf(id)}" player={id} />
            <span class="small soft">{t("games", { games })}{played_at ? ` · ${dateText(played_at)}` : ""}</span>
          </span>
          {#if ban || mute}<span class="badge accent">{t(ban ? "banned" : "muted")}</span>{/if}
        </a>
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">{t("players.none")}</p>
{/if}
