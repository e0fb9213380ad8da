<script lang="ts">
  import { tellApart } from "../../lib/namesakes";
  import { botNames, levelName } from "../../locales/names";
  import type { LadderEntrant } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Name from "../../ui/Name.svelte";
  import { line } from "../setup/text";
  import { ratingText, bots as t } from "./text";

  let { entrants }: { entrants: LadderEntrant[] } = $props();

  const tagged = $derived(tellApart(entrants.flatMap(({ player, name }) => (player ? [{ id: player, name }] : []))));
</script>

<section class="panel stack" style:--gap="var(--space-2)">
  <h2>{t("ladder")}</h2>
  <p class="small soft">{t("ladder.note")}</p>
  <ol class="list">
    {#each entrants as entrant, index (entrant.player ?? entrant.name)}
      {const { player, games } = $derived(entrant)}
      {const name = $derived(player ? tagged({ id: player, name: entrant.name }) : (botNames()[0] ?? ""))}
      <li>
        <svelte:element this={player ? "a" : "div"} class="entry" href={player ? `/players/${player}` : undefined}>
          <span class="place">{index + 1}</span>
          <Avatar {name} bot={!player} size={36} />
          <span class="about">
            <Name {name} />
            <span class="small soft">{line(!player && levelName(entrant.name), t("games", { count: games }))}</span>
          </span>
          <strong class="small">{ratingText(entrant)}</strong>
        </svelte:element>
      </li>
    {/each}
  </ol>
</section>

<style>
  .place {
    min-width: 1.2em;
    font: 700 var(--text-s) var(--font-display);
    text-align: center;
  }

  strong {
    color: var(--text-accent);
  }
</style>
