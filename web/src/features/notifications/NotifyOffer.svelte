<!-- @component Offers notifications at a moment when one kind is plainly of use. It is absent where they can't work. -->
<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { notify as t } from "../../locales";
  import type { NoticeKind } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import { setKind } from "./kinds";
  import { push } from "./push.svelte";

  let { kind }: { kind: NoticeKind } = $props();

  const task = new Task();
  let pressed = $state(false);

  async function ask() {
    pressed = true;
    await push.turnOn();
    if (push.on) await setKind(kind, true);
  }
</script>

{#if !push.on && push.permission !== "denied"}
  <button type="button" class="button" aria-busy={task.busy} onclick={() => task.run(ask)}>
    <Icon name="bell" />{t(`offer.${kind}`)}
  </button>
{:else if pressed}
  <p class="small soft" role="status">{t(!push.on ? "denied" : kind === "seekers" ? "on.seekers" : "on")}</p>
{/if}
<Problem code={task.problem} />
