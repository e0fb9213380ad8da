<!-- @component Says that offline play could not store something. It shows nothing otherwise. -->
<script lang="ts">
  import { offline as t } from "../locales";
  import { hasUnsaved } from "../offline/kept";
  import Banner from "./Banner.svelte";
</script>

<div role="status">
  {#if hasUnsaved()}<Banner>{t("unsaved")}</Banner>{/if}
</div>
