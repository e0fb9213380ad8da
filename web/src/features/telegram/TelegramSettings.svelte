<!-- @component Connects this profile to Telegram, turns the bot's notifications on, and lets an owner tie a group. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { IN_TELEGRAM } from "../../lib/miniApp";
  import type { TelegramChange, TelegramStatus } from "../../protocol";
  import NoticeKinds from "../notifications/NoticeKinds.svelte";
  import { push } from "../notifications/push.svelte";
  import { identity } from "../players/identity.svelte";
  import ConnectDialog from "./ConnectDialog.svelte";
  import { telegram as t } from "./text";

  // Most of what is shown here is changed in Telegram, while this screen stays open.
  const REFRESH_MS = 2_000;

  const id = $props.id();
  const task = new Task();
  let status = $state.raw<TelegramStatus>();
  let dialog = $state<"connect" | "disconnect" | null>(null);

  const close = () => (dialog = null);

  async function refresh() {
    if (identity.session) status = await identity.request<TelegramStatus>("/me/telegram").catch(() => status);
    if (status?.connected && dialog === "connect") close();
  }

  async function setNotify(input: HTMLInputElement) {
    const body: TelegramChange = { notify: input.checked };
    await task.run(() => identity.request("/me/telegram", { method: "PATCH", body }).then(refresh));
    input.checked = Boolean(status?.notify);
  }

  const disconnect = () => identity.request("/me/telegram", { method: "DELETE" }).then(refresh).then(close);
  const untie = () => task.run(() => identity.request("/site/telegram-group", { method: "DELETE" }).then(refresh));

  onMount(() => {
    void identity.refresh().then(refresh);
    const timer = setInterval(() => document.hidden || task.busy || void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

{#snippet botLink(query: string, label: string)}
  {#if status?.bot}
    <a class="button" href="https://t.me/{status.bot}?{query}" target="_blank" rel="noopener noreferrer">{label}</a>
  {/if}
{/snippet}

{#if status || !identity.session}
  <section class="panel stack" aria-labelledby={id}>
    <h2 {id}>Telegram</h2>
    {#if status?.connected}
      <p class="small soft">{t(IN_TELEGRAM && !identity.me?.username ? "elsewhere" : "connected")}</p>
      <label class="switch">
        <span>{t("notify")}</span>
        <input type="checkbox" checked={status.notify} onchange={({ currentTarget }) => setNotify(currentTarget)} />
      </label>
      {#if !status.notify}
        <p class="small soft">{t("notify.start")}</p>
        {@render botLink("start=notify", t("notify.chat"))}
      {:else if !push.on}
        <NoticeKinds />
      {/if}
      <button type="button" class="button quiet" onclick={() => (dialog = "disconnect")}>{t("disconnect")}</button>
    {:else}
      <p class="small soft">{t("about")}</p>
      <button type="button" class="button" onclick={() => (dialog = "connect")}>{t("connect")}</button>
    {/if}
    {#if status && identity.me?.role === "owner"}
      <h3>{t("group")}</h3>
      <p class="small soft">{t("group.about")}</p>
      {#if status.group !== null}
        <p><strong><bdi>{status.group}</bdi></strong></p>
        <button type="button" class="button" onclick={untie}>{t("group.untie")}</button>
      {:else if status.connected}
        {@render botLink("startgroup=tie", t("group.choose"))}
      {:else}
        <p class="small soft">{t("group.first")}</p>
      {/if}
    {/if}
    <Problem code={task.problem} />
  </section>
{/if}

{#if dialog === "connect"}
  <ConnectDialog onclose={close} />
{:else if dialog === "disconnect"}
  <Confirm
    title={t("disconnect")}
    text={t("disconnect.text")}
    yes={t("disconnect.yes")}
    onconfirm={disconnect}
    onclose={close}
  />
{/if}

<style>
  h2 {
    font-size: 1.125rem;
  }

  h3 {
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
    font-size: 1rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
