<!-- @component What players can do with their own profile. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import { navigate } from "../../app/router.svelte";
  import { Task } from "../../app/task.svelte";
  import { t } from "../../locales/players";
  import type { Me } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import CredentialsDialog from "./CredentialsDialog.svelte";
  import { identity } from "./identity.svelte";
  import SwitchDialog from "./SwitchDialog.svelte";

  let { me }: { me: Me } = $props();

  const task = new Task();
  let dialog = $state<"claim" | "switch" | "delete" | null>(null);

  const close = () => (dialog = null);
  const goHome = () => navigate("/", { replace: true });

  async function end(what: "/me" | "/sessions") {
    const { session } = identity;
    await identity.request(what, { method: "DELETE" });
    if (session) identity.forget(session);
    goHome();
  }
</script>

<section class="panel stack">
  <h2>{t("account")}</h2>
  {#if me.username}
    <p class="soft">{t("account.claimed", { username: me.username })}</p>
    <button type="button" class="button" onclick={() => task.run(() => end("/sessions"))}>
      <Icon name="leave" />{t("signOut")}
    </button>
  {:else}
    <p class="soft">{t("account.guest")}</p>
    <button type="button" class="button primary" onclick={() => (dialog = "claim")}>
      <Icon name="lock" />{t("claim.title")}
    </button>
  {/if}
  <button type="button" class="button" onclick={() => (dialog = "switch")}><Icon name="swap" />{t("switch")}</button>
  <button type="button" class="button quiet" onclick={() => (dialog = "delete")}>
    <span class="error">{t("delete")}</span>
  </button>
  <Problem code={task.problem} />
</section>

{#if dialog === "claim"}
  <CredentialsDialog purpose="claim" onclose={close} />
{:else if dialog === "switch"}
  <SwitchDialog onclose={close} onswitch={goHome} />
{:else if dialog === "delete"}
  <Confirm
    title={t("delete.title")}
    text={t("delete.text")}
    yes={t("delete.action")}
    onconfirm={() => end("/me")}
    onclose={close}
  />
{/if}
