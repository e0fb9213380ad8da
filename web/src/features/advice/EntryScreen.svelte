<!-- @component Where a position is entered by tapping cards. The address always holds it. -->
<script lang="ts">
  import { navigate, replaceQuery } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { cardText } from "../../cards/deck";
  import { advice as t } from "../../locales";
  import type { Options } from "../../protocol";
  import { chooseOptions, chosenGame, type GameRules } from "../setup/choices";
  import HouseRules from "../setup/HouseRules.svelte";
  import Counts from "./Counts.svelte";
  import { positionIn, queryOf } from "./link";
  import PlaceEditor from "./PlaceEditor.svelte";
  import { cardsIn, discarded, fit, otherSeats, showable, talonSize, type Place } from "./position";
  import { seatName } from "./text";

  const read = (query = location.search, { preset, options }: GameRules = chosenGame(2)) =>
    positionIn(query, { preset, options });

  let position = $state(read());
  let open = $state<Place | null>(missing() ?? null);

  const choice = $derived({ ...position, seats: position.sizes.length });
  const status = $derived.by(() => {
    const [place, unseen] = [missing(), discarded(position)];
    return place ? t(`missing.${place}`) : t(unseen < 0 ? "excess" : "discarded", { count: Math.abs(unseen) });
  });

  $effect(() => replaceQuery(queryOf(position)));

  function missing(): "trump" | "hand" | undefined {
    if (talonSize(position) > 0 ? cardsIn(position, "trump").length === 0 : !position.trump) return "trump";
    return position.hand.length === 0 ? "hand" : undefined;
  }

  function ask() {
    const place = missing();
    if (place) open = place;
    else navigate(`/advice/moves${queryOf(position)}`);
  }

  function changeRules(options: Options) {
    const changed = { ...choice };
    chooseOptions(changed, options);
    position.options = changed.options;
    fit(position, changed.seats);
  }

  function clear() {
    position = read("", position);
    open = "trump";
  }
</script>

<!-- Back can lead from one position to another, with no change of screen. -->
<svelte:window onpopstate={() => location.pathname === "/advice" && (position = read())} />

<Screen title={t("title")} wide>
  <div class="columns">
    <div class="panel stack counts"><Counts bind:position /></div>
    <div class="panel cards">
      {#each ["trump", "hand", "table"] as const as place (place)}<PlaceEditor bind:position {place} bind:open />{/each}
      {#if position.taking || position.table.some(([, cover]) => !cover)}
        <label class="switch"><span>{t("taking")}</span><input type="checkbox" bind:checked={position.taking} /></label>
      {/if}
      {#each showable(position) as card (card)}
        <label class="switch">
          <span>{t("shown", { card: cardText(card) })}</span>
          <input type="checkbox" value={card} bind:group={position.shown} />
        </label>
      {/each}
      {#if position.passed.length > 0 || (position.table.length > 0 && position.sizes.length > 2)}
        {#each otherSeats(position) as seat (seat)}
          <label class="switch">
            <span>{t("passed", { name: seatName(position, seat) })}</span>
            <input type="checkbox" value={seat} bind:group={position.passed} />
          </label>
        {/each}
      {/if}
    </div>
    <div class="stack rest">
      <div class="panel">
        <p class="small soft">{t("remembered")}</p>
        {#each [...otherSeats(position), "discards" as const] as place (place)}
          <PlaceEditor bind:position {place} bind:open />
        {/each}
      </div>
      <div class="panel"><HouseRules {choice} onchange={changeRules} /></div>
      <button type="button" class="button quiet" onclick={clear}>{t("clear")}</button>
    </div>
  </div>
  {#snippet footer()}
    <div class="row">
      <p class="small soft" role="status">{status}</p>
      <button type="button" class="button primary" aria-disabled={Boolean(missing())} onclick={ask}>{t("ask")}</button>
    </div>
  {/snippet}
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2) var(--space-4);
    align-items: start;
  }

  .panel {
    padding: var(--space-2) var(--space-3);
  }

  .counts {
    --gap: var(--space-2);

    padding-bottom: var(--space-3);
  }

  .rest {
    --gap: var(--space-2);
  }

  .row > p {
    flex: 1;
    line-height: 1.15;
  }

  @media (min-width: 760px) {
    .columns {
      grid-template: "counts cards" auto "rest cards" 1fr / 1fr 1fr;
    }

    .cards {
      grid-area: cards;
    }
  }
</style>
