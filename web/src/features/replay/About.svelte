<!-- @component A replay's link, record, deal and keys. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import LocalOnly from "../../app/LocalOnly.svelte";
  import type { Player } from "../../game/states";
  import { dateText } from "../../i18n/format";
  import { copyField } from "../../lib/clipboard";
  import { replay as t, rooms } from "../../locales";
  import type { Replay } from "../../protocol";
  import FalseMoves from "../../table/FalseMoves.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import FairDeal from "../fairness/FairDeal.svelte";
  import { summary } from "../setup/text";
  import type { Playback } from "./playback.svelte";
  import SeatPicker from "./SeatPicker.svelte";

  interface Props {
    replay: Replay;
    playback: Playback;
    names: string[];
    players: Player[];
    onclose: () => void;
  }

  let { replay, playback, names, players, onclose }: Props = $props();

  const KEYS = { "← →": "move", "↑ ↓": "bout" } as const;

  let field = $state<HTMLInputElement>();
  let copied = $state(false);

  const id = $derived(replay.opening.id);
  const link = $derived(`${replay.url}?move=${playback.played}&seat=${playback.seat}`);
  const file = $derived(`data:application/toml;charset=utf-8,${encodeURIComponent(replay.record)}`);
  const rules = $derived(
    summary({ preset: replay.preset, options: replay.options, seats: names.length, private: true }),
  );
</script>

<Dialog title={t("about")} {onclose}>
  <div class="stack">
    <p class="soft">
      {rules}{#if replay.finished_at}<br />{dateText(replay.finished_at)}{/if}
    </p>
    <SeatPicker label={t("seenBy")} {names} bind:seat={playback.seat} />
    {#if playback.falseMoves.length > 0}
      <FalseMoves moves={playback.falseMoves} {players} onchoose={({ number }) => (playback.seek(number), onclose())} />
    {/if}
    {#if replay.url}
      <div class="link">
        <input readonly value={link} aria-label={t("link")} bind:this={field} onclick={() => field?.select()} />
        <button class="button primary" onclick={async () => (copied = field ? await copyField(field) : false)}>
          <Icon name={copied ? "check" : "copy"} size={18} />{rooms(copied ? "invite.copied" : "invite.copy")}
        </button>
      </div>
      {#if replay.local_only}<LocalOnly text={t("link.localOnly")} />{/if}
    {/if}
    <a class="button" href={file} download="{id || 'game'}.durak"><Download size={20} />{t("download")}</a>
    {#if replay.deal}<FairDeal deal={replay.deal} game={id} />{/if}
    <dl class="small soft">
      {#each Object.entries(KEYS) as [keys, action] (action)}
        <dt><kbd>{keys}</kbd></dt>
        <dd>{t(`keys.${action}`)}</dd>
      {/each}
      <dt><kbd>{t("keys.homeEnd")}</kbd></dt>
      <dd>{t("keys.ends")}</dd>
      <dt><kbd>{t("keys.space")}</kbd></dt>
      <dd>{t("autoplay")}</dd>
    </dl>
  </div>
</Dialog>

<style>
  .link {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
  }

  kbd {
    color: var(--text-accent);
    font: inherit;
  }

  @media (hover: none) {
    dl {
      display: none;
    }
  }
</style>
