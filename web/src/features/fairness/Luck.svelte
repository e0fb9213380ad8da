<!-- @component For a profile: how many trumps the player has had, beside what chance gives. -->
<script lang="ts">
  import { numberText } from "../../i18n/format";
  import { fair as t } from "../../locales";
  import type { Luck, Trumps } from "../../protocol";
  import { identity } from "../players/identity.svelte";

  let { player }: { player: string } = $props();

  const id = $props.id();
  /** In standard deviations. Nineteen players in twenty are within it. */
  const USUAL = 2;
  const SCALE = 4;

  let luck = $state.raw<Luck>();

  // The profile is whole without it, and says itself if the server can't be reached.
  $effect(() => {
    identity.request<Luck>(`/players/${player}/luck`).then(
      (found) => (luck = found),
      () => {},
    );
  });

  const deviation = ({ trumps, expected, spread }: Trumps) => (spread > 0 ? (trumps - expected) / spread : 0);
</script>

{#snippet row(name: "first_hand" | "drawn", counted: Trumps)}
  {const off = $derived(deviation(counted))}
  <div>
    <p>
      <b>{t(`luck.${name}`)}</b>
      <span class="soft">{t(off > USUAL ? "luck.good" : off < -USUAL ? "luck.bad" : "luck.usual")}</span>
    </p>
    <div class="scale" aria-hidden="true">
      <i style:left="{50 + (50 * Math.max(-SCALE, Math.min(SCALE, off))) / SCALE}%"></i>
    </div>
    <p class="small soft">
      {t("luck.count", {
        trumps: counted.trumps,
        cards: counted.cards,
        expected: numberText(Math.round(counted.expected * 10) / 10),
      })}
    </p>
  </div>
{/snippet}

{#if luck?.games}
  <section class="panel stack" aria-labelledby={id}>
    <h2 {id}>{t("luck")}</h2>
    {@render row("first_hand", luck.first_hand)}
    {#if luck.drawn.cards > 0}{@render row("drawn", luck.drawn)}{/if}
    <p class="small soft">{t("luck.note", { games: luck.games })}</p>
  </section>
{/if}

<style>
  p:has(b) {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: var(--space-3);
  }

  .scale {
    position: relative;
    height: 8px;
    margin: var(--space-2) 7px;
    border-radius: var(--radius-round);
    background: linear-gradient(90deg, var(--surface-sunken) 25%, var(--felt-lit) 0 75%, var(--surface-sunken) 0);
  }

  i {
    position: absolute;
    top: -3px;
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--brass);
    translate: -50%;
  }
</style>
