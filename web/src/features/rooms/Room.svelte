<!-- @component A room for as long as this tab is in it: its socket, the screen for its status, and the way out. -->
<script lang="ts">
  import { onDestroy, untrack, type Component } from "svelte";
  import Lazy from "../../app/Lazy.svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { goBack, guardBack } from "../../app/router.svelte";
  import { keptWhileWriting } from "../../lib/writing.svelte";
  import { errorText, leaving, lobby, rooms as t } from "../../locales";
  import { chatWindow, hasChat } from "../chat/chat.svelte";
  import { reportToLobby } from "../lobby/atTable.svelte";
  import LiveTable from "../play/LiveTable.svelte";
  import ConnectionBanner from "./ConnectionBanner.svelte";
  import { held } from "./held.svelte";
  import LeaveDialog from "./LeaveDialog.svelte";
  import { soundFirstDeal } from "./firstDeal";
  import { holdSeat } from "./tabs";

  type Part = "result" | "notice";

  interface Props {
    code: string;
    /** The id of the player whose token it is. */
    player: string;
    token: string;
    /** Loads what a tournament says at its tables. It is passed in, since tournaments are built on rooms. */
    tournamentNews?: () => Promise<{ default: Component<{ tournament: string; room: string; part: Part }> }>;
    onbadtoken: (wasInRoom: boolean) => void;
  }

  let { code, player, token, tournamentNews, onbadtoken }: Props = $props();

  const LEAVE_TIMEOUT_MS = 1_500;

  const place = untrack(() => ({ code, token }));
  const connection = held.enter(place);
  let unansweredLeave: Promise<unknown> | undefined;
  onDestroy(() => held.exit(place, connection, unansweredLeave));

  onDestroy(soundFirstDeal(connection));
  reportToLobby(() => (connection.ended ? null : connection.state));

  let asking = $state(false);

  const room = $derived(connection.state?.room);
  const game = $derived(connection.state?.game);
  const seat = $derived(connection.ended ? null : (room?.seat ?? null));
  const screen = $derived.by(() => {
    if (!room) return null;
    if (game && room.status !== "waiting") return "table";
    if (room.shuffle) return "shuffling";
    return room.host === null ? "arrivals" : "waiting";
  });
  // Each has dialogs with a name or a report being typed, which a deal or its end must not take away.
  const waitingRoom = keptWhileWriting(() => screen === "waiting");
  const table = keptWhileWriting(() => screen === "table");

  async function leave() {
    // Someone who is offline must still be able to get out. Their Leave is sent when the connection is back.
    const timeout = new Promise((resolve) => setTimeout(resolve, LEAVE_TIMEOUT_MS));
    if (seat !== null) {
      unansweredLeave = connection.send({ type: "leave" }).then(() => (unansweredLeave = undefined));
      await Promise.race([unansweredLeave, timeout]);
    }
    goBack();
  }

  let left: Promise<void> | undefined;
  const leaveOnce = () => (left ??= leave());

  function askToLeave() {
    if (seat === null || room?.status === "finished") void leaveOnce();
    else asking = true;
  }

  function claim() {
    asking = false;
    void connection.send({ type: "claim" });
  }

  const seated = $derived(seat !== null);
  $effect(() => {
    if (seated) return guardBack(() => (asking = true));
  });

  $effect(() => {
    if (connection.ended === "bad_token") untrack(() => onbadtoken(room !== undefined));
  });

  $effect(() => {
    if (seated) return holdSeat(player, code);
  });
</script>

{#snippet news(part: Part)}
  {#if room?.tournament && tournamentNews}
    <Lazy load={tournamentNews} props={{ tournament: room.tournament, room: room.code, part }} />
  {/if}
{/snippet}

{#snippet underHeadline()}{@render news("result")}{/snippet}

{#if connection.ended === "replaced"}
  <Notice title={t("replaced")} text={errorText("replaced")}>
    <button type="button" class="button primary" onclick={() => connection.connect()}>{t("playHere")}</button>
  </Notice>
{:else if room?.called_off}
  <Notice title={leaving("calledOff.title")} text={leaving("calledOff")} />
{:else if connection.ended}
  <Notice title={t("closed")} text={errorText(connection.ended)}>
    {#if connection.ended === "in_a_game"}<a class="button primary" href="/game">{lobby("back")}</a>{/if}
  </Notice>
{:else if !room}
  <Loading lastError={connection.lastError} />
{:else}
  {#if waitingRoom.shown}
    <Lazy screen load={() => import("./WaitingRoom.svelte")} props={{ connection, room, onleave: askToLeave }} />
  {:else if screen === "arrivals"}
    <Lazy screen load={() => import("./Arrivals.svelte")} props={{ connection, room, onleave: askToLeave }} />
  {:else if screen === "shuffling"}
    <Loading />
  {/if}
  {#if table.shown}<LiveTable {connection} {underHeadline} onleave={askToLeave} />{/if}
  {#if hasChat(room) || chatWindow.open}
    <Lazy load={() => import("../chat/TableChat.svelte")} props={{ code: room.code }} />
  {/if}
  {#if room.status !== "finished"}{@render news("notice")}{/if}
  <ConnectionBanner online={connection.online} />
{/if}

{#if asking && room}
  <LeaveDialog {room} game={game ?? null} onleave={leaveOnce} onclaim={claim} onclose={() => (asking = false)} />
{/if}
