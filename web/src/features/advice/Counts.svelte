<!-- @component The part of a position that is no card: the game, the sizes of the hands and the talon, and who attacks. -->
<script lang="ts">
  import { hasTeams, rulesOf } from "../../game/options";
  import { advice as t, presets } from "../../locales";
  import { presetName } from "../../locales/names";
  import { PRESETS } from "../../protocol";
  import { mostSeats } from "../setup/choices";
  import { deckSize, fit, otherSeats, talonSize, type Position } from "./position";
  import { seatName } from "./text";

  let { position = $bindable() }: { position: Position } = $props();

  const range = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, step) => least + step);

  function choosePreset(preset: string) {
    Object.assign(position, { preset, options: {} });
    fit(position, Math.min(position.sizes.length, mostSeats(position)));
  }
</script>

{#snippet count(label: string, value: number | undefined, least: number, most: number, set: (value: number) => void)}
  <label class="field">
    <span>{label}</span>
    <select bind:value={() => value ?? least, set}>
      {#each range(least, most) as number (number)}<option value={number}>{number}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="counts">
  <label class="field wide">
    <span>{presets("preset")}</span>
    <select bind:value={() => position.preset, choosePreset}>
      {#each Object.keys(PRESETS) as preset (preset)}<option value={preset}>{presetName(preset)}</option>{/each}
    </select>
  </label>
  {@render count(t("players"), position.sizes.length, 2, mostSeats(position), (seats) => fit(position, seats))}
  {@render count(t("talon"), talonSize(position), 0, deckSize(position), (size) => (position.talon = size))}
  {#each otherSeats(position) as seat (seat)}
    {@render count(
      t("holds", { name: seatName(position, seat) }),
      position.sizes[seat],
      0,
      deckSize(position),
      (size) => (position.sizes[seat] = size),
    )}
  {/each}
  <label class={["field", { wide: position.sizes.length > 2 }]}>
    <span>{t("attacker")}</span>
    <select bind:value={position.attacker}>
      {#each position.sizes.keys() as seat (seat)}<option value={seat}>{seatName(position, seat)}</option>{/each}
    </select>
  </label>
</div>
{#if position.sizes.length > 2}<p class="small soft">{t("order")}</p>{/if}
{#if hasTeams(rulesOf(position), position.sizes.length) && position.sizes.includes(0, 1)}
  <p class="small soft">{t("forPartner")}</p>
{/if}

<style>
  .counts {
    display: grid;
    grid-template-columns: 1fr 1fr 1.45fr;
    gap: var(--space-2);
    align-items: end;
  }

  .wide {
    grid-column: span 2;
  }

  .field > span {
    line-height: 1.15;
  }

  select {
    padding-inline: var(--space-2) 0;
  }
</style>
