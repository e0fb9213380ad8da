<!-- @component The dialogs of a live table, one at a time. -->
<script lang="ts" module>
  /** A number is the seat whose player is being looked at. */
  export type TableDialog = "menu" | "settings" | "rules" | "emotes" | "claim" | number | null;
</script>

<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import Lazy from "../../app/Lazy.svelte";
  import { whenNotWriting } from "../../lib/writing.svelte";
  import { leaving as t } from "../../locales";
  import type { Command } from "../../net/connection.svelte";
  import Settings from "../../settings/Settings.svelte";
  import RulesSheet from "../learn/RulesSheet.svelte";
  import { opponentOf, termsOfClaiming } from "./costs";
  import EmotePicker from "./EmotePicker.svelte";
  import type { LiveGame } from "./liveGame.svelte";
  import Menu from "./Menu.svelte";
  import TableActions from "./TableActions.svelte";

  let { live, dialog = $bindable(), onleave }: { live: LiveGame; dialog: TableDialog; onleave: () => void } = $props();

  const { connection, room, game } = $derived(live);
  const canClaim = $derived(Boolean(game.can_claim));

  const onclose = () => (dialog = null);

  function closeAndSend(command: Command): Promise<unknown> {
    dialog = null;
    return live.send(command);
  }

  // The claim is offered once, when it becomes possible. After that it is in the menu.
  $effect(() => {
    if (!canClaim) return;
    const callOff = whenNotWriting(() => (dialog = "claim"));
    return () => {
      callOff();
      if (dialog === "claim") dialog = null;
    };
  });
</script>

{#if dialog === "menu"}
  <Menu {room} offline={connection.offline} {game} onchoose={(choice) => (dialog = choice)} {onleave} {onclose}>
    <TableActions {connection} {room} {game} oncommand={closeAndSend} onclaim={() => (dialog = "claim")} />
  </Menu>
{:else if dialog === "claim"}
  <Confirm
    title={t("claim.ask", opponentOf(room))}
    text={termsOfClaiming(room, game)}
    yes={t("claim")}
    no={t("playOn")}
    onconfirm={() => closeAndSend({ type: "claim" })}
    {onclose}
  />
{:else if dialog === "settings"}
  <Settings {onclose} />
{:else if dialog === "rules"}
  <RulesSheet rules={room.rules} preset={room.settings.preset} seats={room.seats.length} {onclose} />
{:else if dialog === "emotes"}
  <EmotePicker onsay={(emote) => closeAndSend({ type: "emote", emote })} {onclose} />
{:else if dialog !== null}
  {const player = $derived(live.players[dialog])}
  {#if player}<Lazy
      load={() => import("./PlayerDialog.svelte")}
      props={{ player, offline: connection.offline, onclose }}
    />{/if}
{/if}
