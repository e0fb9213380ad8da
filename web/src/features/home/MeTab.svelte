<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { hrefOf } from "../../app/router.svelte";
  import { TELEGRAM_BOT } from "../../lib/miniApp";
  import { account, offline, shell as t } from "../../locales";
  import { STATIC_SITE } from "../../net/site";
  import { CAN_INSTALL } from "../../offline/install.svelte";
  import { playsOffline } from "../../offline/mode.svelte";
  import Settings from "../../settings/Settings.svelte";
  import Icon from "../../ui/Icon.svelte";
  import NotificationSettings from "../notifications/NotificationSettings.svelte";
  import ShowOnline from "../people/ShowOnline.svelte";
  import { identity } from "../players/identity.svelte";
  import TabPage from "./TabPage.svelte";

  let setting = $state(false);

  const player = $derived(playsOffline() ? undefined : identity.session?.id);
</script>

<TabPage title={t("tab.me")}>
  <div class="menu">
    {#if player}<a class="button" href="/players/{player}"><Icon name="person" />{t("home.profile")}</a>{/if}
    {#if player && identity.isStaff}<a class="button" href="/staff"><Icon name="defend" />{account("moderate")}</a>{/if}
    <button type="button" class="button" onclick={() => (setting = true)}>
      <Icon name="settings" />{t("settings")}
    </button>
    {#if CAN_INSTALL || STATIC_SITE}
      <a class="button" href={hrefOf("/offline")}><Icon name="away" />{offline(CAN_INSTALL ? "title" : "finished")}</a>
    {/if}
  </div>
  {#if !playsOffline()}
    <NotificationSettings />
    <ShowOnline />
  {/if}
  {#if TELEGRAM_BOT !== undefined && !playsOffline()}
    <Lazy load={() => import("../telegram/TelegramSettings.svelte")} props={{}} />
  {/if}
</TabPage>

{#if setting}<Settings onclose={() => (setting = false)} />{/if}
