<!-- @component Tells a player that they are muted or banned, why, and until when. -->
<script lang="ts">
  import { dateText } from "../../i18n/format";
  import type { Sanction } from "../../protocol";
  import { door as t } from "./door";

  let { kind, sanction }: { kind: "mute" | "ban"; sanction?: Sanction } = $props();
</script>

<div role="alert">
  <p><strong>{t(kind)}</strong></p>
  {#if sanction?.reason}<p>{t("reason")} <bdi>{sanction.reason}</bdi></p>{/if}
  {#if sanction}<p>{sanction.until ? t("until", { date: dateText(sanction.until) }) : t("noEnd")}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-s);
    background: var(--cherry);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
