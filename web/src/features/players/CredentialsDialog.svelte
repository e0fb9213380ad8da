<!-- @component Signs in, or claims a sign-in name for the present guest. -->
<script lang="ts">
  import FormDialog from "../../app/FormDialog.svelte";
  import { t } from "../../locales/players";
  import type { Me } from "../../protocol";
  import { takeFocus } from "../../ui/focus";
  import { identity } from "./identity.svelte";

  let { purpose, onclose }: { purpose: "signIn" | "claim"; onclose: () => void } = $props();

  let username = $state("");
  let password = $state("");
  let visible = $state(false);

  async function submit() {
    const body = { username: username.trim(), password };
    if (purpose === "signIn") await identity.signIn(body);
    else identity.update(await identity.request<Me>("/me/account", { body }));
  }
</script>

<FormDialog title={t(`${purpose}.title`)} action={t(`${purpose}.action`)} onsubmit={submit} {onclose}>
  <p class="small soft">{t(`${purpose}.text`)}</p>
  <label class="field">
    <span>{t("username")}</span>
    <input bind:value={username} autocomplete="username" autocapitalize="none" spellcheck="false" {@attach takeFocus} />
  </label>
  <label class="field">
    <span>{t("password")}</span>
    <input
      type={visible ? "text" : "password"}
      bind:value={password}
      autocomplete={purpose === "claim" ? "new-password" : "current-password"}
      autocapitalize="none"
      spellcheck="false"
    />
  </label>
  <label class="switch"><span>{t("password.show")}</span><input type="checkbox" bind:checked={visible} /></label>
</FormDialog>
