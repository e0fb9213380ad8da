<!-- @component The XP that a game earned, and how far that takes the player towards the next level. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { numberText } from "../../../i18n/format";
  import { result as t } from "../../../locales";
  import type { Reward } from "../../../protocol";
  import { identity } from "../../players/identity.svelte";

  let { reward }: { reward: Reward } = $props();

  let fresh = $state(false);

  const me = $derived(fresh ? identity.me : null);
  const share = $derived(me ? (me.xp - me.level_xp) / (me.next_level_xp - me.level_xp) : 0);

  $effect(() => void untrack(() => identity.refresh()).then(() => (fresh = true)));
</script>

{#if reward.withheld}
  <p class="withheld small soft">{t(`reward.${reward.withheld}`)}</p>
{:else}
  <div class="reward">
    <b>{t("reward", { xp: reward.xp })}</b>
    <div class="small soft">
      <p class="level">
        {#if me}
          {t(me.xp - reward.xp < me.level_xp ? "reward.newLevel" : "reward.level", { level: me.level })}
          <span>{numberText(me.xp)} / {numberText(me.next_level_xp)}</span>
        {/if}
      </p>
      <div class="track"><div style:scale="{share} 1"></div></div>
    </div>
  </div>
{/if}

<style>
  .withheld {
    text-align: center;
  }

  .reward {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  b {
    color: var(--text-accent);
    font: 700 var(--text-l) var(--font-display);
  }

  .level {
    display: flex;
    justify-content: space-between;
    min-height: 1.45em;
  }

  .track {
    height: 6px;
    margin-block: 2px var(--space-1);
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--wood-lit);
  }

  .track div {
    height: 100%;
    background: var(--brass);
    transform-origin: left;
    transition: scale 700ms var(--ease);
  }
</style>
