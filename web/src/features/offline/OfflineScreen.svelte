<!-- @component Storing the game on this device, and the games that were played here. -->
<script lang="ts">
  import Download from "../../app/Download.svelte";
  import Problem from "../../app/Problem.svelte";
  import Screen from "../../app/Screen.svelte";
  import { offline as t } from "../../locales";
  import { STATIC_SITE } from "../../net/site";
  import { CAN_INSTALL, copy, DOWNLOAD_MEGABYTES, STANDALONE } from "../../offline/install.svelte";
  import { hasUnsaved } from "../../offline/kept";
  import { playsOffline } from "../../offline/mode.svelte";
  import Icon from "../../ui/Icon.svelte";
  import FinishedGames from "./FinishedGames.svelte";
  import SavedTables from "./SavedTables.svelte";
</script>

<Screen title={t(CAN_INSTALL || !STATIC_SITE ? "title" : "finished")}>
  {#if CAN_INSTALL}
    <div class="panel stack">
      <p>{t("about")}</p>
      {#if !STATIC_SITE}<p class="small soft">{t("noXp")} {t("levels")}</p>{/if}
      <div role="status">
        {#if copy.registration}<p class="row"><Icon name="check" /><b>{t("ready")}</b></p>{/if}
      </div>
      {#if copy.progress !== null}
        <Download />
      {:else if !copy.registration}
        <Problem code={copy.failed ? "download_failed" : null} />
        <button type="button" class="button primary" onclick={() => copy.download()}>
          {t("download", { megabytes: DOWNLOAD_MEGABYTES })}
        </button>
      {:else if !STANDALONE && !playsOffline()}
        <button type="button" class="button quiet small" onclick={() => copy.remove()}>{t("remove")}</button>
      {/if}
    </div>
  {:else if !STATIC_SITE}
    <p class="panel">{t("insecure")}</p>
  {/if}
  {#if hasUnsaved()}<p class="panel error" role="alert">{t("unsaved.remedy")}</p>{/if}
  <SavedTables />
  <FinishedGames />
  {#if CAN_INSTALL || STATIC_SITE}<p class="small soft">{t("lasting")}</p>{/if}
</Screen>

<style>
  [role="status"]:empty {
    display: contents;
  }
</style>
