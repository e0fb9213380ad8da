<!-- @component All that the player can do about one other person: challenge, befriend or block them. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import ConfirmParting from "../lobby/ConfirmParting.svelte";
  import { lobby } from "../lobby/lobby.svelte";
  import ChallengeButton from "./ChallengeButton.svelte";
  import { about } from "./text";

  let { id, name }: { id: string; name: string } = $props();

  const task = new Task();
  let asking = $state<"block" | "unfriend" | null>(null);

  const person = $derived(lobby.people?.people.find((known) => known.id === id));
  const relation = $derived(!person || person.relation === "member" ? "opponent" : person.relation);

  $effect(() => lobby.followPeople());

  function changeFriendship() {
    if (relation === "friend") asking = "unfriend";
    else void task.run(() => lobby.send({ type: relation === "asked" ? "unfriend" : "befriend", player: id }));
  }

  function changeBlock() {
    if (relation === "blocked") void task.run(() => lobby.send({ type: "block", player: id, on: false }));
    else asking = "block";
  }
</script>

<div class="stack">
  {#if person && about(person)}<p class="small soft">{about(person)}</p>{/if}
  <div class="row small">
    {#if relation !== "blocked"}
      {#if lobby.game !== "people"}<ChallengeButton {id} {name} {task} />{/if}
      <button type="button" class="button" onclick={changeFriendship}>{t(`friendship.${relation}`)}</button>
    {/if}
    <button type="button" class="button quiet" onclick={changeBlock}>
      {t(relation === "blocked" ? "unblock" : "block")}
    </button>
  </div>
  <Problem code={task.problem} />
</div>

{#if asking}<ConfirmParting type={asking} {id} {name} onclose={() => (asking = null)} />{/if}

<style>
  .stack {
    --gap: var(--space-2);
  }

  .row > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-3);
  }
</style>
