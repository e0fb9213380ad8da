<!-- @component A screen with a Save button, which asks before changes are left behind. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import { goBack, guardBack } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import { Task } from "../../app/task.svelte";
  import { staff as t } from "./text";

  interface Props {
    title: string;
    changed: boolean;
    /** Why it can't be saved as it is. */
    fault?: string;
    onsave: () => Promise<void>;
    children: Snippet;
  }

  let { title, changed, fault, onsave, children }: Props = $props();

  const task = new Task();
  let asking = $state(false);
  let wasSaved = $state(false);

  function save() {
    if (changed && !fault) void task.run(() => onsave().then(() => (wasSaved = true)));
  }

  $effect(() => {
    if (changed) return guardBack(() => (asking = true));
  });
</script>

<Screen {title} onback={() => (changed ? (asking = true) : goBack())}>
  {@render children()}
  {#snippet footer()}
    <Problem code={task.problem} />
    <p class={["small", { error: fault }]} role="status">{fault ?? (wasSaved && !changed ? t("saved") : "")}</p>
    <button type="button" class="button primary" aria-disabled={task.busy || !changed || !!fault} onclick={save}>
      {t("save")}
    </button>
  {/snippet}
</Screen>

{#if asking}
  <Confirm
    title={t("unsaved")}
    text={t("unsaved.text")}
    yes={t("unsaved.leave")}
    onconfirm={async () => goBack()}
    onclose={() => (asking = false)}
  />
{/if}

<style>
  p {
    text-align: center;
  }

  p:empty {
    position: absolute;
  }
</style>
