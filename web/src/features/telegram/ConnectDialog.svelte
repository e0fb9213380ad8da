<!-- @component The one-time link that connects this profile to whoever opens it in Telegram and agrees. -->
<script lang="ts">
  import type { Invite } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import QrDialog from "../players/QrDialog.svelte";
  import { telegram as t } from "./text";

  let { onclose }: { onclose: () => void } = $props();

  const make = () => identity.withPlayer(() => identity.request<Invite>("/me/telegram/link", { method: "POST" }));
</script>

<QrDialog title={t("connect")} text={t("connect.text")} {make} {onclose}>
  {#snippet children(link)}
    <a class="button primary" href={link.url} target="_blank" rel="noopener noreferrer">{t("connect.open")}</a>
  {/snippet}
</QrDialog>
