<script lang="ts">
  import type { Snippet } from "svelte";
  import Lazy from "../../app/Lazy.svelte";
  import { offline as offlineText, table as t } from "../../locales";
  import type { GameState, RoomState } from "../../protocol";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import ReportButton from "../players/ReportButton.svelte";
  import Standings from "./result/Standings.svelte";

  interface Props {
    room: RoomState;
    offline?: boolean;
    game: GameState;
    onchoose: (dialog: "settings" | "rules") => void;
    onleave: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { room, offline = false, game, onchoose, onleave, onclose, children }: Props = $props();

  function leave() {
    onclose();
    onleave();
  }
</script>

<Dialog title={offline ? offlineText("table") : t("menu.title", { code: room.code })} {onclose}>
  <div class="stack">
    <div class="pair">
      <button class="button" onclick={() => onchoose("settings")}><Icon name="settings" />{t("settings")}</button>
      <button class="button" onclick={() => onchoose("rules")}><Icon name="rules" />{t("rules")}</button>
    </div>
    {@render children()}
    <button class="button" onclick={leave}><Icon name="leave" />{t("leave")}</button>
    <Standings {room} />
    {#if !offline}
      <Lazy load={() => import("../people/Opponents.svelte")} props={{ room }} />
      {#if game.commitment}<Lazy load={() => import("../fairness/Commitment.svelte")} props={{ room, game }} />{/if}
      <ReportButton people={room.seats} room={room.code} />
    {/if}
  </div>
</Dialog>

<style>
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
  }
</style>
