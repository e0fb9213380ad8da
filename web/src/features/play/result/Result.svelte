<!-- @component The end of a game: who won and lost, what it earned, and what comes next. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Lazy from "../../../app/Lazy.svelte";
  import { epaulettesOf } from "../../../game/epaulettes";
  import { signed } from "../../../i18n/format";
  import { epaulettes as epaulettesText, learn as lessonText, result as t, table as tableText } from "../../../locales";
  import { nameOf } from "../../../locales/names";
  import type { Command } from "../../../net/connection.svelte";
  import type { GameResult, GameState } from "../../../protocol";
  import { hasWon, outcomeOf } from "../../../table/outcome";
  import Epaulettes from "../../../table/seats/Epaulettes.svelte";
  import Avatar from "../../../ui/Avatar.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import ChatButton from "../../chat/ChatButton.svelte";
  import NewOpponent from "../../lobby/NewOpponent.svelte";
  import type { LiveGame } from "../liveGame.svelte";
  import cap from "./cap.svg";
  import Confetti from "./Confetti.svelte";
  import crown from "./crown.svg";
  import Gather from "./Gather.svelte";
  import NextGame from "./NextGame.svelte";
  import Reward from "./Reward.svelte";
  import Standings from "./Standings.svelte";

  interface Props {
    live: LiveGame;
    result: GameResult;
    afterGame?: Snippet<[GameState]>;
    underHeadline?: Snippet;
    onspeak: () => void;
    onleave: () => void;
    onclose: () => void;
  }

  let { live, result, afterGame, underHeadline, onspeak, onleave, onclose }: Props = $props();

  let busy = $state(false);

  const { connection, room, game, players } = $derived(live);
  const lesson = $derived(room.purpose === "lesson");
  const problem = $derived(live.problem ?? live.news.text);
  const outcome = $derived(outcomeOf(result, players, game.seat));
  const rating = $derived(game.seat === null ? null : result.ratings?.[game.seat]);

  async function send(command: Command) {
    if (busy || room.shuffle) return;
    busy = true;
    await live.send(command);
    busy = false;
  }
</script>

<Dialog title={outcome.headline} {onclose}>
  {#if hasWon(result, game.seat)}<Confetti />{/if}
  <div class="result">
    <div class="stack">
      <div class={["hero", { alone: outcome.featured.length === 1 }]}>
        <div class="portraits" style:--avatar-size="{outcome.featured.length > 3 ? 48 : 64}px">
          {#each outcome.featured as seat (seat)}
            <div>
              <Avatar name={nameOf(players[seat])} bot={Boolean(players[seat]?.bot)} face={players[seat]?.face} />
              <Epaulettes count={epaulettesOf(game, seat)} />
              {#if result.losers.includes(seat)}<img src={cap} alt="" />{:else if hasWon(result, seat)}<img
                  src={crown}
                  alt=""
                />{/if}
            </div>
          {/each}
        </div>
        <p>
          {#each outcome.sentences as sentence (sentence)}<span>{sentence}</span>{/each}
          {#each players as player, seat (seat)}
            {const count = $derived(epaulettesOf(game, seat))}
            {#if count > 0}<span>{epaulettesText("given", { name: nameOf(player), count })}</span>{/if}
          {/each}
        </p>
      </div>
      {@render underHeadline?.()}
      {#if lesson}
        <p class="soft">{lessonText("lesson.end")}</p>
      {:else if result.reward}
        <Reward reward={result.reward} />
      {/if}
      {#if rating}
        <p><b>{t("rating", { after: String(rating.after), change: signed(rating.after - rating.before) })}</b></p>
      {:else if game.rated && game.seat !== null}
        <p class="small soft">{t("rating.same")}</p>
      {/if}
    </div>
    {#if !lesson}
      <div class="stack">
        <Gather {result} {players} seat={room.seat} ongather={() => send({ type: "gather" })} />
        {#if room.rules.cheating}
          <Lazy
            load={() => import("../../../table/FalseMoves.svelte")}
            props={{ moves: result.false_moves ?? [], players }}
          />
        {/if}
        <Standings {room} {result} emotes={live.recent.emotes} />
        {#if afterGame}
          {@render afterGame(game)}
        {:else}
          <Lazy load={() => import("../../fairness/AfterGame.svelte")} props={{ game }} />
        {/if}
        {#if room.seat !== null && !game.practice}<Lazy
            load={() => import("../../people/Opponents.svelte")}
            props={{ room }}
          />{/if}
      </div>
    {/if}
  </div>

  {#snippet footer()}
    {#if problem}<p class="whole error small" role="alert">{problem}</p>{/if}
    {#if room.tournament}
      <a class="button primary whole" href="/t/{room.tournament}">{t("result.tournament")}</a>
    {:else if !lesson}<NextGame {connection} {room} {send} />{/if}
    <NewOpponent {room} oncommand={(command) => live.send(command)} />
    <div class="last-buttons">
      <button class={["button", { primary: lesson }]} onclick={onleave}>
        {lesson ? lessonText("lesson.finish") : t("result.leave")}
      </button>
      {#if live.canSpeak}
        <button class="button icon" aria-label={tableText("emotes")} onclick={onspeak}><Icon name="emote" /></button>
      {/if}
      <ChatButton {room} />
    </div>
  {/snippet}
</Dialog>

<style>
  .result {
    display: grid;
    gap: var(--space-4);
    grid-template-columns: minmax(0, 1fr);
  }

  p {
    text-align: center;
    overflow-wrap: anywhere;
  }

  p span {
    display: block;
    line-height: 1.3;
    text-wrap: balance;
  }

  p span + span {
    margin-top: var(--space-1);
  }

  .hero {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-3);
  }

  @media (height < 760px) {
    .alone {
      flex-direction: row;
      align-items: center;
      gap: var(--space-5);
      padding-left: var(--space-3);
    }

    .alone p {
      padding-top: var(--space-4);
      text-align: start;
    }
  }

  .portraits {
    display: flex;
    justify-content: center;
    gap: var(--space-3);
    padding-top: calc(var(--avatar-size) * 0.36);
  }

  .portraits div {
    position: relative;
  }

  img {
    position: absolute;
    bottom: 70%;
    left: -18%;
    width: 128%;
    rotate: -6deg;
    animation: drop 500ms var(--ease);
  }

  .whole {
    flex-basis: 100%;
  }

  /* These wrap as one, so that an icon is never left alone in a row. */
  .last-buttons {
    display: flex;
    gap: var(--space-2);
  }

  .last-buttons > :first-child {
    flex: 1;
  }

  :global(.dialog:has(.result) > footer .button:not(.icon)) {
    padding-inline: var(--space-2);
  }

  @media (orientation: landscape) and (height < 560px) {
    :global(.dialog):has(.result) {
      --dialog-width: 720px;
    }

    .result {
      grid-auto-columns: minmax(0, 1.2fr);
      grid-auto-flow: column;
    }

    .hero {
      gap: var(--space-2) var(--space-4);
      font-size: var(--text-s);
    }
  }

  @keyframes drop {
    from {
      transform: translateY(-30px) rotate(-20deg) scale(0.3);
    }
  }
</style>
