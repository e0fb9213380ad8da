<!-- @component What home says of offline play: that it is on, its download, and the latest saved table. -->
<script lang="ts">
  import Download from "../../app/Download.svelte";
  import Problem from "../../app/Problem.svelte";
  import { offline as t } from "../../locales";
  import { STATIC_SITE } from "../../net/site";
  import { startPython } from "../../offline/calls";
  import { copy } from "../../offline/install.svelte";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import SavedTables from "./SavedTables.svelte";

  // Python takes a second or two to start, which can pass while the player chooses.
  $effect(() => {
    if (playsOffline() && copy.registration) startPython();
  });
</script>

{#if playsOffline() && !STATIC_SITE}
  <p class="row small soft" role="status"><Icon name="away" size={18} />{t("now")}</p>
{/if}
<Download />
<Problem code={copy.failed && !STATIC_SITE ? "download_failed" : null} />
<SavedTables latest />

<style>
  p {
    justify-content: center;
  }
</style>
