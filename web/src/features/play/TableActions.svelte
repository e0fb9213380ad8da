<!-- @component The part of the menu that ends a game early, stops it, or gets it going again. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import { leaving as t } from "../../locales";
  import { nameOf } from "../../locales/names";
  import type { Command, Connection } from "../../net/connection.svelte";
  import type { GameState, RoomState } from "../../protocol";
  import { costsOfResigning, isPlaying } from "./costs";
  import { standingText } from "./news.svelte";
  import { idlePlayer, seatsToGive } from "./waits";

  interface Props {
    connection: Connection;
    room: RoomState;
    game: GameState;
    oncommand: (command: Command) => Promise<unknown>;
    onclaim: () => void;
  }

  let { connection, room, game, oncommand, onclaim }: Props = $props();

  let resigning = $state(false);
  let giving = $state.raw<ReturnType<typeof seatsToGive>[number]>();

  const playing = $derived(room.status === "playing");
  const paused = $derived(typeof game.paused_by === "number");
  const canPause = $derived(
    playing && room.seat !== null && room.host !== null && room.settings.private && !game.practice,
  );
  const idle = $derived(idlePlayer(connection));
  const standing = $derived(standingText(game));
  const heirs = $derived(
    room.seat !== null && room.seat === room.host && !playing
      ? room.seats.flatMap((other, seat) =>
          other?.player && !other.left && !other.away && seat !== room.seat ? [{ seat, name: nameOf(other) }] : [],
        )
      : [],
  );
</script>

{#snippet action(label: string, onclick: () => void)}
  <button type="button" class="button" {onclick}><span class="truncate">{label}</span></button>
{/snippet}

{#if standing}<p class="small">{standing}</p>{/if}
{#if game.can_claim}{@render action(t("claim"), onclaim)}{/if}
{#if idle?.seconds === 0}
  {@render action(t("standIn", { name: idle.name }), () => oncommand({ type: "stand_in", seat: idle.seat }))}
{/if}
{#each seatsToGive(connection) as gift (`${gift.seat} ${gift.spectator.player}`)}
  {@render action(t("give", { name: gift.name, spectator: gift.spectator.name }), () => (giving = gift))}
{/each}
{#each heirs as { seat, name } (seat)}
  {@render action(t("handOver", { name }), () => oncommand({ type: "hand_over", seat }))}
{/each}
{#if canPause && (paused || !game.pauses_used)}
  {@render action(t(paused ? "pause.end" : "pause"), () => oncommand({ type: "pause", on: !paused }))}
{/if}
{#if game.duel && isPlaying(room, game)}{@render action(t("resign"), () => (resigning = true))}{/if}

{#if resigning && playing}
  <Confirm
    title={t("resign.ask")}
    text={costsOfResigning(room, game)}
    yes={t("resign")}
    no={t("playOn")}
    onconfirm={() => oncommand({ type: "resign" })}
    onclose={() => (resigning = false)}
  />
{:else if giving}
  {const { seat, name, spectator } = $derived(giving)}
  <Confirm
    title={t("give.ask")}
    text={[t("give.text", { name, spectator: spectator.name }), ...(playing ? [t("give.noXp")] : [])]}
    yes={t("give.action")}
    onconfirm={() => oncommand({ type: "give_seat", seat, player: spectator.player })}
    onclose={() => (giving = undefined)}
  />
{/if}
