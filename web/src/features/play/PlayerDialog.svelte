<!-- @component Who sits in a seat: a person's level and rating, or a bot's level. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import type { Player } from "../../game/states";
  import { numberText } from "../../i18n/format";
  import { players, table as t } from "../../locales";
  import { levelName, nameOf } from "../../locales/names";
  import type { Profile } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "../players/identity.svelte";

  let { player, offline, onclose }: { player: Player; offline?: boolean; onclose: () => void } = $props();

  const profile = untrack(() => !offline && player.player && identity.request<Profile>(`/players/${player.player}`));
</script>

<Dialog title={nameOf(player)} {onclose}>
  <div class="who">
    <Avatar name={nameOf(player)} bot={Boolean(player.bot)} face={player.face} size={72} />
    <div role="status">
      {#if player.bot}
        <b>{t("player.bot", { level: levelName(player.bot) })}</b>
      {:else if profile}
        {#await profile then { level, rating, provisional, games }}
          <b>{players("level", { level })}</b>
          {#if rating !== null}
            <p>{t(provisional ? "player.provisional" : "player.rating", { rating: numberText(Math.round(rating)) })}</p>
          {/if}
          <p class="soft">{t("player.games", { count: games })}</p>
        {:catch error}
          <Problem code={error.code} />
        {/await}
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 80px;
  }

  b {
    color: var(--text-accent);
    font: 700 var(--text-l) var(--font-display);
  }
</style>
