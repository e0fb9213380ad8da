<!-- @component The one-time link that connects this profile to whoever opens it in Telegram and agrees. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { account } from "../../locales";
  import type { Invite } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import { identity } from "../players/identity.svelte";
  import { telegram as t } from "./text";

  let { onclose }: { onclose: () => void } = $props();

  const task = new Task();
  let link = $state.raw<Invite>();

  const make = () => identity.withPlayer(() => identity.request<Invite>("/me/telegram/link", { method: "POST" }));
  const renew = () => task.run(async () => (link = await make()));

  onMount(() => void renew());
</script>

<Dialog title={t("connect")} {onclose}>
  <div class="stack">
    <p class="small soft">{t("connect.text")}</p>
    {#if link}
      <img src={link.qr} alt={account("link.qr")} />
      <a class="button primary" href={link.url} target="_blank" rel="noopener noreferrer">{t("connect.open")}</a>
    {/if}
    <Problem code={task.problem} />
    <button type="button" class="button quiet" onclick={renew}>{account("link.renew")}</button>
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
