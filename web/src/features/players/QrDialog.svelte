<!-- @component A one-time link with its QR code, and a button that makes a new one. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { account as t } from "../../locales";
  import type { Invite } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";

  interface Props {
    title: string;
    text: string;
    make: () => Promise<Invite>;
    children: Snippet<[Invite]>;
    onclose: () => void;
  }

  let { title, text, make, children, onclose }: Props = $props();

  const task = new Task();
  let link = $state.raw<Invite>();

  const renew = () => task.run(async () => (link = await make()));

  onMount(() => void renew());
</script>

<Dialog {title} {onclose}>
  <div class="stack">
    <p class="small soft">{text}</p>
    {#if link}
      <img src={link.qr} alt={t("link.qr")} />
      {@render children(link)}
    {/if}
    <Problem code={task.problem} />
    <button type="button" class="button quiet" onclick={renew}>{t("link.renew")}</button>
  </div>
</Dialog>

<style>
  img {
    align-self: center;
    width: 200px;
    height: 200px;
    border-radius: var(--radius-s);
  }
</style>
