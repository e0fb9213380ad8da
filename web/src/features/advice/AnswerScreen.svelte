<!-- @component The moves of the position in the address, or why there are none. -->
<script lang="ts">
  import { onMount } from "svelte";
  import LinkField from "../../app/LinkField.svelte";
  import Problem from "../../app/Problem.svelte";
  import { returnTo } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import WarmUp from "../../app/WarmUp.svelte";
  import { cardText } from "../../cards/deck";
  import { advice as t, rooms } from "../../locales";
  import { ApiError, hasCode } from "../../net/http";
  import type { AdvisedMove, AdvisedMoves, PositionProblem } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { chosenGame } from "../setup/choices";
  import { summary } from "../setup/text";
  import { positionIn, queryOf } from "./link";
  import MoveList from "./MoveList.svelte";
  import PlacedCards from "./PlacedCards.svelte";
  import { cardsIn, discarded, otherSeats, requestFor, shownTrumps, talonSize, type Place } from "./position";
  import { impossibleText, seatName } from "./text";

  const usual = chosenGame(2);
  const position = positionIn(location.search, { preset: usual.preset, options: usual.options });
  const places: Place[] = ["hand", "table", ...otherSeats(position), "discards"];
  const task = new Task();

  let moves = $state.raw<AdvisedMove[]>();
  let impossible = $state.raw<PositionProblem>();

  const ask = () =>
    task.run(async () => {
      try {
        const body = requestFor(position);
        ({ moves } = await identity.withPlayer(() => identity.request<AdvisedMoves>("/advice", { body })));
      } catch (error) {
        if (hasCode(error, "in_a_game")) void identity.refresh();
        if (!(error instanceof ApiError && error.code === "bad_position")) throw error;
        impossible = error.body as PositionProblem;
      }
    });

  onMount(() => void ask());
</script>

<Screen title={t("title")}>
  <div class="panel stack" aria-live="polite">
    {#if moves?.length}
      <h2>{t("chance")}</h2>
      <MoveList {moves} />
      {#if moves[0]?.close}<p class="small">≈ {t("close")}</p>{/if}
      <p class="small soft">{t(moves.every(({ forced }) => forced) ? "note.proved" : "note.estimated")}</p>
    {:else if moves}
      <p>{t("noMove")}</p>
    {:else if impossible}
      <h2>{t("impossible")}</h2>
      <p class="error">{impossibleText(position, impossible)}</p>
    {:else if task.problem === "bot_warming_up"}
      <WarmUp onready={ask} />
    {:else if task.problem}
      <Problem code={task.problem} />
      {#if task.problem === "in_a_game" && identity.me?.room}
        <a class="button" href="/r/{identity.me.room}">{t("toGame")}</a>
      {/if}
      <button type="button" class="button" onclick={ask}>{rooms("retry")}</button>
    {:else}
      <p class="row"><span class="pulse"></span>{t("thinking")}</p>
    {/if}
  </div>
  <div class="panel stack position">
    <p>{summary({ ...position, seats: position.sizes.length, private: true })}</p>
    <p class="small soft">
      {[
        `${t("talon")}: ${talonSize(position)}`,
        ...otherSeats(position).map((seat) => `${seatName(position, seat)}: ${position.sizes[seat]}`),
        `${t("attacker")}: ${seatName(position, position.attacker)}`,
        ...(position.taking ? [t("taking")] : []),
        ...shownTrumps(position).map((card) => t("shown", { card: cardText(card) })),
        ...position.passed.map((seat) => t("passed", { name: seatName(position, seat) })),
      ].join("\u00a0· ")}
    </p>
    {#each ["trump" as const, ...places.filter((place) => cardsIn(position, place).length > 0)] as place (place)}
      <div class="row"><PlacedCards {position} {place} /></div>
    {/each}
    {#if moves && discarded(position) % 2}<p class="small error">{t("odd", { count: discarded(position) })}</p>{/if}
    <LinkField url={location.href} label={t("link")} />
  </div>
  {#snippet footer()}
    <button type="button" class="button" onclick={() => returnTo(`/advice${queryOf(position)}`)}>{t("change")}</button>
  {/snippet}
</Screen>

<style>
  .panel {
    --gap: var(--space-2);
  }

  h2 {
    font-size: 1.125rem;
  }
</style>
