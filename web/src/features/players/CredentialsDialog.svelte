<!-- @component Signs in, or claims a sign-in name for the present guest. -->
<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { account as t } from "../../locales";
  import { request } from "../../net/http";
  import type { Me, Sanction, Session } from "../../protocol";
  import { takeFocus } from "../../ui/focus";
  import { identity, sanctionIn } from "./identity.svelte";
  import PasswordField from "./PasswordField.svelte";
  import SanctionText from "./SanctionText.svelte";

  /** With `onsignin` it signs in, and hands over the session. */
  let { onsignin, onclose }: { onsignin?: (session: Session) => void; onclose: () => void } = $props();

  let username = $state("");
  let password = $state("");
  let ban = $state.raw<Sanction>();

  const purpose = $derived(onsignin ? "signIn" : "claim");

  async function submit() {
    const body = { username: username.trim(), password };
    if (!onsignin) return identity.update(await identity.request<Me>("/me/account", { body }));
    try {
      onsignin(await request<Session>("/sessions", { body }));
    } catch (error) {
      if (!(ban = sanctionIn(error))) throw error;
      return false;
    }
  }
</script>

<FormDialog title={t(`${purpose}.title`)} action={t(`${purpose}.action`)} onsubmit={submit} {onclose}>
  <p class="small soft">{t(`${purpose}.text`)}</p>
  <label class="field">
    <span>{t("username")}</span>
    <input bind:value={username} autocomplete="username" autocapitalize="none" spellcheck="false" {@attach takeFocus} />
  </label>
  <PasswordField label={t("password")} bind:value={password} isNew={!onsignin} />
  {#if ban}<SanctionText kind="ban" sanction={ban} />{/if}
</FormDialog>
