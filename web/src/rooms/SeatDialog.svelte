<!-- @component What the host can do with another seat. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Problem from "../app/Problem.svelte";
  import { Task } from "../app/task.svelte";
  import { t } from "../locales/rooms";
  import type { Command } from "../net/connection.svelte";
  import type { RoomState } from "../protocol";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import { choices } from "./choices";
  import LevelPicker from "./LevelPicker.svelte";
  import type { Order } from "./orders";
  import { seatName } from "./words";

  let { room, index, order, onclose }: { room: RoomState; index: number; order: Order; onclose: () => void } = $props();

  const task = new Task();
  const seat = $derived(room.seats[index]);
  const opened = untrack(() => seat);
  let level = $state(opened?.bot ?? choices.level);

  // A press must never land on someone who has only just sat down.
  $effect(() => {
    if (seat?.player !== opened?.player) onclose();
  });

  const send = (command: Command) => task.run(() => order(command).then(onclose));
</script>

<Dialog title={seat ? seatName(seat) : t("seat", { number: index + 1 })} {onclose}>
  <div class="stack">
    {#if !seat?.player}
      <LevelPicker bind:level />
      <button type="button" class="button primary" onclick={() => send({ type: "set_bot", seat: index, bot: level })}>
        <Icon name="bot" />{t(seat ? "seat.setLevel" : "seat.addBot")}
      </button>
    {/if}
    <button type="button" class="button" onclick={() => send({ type: "swap", seat: index, other: room.seat ?? index })}>
      <Icon name="swap" />{t(seat ? "seat.swap" : "seat.sit")}
    </button>
    {#if seat?.player}
      {#if room.seats.length > 2}
        <div class="field" role="group" aria-label={t("seat.move")}>
          <span>{t("seat.move")}</span>
          <div class="row">
            {#each room.seats as other, to (to)}
              {#if to !== index && to !== room.seat}
                <button
                  type="button"
                  class="button place"
                  onclick={() => send({ type: "swap", seat: index, other: to })}
                >
                  <span class="truncate">{to + 1} · {other ? seatName(other) : t("seat.free")}</span>
                </button>
              {/if}
            {/each}
          </div>
        </div>
      {/if}
      <button type="button" class="button danger" onclick={() => send({ type: "remove", seat: index })}>
        {t("seat.remove")}
      </button>
      <p class="small soft">{t("seat.remove.note")}</p>
    {:else if seat}
      <button type="button" class="button" onclick={() => send({ type: "set_bot", seat: index, bot: null })}>
        <Icon name="close" />{t("seat.removeBot")}
      </button>
    {/if}
    <Problem code={task.problem} />
  </div>
</Dialog>

<style>
  .place {
    flex: 1 1 40%;
  }
</style>
