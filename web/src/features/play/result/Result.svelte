<!-- @component The end of a game: who won and lost, what it earned, and what comes next. -->
<script lang="ts">
  import Lazy from "../../../app/Lazy.svelte";
  import { t as lessonText } from "../../../locales/learn";
  import { nameOf } from "../../../locales/names";
  import { t } from "../../../locales/result";
  import { t as tableText } from "../../../locales/table";
  import type { Command } from "../../../net/connection.svelte";
  import type { GameResult, GameState, RoomState } from "../../../protocol";
  import { outcomeOf } from "../../../table/outcome";
  import type { SeatEmotes } from "../../../table/seats/emotes";
  import Avatar from "../../../ui/Avatar.svelte";
  import Dialog from "../../../ui/Dialog.svelte";
  import Icon from "../../../ui/Icon.svelte";
  import cap from "./cap.svg";
  import Confetti from "./Confetti.svelte";
  import crown from "./crown.svg";
  import Gather from "./Gather.svelte";
  import Reward from "./Reward.svelte";
  import Standings from "./Standings.svelte";

  interface Props {
    room: RoomState;
    game: GameState;
    result: GameResult;
    lesson: boolean;
    problem?: string;
    emotes: SeatEmotes;
    oncommand: (command: Command) => Promise<unknown>;
    onspeak?: () => void;
    onleave: () => void;
    onclose: () => void;
  }

  let { room, game, result, lesson, problem, emotes, oncommand, onspeak, onleave, onclose }: Props = $props();

  let busy = $state(false);

  const players = $derived(room.seats.map((seat) => seat ?? { name: "", bot: null, team: null }));
  const outcome = $derived(outcomeOf(result, players, game.seat));
  const won = $derived(game.seat !== null && result.losers.length > 0 && !result.losers.includes(game.seat));
  const hosting = $derived(room.seat !== null && room.seat === room.host);

  async function send(type: "rematch" | "reopen" | "gather") {
    if (busy) return;
    busy = true;
    await oncommand({ type });
    busy = false;
  }
</script>

<Dialog title={outcome.headline} {onclose}>
  {#if won}<Confetti />{/if}
  <div class="result">
    <div class="stack">
      <div class={["hero", { alone: outcome.featured.length === 1 }]}>
        <div class="portraits" style:--avatar-size="{outcome.featured.length > 3 ? 48 : 64}px">
          {#each outcome.featured as seat (seat)}
            <div>
              <Avatar name={nameOf(players[seat])} bot={Boolean(players[seat]?.bot)} />
              {#if result.losers.length > 0}<img src={result.losers.includes(seat) ? cap : crown} alt="" />{/if}
            </div>
          {/each}
        </div>
        <p>
          {#each outcome.sentences as sentence (sentence)}<span>{sentence}</span>{/each}
        </p>
      </div>
      {#if lesson}
        <p class="soft">{lessonText("lesson.end")}</p>
      {:else if result.reward}
        <Reward reward={result.reward} />
      {/if}
    </div>
    {#if !lesson}
      <div class="stack">
        <Gather {result} {players} seat={room.seat} ongather={() => send("gather")} />
        <Standings {room} {result} {emotes} />
        <Lazy load={() => import("../../fairness/AfterGame.svelte")} props={{ game }} />
      </div>
    {/if}
  </div>

  {#snippet footer()}
    {#if problem}<p class="whole error small" role="alert">{problem}</p>{/if}
    {#if hosting && !lesson}
      <button class="button primary whole" onclick={() => send("rematch")}>
        <Icon name="rematch" />{t("result.rematch")}
      </button>
      <button class="button" onclick={() => send("reopen")}>{t("result.reopen")}</button>
    {:else if room.host !== null && !lesson}
      <p class="whole soft small">{t("result.waiting", { name: nameOf(players[room.host]) })}</p>
    {/if}
    <button class={["button", { primary: lesson }]} onclick={onleave}>
      {lesson ? lessonText("lesson.finish") : t("result.leave")}
    </button>
    {#if onspeak}
      <button class="button icon" aria-label={tableText("emotes")} onclick={onspeak}><Icon name="emote" /></button>
    {/if}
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

  .icon {
    flex: none;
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

    .button.whole {
      flex-basis: auto;
    }
  }

  @keyframes drop {
    from {
      transform: translateY(-30px) rotate(-20deg) scale(0.3);
    }
  }
</style>
