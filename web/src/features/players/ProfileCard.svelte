<!-- @component A player's name, level and record. -->
<script lang="ts">
  import { tagOf } from "../../lib/namesakes";
  import { account, players as t } from "../../locales";
  import type { Profile } from "../../protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import StaffMark from "../../ui/StaffMark.svelte";

  let { profile, onrename, onface }: { profile: Profile; onrename?: () => void; onface?: () => void } = $props();

  const { level, xp, games, duraks, rating } = $derived(profile);
  const remaining = $derived(t("level.remaining", { xp: profile.next_level_xp - xp, level: level + 1 }));
  const figures = $derived([
    [t("stat.games"), t("number", { value: games })],
    [t("stat.durak"), games ? t("percent", { value: duraks / games }) : "–"],
    [t("stat.skill"), rating === null ? "–" : t("number", { value: Math.round(rating) })],
  ]);
</script>

<section class="panel stack">
  <div class="who">
    {#snippet avatar()}<Avatar
        name={profile.bot ? `${profile.name} #bot` : profile.name}
        face={profile.face}
        size={64}
      />{/snippet}
    {#if onface}
      <button type="button" class="face" aria-label={account("face")} onclick={onface}>
        {@render avatar()}<span class="badge accent"><Icon name="emote" size={16} /></span>
      </button>
    {:else}
      {@render avatar()}
    {/if}
    <h2>
      <StaffMark player={profile.id} /><bdi>{profile.banned ? account("banned") : profile.name}</bdi>
      <small class="soft">{tagOf(profile.id)}</small>
    </h2>
    {#if onrename}
      <button type="button" class="button icon" aria-label={t("rename")} onclick={onrename}>
        <Icon name="edit" />
      </button>
    {/if}
  </div>
  {#if profile.role !== "player"}<p class="small soft">{account("role", { role: profile.role ?? "" })}</p>{/if}
  <div hidden={profile.bot}>
    <p class="level"><strong>{t("level", { level })}</strong> <span>{t("xp", { xp })}</span></p>
    <progress value={xp - profile.level_xp} max={profile.next_level_xp - profile.level_xp} aria-label={remaining}
    ></progress>
    <p class="small soft" aria-hidden="true">{remaining}</p>
  </div>
  <dl>
    {#each profile.bot ? figures.slice(0, 2) : figures as [name, value] (name)}
      <div>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>
  {#if rating !== null && profile.provisional}<p class="small soft">{t("stat.provisional")}</p>{/if}
</section>

<style>
  small {
    font: 400 var(--text-s) var(--font);
    white-space: nowrap;
  }

  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  .face {
    position: relative;
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }

  .face .badge {
    position: absolute;
    inset: auto -4px -4px auto;
    padding: 3px;
  }

  h2 {
    flex: 1;
  }

  .level {
    display: flex;
    justify-content: space-between;
  }

  strong {
    color: var(--text-accent);
  }

  progress {
    display: block;
    width: 100%;
    height: 12px;
    margin-block: var(--space-1);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-round);
    appearance: none;
    background: var(--surface-sunken);
  }

  progress::-webkit-progress-bar {
    background: none;
  }

  progress::-webkit-progress-value {
    background: var(--brass);
  }

  progress::-moz-progress-bar {
    background: var(--brass);
  }

  dl {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
    text-align: center;
  }

  dl > div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-3) var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  dt {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  dd {
    font: 700 var(--text-xl) / 1.2 var(--font-display);
  }
</style>
