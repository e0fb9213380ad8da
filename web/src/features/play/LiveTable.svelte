<!-- @component A room's game as it is played: puts the table together with its bar, result and dialogs. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { learn as lessonText, table as t } from "../../locales";
  import type { Connection } from "../../net/connection.svelte";
  import { STATIC_SITE } from "../../net/site";
  import type { GameState } from "../../protocol";
  import { needsMyMove } from "../../table/feedback";
  import type { Send } from "../../table/input/controls.svelte";
  import Table from "../../table/Table.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { coached, lessonTitle, stepOf } from "../learn/lesson";
  import { tableTitle } from "../setup/text";
  import Hint from "./Hint.svelte";
  import { LiveGame } from "./liveGame.svelte";
  import { ResultSheet } from "./result/resultSheet.svelte";
  import Result from "./result/Result.svelte";
  import TableDialogs, { type TableDialog } from "./TableDialogs.svelte";
  import TopBar from "./TopBar.svelte";
  import { waitingText, wayOn } from "./waits";

  interface Props {
    connection: Connection;
    onleave: () => void;
    /** What the result shows in place of the server's replay and its check of the deal. */
    afterGame?: Snippet<[GameState]>;
    /** What the result adds under the winner and the durak. */
    underHeadline?: Snippet;
  }

  /** Mount this only once the connection's state holds a game. */
  let { connection, onleave, afterGame, underHeadline }: Props = $props();

  const live = untrack(() => new LiveGame(connection));
  const resultSheet = new ResultSheet(() => live.game);

  let dialog = $state<TableDialog>(null);
  let hint = $state<ReturnType<typeof Hint>>();

  const { room, players } = $derived(live);
  const lesson = $derived(room.purpose === "lesson");
  const step = $derived(lesson ? stepOf(live.game) : undefined);
  const game = $derived(step ? coached(live.game, step) : live.game);
  const way = $derived(wayOn(connection, room, game));
  const sidelined = $derived(game.result || way || game.seat === null || game.out.includes(game.seat));
  const note = $derived.by(() => {
    if (live.problem) return live.problem;
    if (step) return lessonText(step.text);
    return way?.command.type === "resume" ? t("status.standIn") : (live.news.text ?? waitingText(connection));
  });

  const play: Send = async (move, honest) => (step && move !== step.move ? "lesson" : live.play(move, honest));
</script>

<svelte:head>
  <title>{t(needsMyMove(game) ? "title.yourTurn" : "title")}</title>
</svelte:head>

{#snippet header()}
  <TopBar
    {room}
    title={lesson ? lessonTitle(game) : tableTitle(room)}
    paused={game.paused}
    offline={Boolean(connection.offline) && !STATIC_SITE}
    onmenu={() => (dialog = "menu")}
    onrules={() => (dialog = "rules")}
  />
{/snippet}

{#snippet aside()}
  {#if live.canSpeak}
    <button class="button quiet icon" aria-label={t("emotes")} title={t("emotes")} onclick={() => (dialog = "emotes")}>
      <Icon name="emote" size={24} />
    </button>
  {:else if room.seat !== null && !lesson}
    {const able = $derived(game.legal_moves.length > 0)}
    <button
      class="button quiet icon labelled"
      aria-disabled={!able}
      title={t("hint.note")}
      onclick={() => able && hint?.offer()}
    >
      <Icon name="hint" size={20} /><span>{t("hint")}</span>
    </button>
    {@render hint?.panel()}
  {/if}
{/snippet}

{#snippet notPlaying()}
  {#if game.result}
    <button class="button primary" onclick={() => (resultSheet.open = true)}>{t("result.show")}</button>
  {:else if way}
    <button class="button primary" onclick={() => live.send(way.command)}>
      <span class="truncate">{way.label}</span>
    </button>
  {:else}
    <p class="row soft"><Icon name="watch" />{t(room.seat === null ? "watching" : "watching.out")}</p>
  {/if}
{/snippet}

<!-- Any tap or key skips the pause after a bout, so that it never holds up someone who is ready. -->
<svelte:window onclick={() => live.paced.catchUp()} onkeydown={({ repeat }) => repeat || live.paced.catchUp()} />

<Table
  {game}
  {players}
  {note}
  {header}
  {aside}
  footer={sidelined ? notPlaying : undefined}
  onmove={game.seat === null ? undefined : play}
  ondone={lesson ? undefined : (on) => live.send({ type: "done", game: game.id, bout: game.bout, on })}
  onseat={(seat) => (dialog = seat)}
  transfers={room.rules.transfer === true}
  coaching={lesson}
  emotes={live.recent.emotes}
  clockReadAt={connection.receivedAt}
/>

<Hint {live} bind:this={hint} />

{#if resultSheet.open && game.result}
  <Result
    {live}
    result={game.result}
    {afterGame}
    {underHeadline}
    onspeak={() => (dialog = "emotes")}
    {onleave}
    onclose={() => (resultSheet.open = false)}
  />
{/if}

<TableDialogs {live} bind:dialog {onleave} />

<style>
  .labelled {
    flex-direction: column;
    gap: 1px;
    font-size: 0.6875rem;
  }

  .labelled[aria-disabled="true"] {
    border-color: transparent;
    background: none;
  }
</style>
