<!-- @component A switch for each kind of notification. They hold for every way of sending. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { notify as t } from "../../locales";
  import type { NoticeKind } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { kindsOff, setKind } from "./kinds";

  const task = new Task();
  let off = $state.raw<NoticeKind[]>();

  const isStaff = $derived((identity.me?.role ?? "player") !== "player");
  const kinds = $derived<NoticeKind[]>(["games", "tournaments", "seekers", ...(isStaff ? ["reports" as const] : [])]);

  /** The switch goes back if the change fails. */
  async function change(kind: NoticeKind, input: HTMLInputElement) {
    await task.run(async () => (off = await setKind(kind, input.checked)));
    input.checked = !off?.includes(kind);
  }

  onMount(() => void task.run(async () => (off = await kindsOff())));
</script>

{#if off}
  <div class="small">
    {#each kinds as kind (kind)}
      <label class="switch">
        <span>{t(`kind.${kind}`)}</span>
        <input
          type="checkbox"
          checked={!off.includes(kind)}
          onchange={({ currentTarget }) => change(kind, currentTarget)}
        />
      </label>
    {/each}
  </div>
{/if}
<Problem code={task.problem} />

<style>
  div {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
