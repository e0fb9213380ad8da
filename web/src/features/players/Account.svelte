<!-- @component What players can do with their own profile. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { saveFile } from "../../lib/files";
  import { IN_TELEGRAM } from "../../lib/miniApp";
  import { account as t, players } from "../../locales";
  import type { Me } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import CredentialsDialog from "./CredentialsDialog.svelte";
  import { identity } from "./identity.svelte";
  import LinkDialog from "./LinkDialog.svelte";
  import PasswordDialog from "./PasswordDialog.svelte";
  import SwitchDialog from "./SwitchDialog.svelte";

  let { me }: { me: Me } = $props();

  const task = new Task();
  let dialog = $state<"claim" | "password" | "link" | "switch" | "delete" | null>(null);
  let passwordChanged = $state(false);

  const close = () => (dialog = null);
  const goHome = () => navigate("/", { replace: true });

  async function download() {
    const name = `durak-${me.id}.zip`;
    saveFile(await identity.request<Blob>("/me/export", { file: true }), name);
  }
</script>

<section class="panel stack">
  <h2>{t("account")}</h2>
  {#if me.username}
    <p class="soft">{t("account.claimed", { username: me.username })}</p>
    <button type="button" class="button" onclick={() => (dialog = "password")}>
      <Icon name="lock" />{t("change.title")}
    </button>
    {#if passwordChanged}<p class="small soft" role="status">{t("change.done")}</p>{/if}
  {:else}
    <p class="soft">{t("account.guest")}</p>
    <button type="button" class="button primary" onclick={() => (dialog = "claim")}>
      <Icon name="lock" />{t("claim.title")}
    </button>
  {/if}
  <button type="button" class="button" onclick={() => (dialog = "link")}><Icon name="link" />{t("link.title")}</button>
  {#if !IN_TELEGRAM}
    <button type="button" class="button" onclick={() => (dialog = "switch")}>
      <Icon name="swap" />{players("switch")}
    </button>
  {/if}
  {#if me.username && !IN_TELEGRAM}
    <button type="button" class="button" onclick={() => task.run(() => identity.end("/sessions").then(goHome))}>
      <Icon name="leave" />{t("signOut")}
    </button>
  {/if}
  <button type="button" class="button quiet" aria-disabled={task.busy} onclick={() => task.run(download)}>
    {t("export")}
  </button>
  <button type="button" class="button quiet" onclick={() => (dialog = "delete")}>
    <span class="error">{t("delete")}</span>
  </button>
  <Problem code={task.problem} />
</section>

{#if dialog === "claim"}
  <CredentialsDialog onclose={close} />
{:else if dialog === "password" && me.username}
  <PasswordDialog username={me.username} onchange={() => (passwordChanged = true)} onclose={close} />
{:else if dialog === "link"}
  <LinkDialog onclose={close} />
{:else if dialog === "switch"}
  <SwitchDialog onclose={close} onswitch={goHome} />
{:else if dialog === "delete"}
  <Confirm
    title={t("delete.title")}
    text={t("delete.text")}
    yes={t("delete.action")}
    onconfirm={() => identity.end("/me").then(goHome)}
    onclose={close}
  />
{/if}
