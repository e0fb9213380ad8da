<!-- @component A room for as long as this tab is in it: its socket, the screen for its status, and the way out. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Confirm from "../../app/Confirm.svelte";
  import Lazy from "../../app/Lazy.svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { goBack, guardBack } from "../../app/router.svelte";
  import { errorText } from "../../locales/errors";
  import { t } from "../../locales/rooms";
  import { RoomSocket } from "../../net/connection.svelte";
  import { preferences } from "../../settings/preferences";
  import { hasChat } from "../chat/chat.svelte";
  import { reportToLobby } from "../lobby/atTable.svelte";
  import LiveTable from "../play/LiveTable.svelte";
  import ConnectionBanner from "./ConnectionBanner.svelte";
  import { holdSeat } from "./tabs";

  interface Props {
    code: string;
    /** The id of the player whose token it is. */
    player: string;
    token: string;
    onbadtoken: (wasInRoom: boolean) => void;
  }

  let { code, player, token, onbadtoken }: Props = $props();

  const LEAVE_TIMEOUT_MS = 1_500;

  const connection: RoomSocket = new RoomSocket(
    untrack(() => code),
    // Reconnecting must not seat someone who was watching.
    () => ({ type: "join", token, watch: room?.seat === null, auto_pass: preferences.autoPass }),
  );
  onDestroy(() => connection.close());

  reportToLobby(() => (connection.ended ? null : connection.state));

  let asking = $state(false);

  const room = $derived(connection.state?.room);
  const game = $derived(connection.state?.game);
  const seat = $derived(connection.ended ? null : (room?.seat ?? null));
  /** What leaving now would give up. */
  const leavingForfeits = $derived.by(() => {
    if (seat === null || room?.status === "finished") return null;
    if (room?.status === "waiting") return "seat";
    return game?.out.includes(seat) ? "seat" : game?.practice ? "practice" : "game";
  });

  async function leave() {
    // Someone who is offline must still be able to get out.
    const timeout = new Promise((resolve) => setTimeout(resolve, LEAVE_TIMEOUT_MS));
    if (seat !== null) await Promise.race([connection.send({ type: "leave" }), timeout]);
    goBack();
  }

  let leaving: Promise<void> | undefined;
  const leaveOnce = () => (leaving ??= leave());

  function askToLeave() {
    if (leavingForfeits) asking = true;
    else void leaveOnce();
  }

  $effect(() => {
    if (seat !== null) return guardBack(askToLeave);
  });

  $effect(() => {
    if (connection.ended === "bad_token") untrack(() => onbadtoken(room !== undefined));
  });

  const seated = $derived(seat !== null);
  $effect(() => {
    if (seated) return holdSeat(player, code);
  });
</script>

{#if connection.ended === "replaced"}
  <Notice title={t("replaced")} text={errorText("replaced")}>
    <button type="button" class="button primary" onclick={() => connection.connect()}>{t("playHere")}</button>
  </Notice>
{:else if connection.ended}
  <Notice title={t("closed")} text={errorText(connection.ended)} />
{:else if !room}
  <Loading lastError={connection.lastError} />
{:else}
  {#if room.purpose === "paired" && !game}
    <Lazy screen load={() => import("../lobby/Arrival.svelte")} props={{ room, onleave: askToLeave }} />
  {:else if room.status === "waiting" || !game}
    <Lazy screen load={() => import("./WaitingRoom.svelte")} props={{ connection, room, onleave: askToLeave }} />
  {:else}
    <LiveTable {connection} onleave={askToLeave} />
  {/if}
  {#if hasChat(room)}<Lazy load={() => import("../chat/TableChat.svelte")} props={{ code: room.code }} />{/if}
  <ConnectionBanner online={connection.online} />
{/if}

{#if asking}
  {const what = $derived(leavingForfeits ?? "seat")}
  <Confirm
    title={t(what === "seat" ? "leave.table" : "leave.game")}
    text={t(`leave.${what}.text`)}
    yes={t("leave.action")}
    no={t("leave.stay")}
    onconfirm={leaveOnce}
    onclose={() => (asking = false)}
  />
{/if}
