<!-- @component A dialog with fields and one button. It closes once `onsubmit` succeeds, and shows a refusal. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Problem from "./Problem.svelte";
  import { Task } from "./task.svelte";

  interface Props {
    title: string;
    action: string;
    /** Resolves to false to keep the dialog open. */
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onsubmit, onclose, children }: Props = $props();

  const id = $props.id();
  const task = new Task();

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void task.run(async () => (await onsubmit()) !== false && onclose());
  }
</script>

<Dialog {title} {onclose}>
  <form {id} class="stack" novalidate onsubmit={submit}>{@render children()}</form>
  {#snippet footer()}
    <div class="stack">
      <Problem code={task.problem} />
      <button form={id} class="button primary" aria-disabled={task.busy}>{action}</button>
    </div>
  {/snippet}
</Dialog>
