<!-- @component Seasons in a list, with the player's place where the list is of their podiums. -->
<script lang="ts">
  import { seasons as t } from "../../locales";
  import type { SeasonSummary } from "../../protocol";
  import { titleOf } from "../tournaments/text";
  import { progressText } from "./text";

  let { seasons }: { seasons: SeasonSummary[] } = $props();
</script>

<ul class="list">
  {#each seasons as season (season.code)}
    <li>
      <a class="entry" href="/s/{season.code}">
        <span class="about">
          <bdi class="truncate">{titleOf(season)}</bdi>
          <span class="small soft">{progressText(season.played, season.ended_at !== null)}</span>
        </span>
        {#if season.place}
          <span class={["badge", { accent: season.place === 1 }]}>{t("place", { place: season.place })}</span>
        {/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  a:hover {
    color: var(--text-accent);
  }
</style>
