<!-- @component Turns notifications on in this browser, and each kind off in all. It is absent where they can't work. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { notify as t } from "../../locales";
  import type { NoticeKind } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { kindsOff, setKind } from "./kinds";
  import { CAN_PUSH, push } from "./push.svelte";

  const id = $props.id();
  const [task, loading] = [new Task(), new Task()];
  let off = $state.raw<NoticeKind[] | null>(null);

  const isStaff = $derived((identity.me?.role ?? "player") !== "player");
  const kinds = $derived<NoticeKind[]>(["games", "tournaments", "seekers", ...(isStaff ? ["reports" as const] : [])]);

  $effect(() => {
    if (push.on) untrack(() => loading.run(async () => (off = await kindsOff())));
  });
</script>

<!-- A switch shows what is so, and goes back if the change fails. -->
{#snippet toggle(label: string, isOn: () => boolean, change: (on: boolean) => Promise<unknown>)}
  <label class="switch">
    <span>{label}</span>
    <input
      type="checkbox"
      checked={isOn()}
      onchange={async ({ currentTarget: input }) => {
        await task.run(() => change(input.checked));
        input.checked = isOn();
      }}
    />
  </label>
{/snippet}

{#if CAN_PUSH}
  <section class="panel" aria-labelledby={id}>
    <h2 {id}>{t("title")}</h2>
    {#if push.permission === "denied"}
      <p class="small soft" role="status">{t("denied")}</p>
    {:else}
      {@render toggle(
        t("device"),
        () => push.on,
        (on) => (on ? push.turnOn() : push.turnOff()),
      )}
    {/if}
    {#if push.on && off}
      <div class="kinds small">
        {#each kinds as kind (kind)}
          {@render toggle(
            t(`kind.${kind}`),
            () => !off?.includes(kind),
            async (on) => (off = await setKind(kind, on)),
          )}
        {/each}
      </div>
    {:else if push.permission !== "denied"}
      <p class="small soft">{t("about")}</p>
    {/if}
    <Problem code={task.problem ?? loading.problem} />
  </section>
{/if}

<style>
  h2 {
    font-size: 1.125rem;
  }

  .kinds {
    display: grid;
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
</style>
