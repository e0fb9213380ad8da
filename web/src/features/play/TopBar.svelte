<script lang="ts">
  import VenetianMask from "@lucide/svelte/icons/venetian-mask";
  import { offline as offlineText, rules, table as t } from "../../locales";
  import type { RoomState } from "../../protocol";
  import Icon from "../../ui/Icon.svelte";
  import ChatButton from "../chat/ChatButton.svelte";

  interface Props {
    room: RoomState;
    title: string;
    paused: boolean;
    /** Whether to mark the game as one that earns no XP for want of a server. */
    offline: boolean;
    onmenu: () => void;
    onrules: () => void;
  }

  let { room, title, paused, offline, onmenu, onrules }: Props = $props();
</script>

<div class="end">
  <button class="button quiet icon" aria-label={t("menu")} title={t("menu")} onclick={onmenu}>
    <Icon name="menu" size={24} />
  </button>
  {#if paused}<span class="mark" role="img" aria-label={t("paused")} title={t("paused")}>
      <Icon name="pause" />
    </span>{/if}
  {#if room.rules.cheating}
    {const label = $derived(rules("brief.cheating.true"))}
    <span class="mark" role="img" aria-label={label} title={label}><VenetianMask size={20} /></span>
  {/if}
  {#if offline}
    <span class="mark" role="img" aria-label={offlineText("noXp")} title={offlineText("noXp")}>
      <Icon name="away" size={18} />
    </span>
  {/if}
  {#if room.bot_failed}<p class="fault" role="alert">{t("botFailed")}</p>{/if}
</div>
{#if !room.bot_failed}<p class="between">{title}</p>{/if}
<div class="end right">
  {#if room.watchers > 0}
    {const label = $derived(t("watchers", { count: room.watchers }))}
    <span class="mark" role="img" aria-label={label} title={label}><Icon name="watch" size={16} />{room.watchers}</span>
  {/if}
  <ChatButton {room} quiet />
  <button class="button quiet icon" aria-label={t("rules")} title={t("rules")} onclick={onrules}>
    <Icon name="rules" size={22} />
  </button>
</div>

<style>
  .end {
    display: flex;
    flex: 1 0;
    align-items: center;
  }

  /* The lobby's button lies over the title. */
  :global(body:has(.lobby-call)) .between {
    visibility: hidden;
  }

  .right {
    justify-content: end;
  }

  .mark {
    display: flex;
    align-items: center;
    gap: 3px;
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  p {
    color: var(--text-soft);
    font: 700 var(--text-s) var(--font-display);
    line-height: 1.15;
    text-align: center;
  }

  .fault {
    width: max-content;
    max-width: 14em;
    color: var(--text-danger);
    text-align: start;
  }
</style>
