<!-- @component The one-time link that carries this profile to another browser. -->
<script lang="ts">
  import LinkField from "../../app/LinkField.svelte";
  import LocalOnly from "../../app/LocalOnly.svelte";
  import { account as t } from "../../locales";
  import type { Invite } from "../../protocol";
  import { identity } from "./identity.svelte";
  import QrDialog from "./QrDialog.svelte";

  let { onclose }: { onclose: () => void } = $props();

  const make = () => identity.request<Invite>("/me/link", { method: "POST" });
</script>

<QrDialog title={t("link.title")} text={t("link.text")} {make} {onclose}>
  {#snippet children(link)}
    <LinkField url={link.url} label={t("link.label")} />
    {#if link.local_only}<LocalOnly text={t("link.localOnly")} />{/if}
  {/snippet}
</QrDialog>
