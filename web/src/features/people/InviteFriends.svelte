<!-- @component For a host: their friends, and whoever else they see online, to be asked to the free seats. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import type { RoomState } from "../../protocol";
  import { lobby } from "../lobby/lobby.svelte";
  import PersonRow from "./PersonRow.svelte";

  let { room }: { room: RoomState } = $props();

  const task = new Task();

  const friends = $derived(
    (lobby.people?.people ?? [])
      .filter(({ relation, online }) => relation === "friend" || online)
      .filter(({ id }) => !room.seats.some((seat) => seat?.player === id))
      .sort((a, b) => Number(b.online) - Number(a.online)),
  );
  const invitations = $derived(lobby.state?.sent.filter((offer) => offer.room === room.code) ?? []);

  $effect(() => lobby.followPeople());
</script>

{#if friends.length && room.seats.includes(null)}
  <section class="panel">
    <h2>{t("invite.title")}</h2>
    <ul class="list">
      {#each friends as person (person.id)}
        {const sent = $derived(invitations.find(({ player }) => player === person.id))}
        <PersonRow {person} linked={false}>
          {#if sent}
            <span class="badge" role="status">{t(sent.declined ? "challenge.declined" : "invite.sent")}</span>
          {:else}
            <button
              type="button"
              class="button"
              aria-label="{t('invite')}: {person.name}"
              onclick={() => task.run(() => lobby.send({ type: "invite", player: person.id, room: room.code }))}
            >
              {t("invite")}
            </button>
          {/if}
        </PersonRow>
      {/each}
    </ul>
    <Problem code={task.problem} />
  </section>
{/if}

<style>
  ul {
    max-height: 240px;
    overflow-y: auto;
  }
</style>
