<!-- @component Turns notifications on in this browser, and each kind off in all. It is absent where they can't work. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { notify as t } from "../../locales";
  import NoticeKinds from "./NoticeKinds.svelte";
  import { CAN_PUSH, push } from "./push.svelte";

  const id = $props.id();
  const task = new Task();

  /** The switch goes back if the change fails. */
  async function change(input: HTMLInputElement) {
    await task.run(() => (input.checked ? push.turnOn() : push.turnOff()));
    input.checked = push.on;
  }
</script>

{#if CAN_PUSH}
  <section class="panel" aria-labelledby={id}>
    <h2 {id}>{t("title")}</h2>
    {#if push.permission === "denied"}
      <p class="small soft" role="status">{t("denied")}</p>
    {:else}
      <label class="switch">
        <span>{t("device")}</span>
        <input type="checkbox" checked={push.on} onchange={({ currentTarget }) => change(currentTarget)} />
      </label>
    {/if}
    {#if push.on}
      <NoticeKinds />
    {:else if push.permission !== "denied"}
      <p class="small soft">{t("about")}</p>
    {/if}
    <Problem code={task.problem} />
  </section>
{/if}

<style>
  h2 {
    font-size: 1.125rem;
  }
</style>
