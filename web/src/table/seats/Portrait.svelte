<!-- @component A player's face, with all that can be told of them at a glance. -->
<script lang="ts">
  import { cardName, cardText } from "../../cards/deck";
  import { epaulettesOf } from "../../game/epaulettes";
  import { table as t } from "../../locales";
  import { nameOf } from "../../locales/names";
  import Avatar from "../../ui/Avatar.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Clock from "./Clock.svelte";
  import { absenceOf, recentShowOrSwap, roleOf, statusOf, type SeatContext } from "./context";
  import Epaulettes from "./Epaulettes.svelte";
  import Emote from "./Emote.svelte";
  import Mask from "./Mask.svelte";

  let { context, seat, own = false }: { context: SeatContext; seat: number; own?: boolean } = $props();

  const game = $derived(context.game);
  const player = $derived(context.players[seat]);
  const role = $derived(roleOf(game, seat));
  const status = $derived(statusOf(game, seat));
  const recent = $derived(recentShowOrSwap(game, seat));
  const epaulettes = $derived(epaulettesOf(game, seat));
  const absence = $derived(absenceOf(player));
  const toMove = $derived(game.turn === seat);
  const emote = $derived(context.emotes?.[seat]);
</script>

<div class={["portrait", { toMove, own, faded: status === "out" }]} data-anchor={seat}>
  {#if own}<span class="visually-hidden">{nameOf(player)}</span>{/if}
  <span class="face"><Avatar name={nameOf(player)} bot={Boolean(player?.bot)} face={player?.face} /></span>
  <Epaulettes count={epaulettes} />
  {#if absence}
    <span class="absence" role="img" aria-label={t(`seat.${absence}`)} title={t(`seat.${absence}`)}>
      <Icon name={absence === "away" ? "leave" : "bot"} />
    </span>
  {/if}
  {#if game.caught?.includes(seat)}<Mask />{/if}
  {#if toMove && game.clock && seat !== game.seat}
    <Clock clock={game.clock} readAt={context.clockReadAt} />
  {/if}
  {#if role}
    <span class={["role", role]} role="img" aria-label={t(`seat.${role}`)} title={t(`seat.${role}`)}>
      <Icon name={role === "defender" ? "defend" : "attack"} />
    </span>
  {/if}
  {#if game.dealer === seat}
    <span class="dealer" role="img" aria-label={t("seat.dealer")} title={t("seat.dealer")}><Icon name="deal" /></span>
  {/if}
  {#if status}
    <span class={["status", status, { raised: epaulettes > 0 }]}>{t(`seat.${status}`)}</span>
  {:else if recent?.kind === "show"}
    {const card = $derived(recent.cards[0] ?? "")}
    <span class="status trump" role="img" aria-label={t("seat.showed", { card: cardName(card) })}>
      <Icon name="watch" size={12} />{cardText(card)}
    </span>
  {:else if recent}
    <span class="status trump">{t("seat.swapped")}</span>
  {:else if absence}
    <span class="status" aria-hidden="true">{t(`seat.${absence}.short`)}</span>
  {/if}
  {#if toMove}<span class="visually-hidden">{t("seat.waited")}</span>{/if}
  {#if emote}
    {#key emote}<span class="speech"><Emote {emote} size={36} /></span>{/key}
  {/if}
</div>

<style>
  .portrait {
    position: relative;
    flex: none;
    border-radius: 50%;
    background: var(--felt-deep);
    box-shadow:
      0 0 0 2px var(--felt-deep),
      var(--shadow-low);
  }

  .own {
    margin-left: 12px;
  }

  .toMove {
    box-shadow:
      0 0 0 3px var(--brass),
      0 0 16px 4px rgb(255 223 148 / 55%);
  }

  .face {
    display: block;
  }

  .faded .face {
    filter: grayscale(1);
  }

  .absence {
    position: absolute;
    inset: 0;
    display: grid;
    justify-content: center;
    padding-top: 12%;
    border-radius: 50%;
    background: #39423d;
  }

  .absence :global(svg) {
    width: calc(var(--avatar-size) * 0.48);
    height: calc(var(--avatar-size) * 0.48);
  }

  .role {
    position: absolute;
    top: 50%;
    right: calc(100% - 6px);
    display: grid;
    place-items: center;
    width: max(21px, var(--avatar-size) * 0.5);
    aspect-ratio: 1;
    border-radius: 50%;
    color: var(--ink);
    translate: 0 -50%;
  }

  .dealer {
    position: absolute;
    top: -5px;
    left: -3px;
    display: grid;
    place-items: center;
    width: max(17px, var(--avatar-size) * 0.36);
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--paper);
    box-shadow: 0 0 0 1.5px var(--felt-deep);
    color: var(--ink);
  }

  .dealer :global(svg),
  .role :global(svg) {
    width: 70%;
    height: 70%;
    stroke-width: 2.4;
  }

  .attacker {
    background: var(--attack);
    box-shadow: 0 0 0 1.5px var(--felt-deep);
  }

  /* In a disc, a shield this small would read as a dot. */
  .defender {
    color: #123a63;
  }

  .defender :global(svg) {
    position: absolute;
    width: 140%;
    height: 140%;
    fill: var(--defend);
    stroke-width: 1.4;
  }

  .status,
  .speech {
    position: absolute;
    left: 50%;
    z-index: 1;
    background: var(--paper);
    box-shadow: var(--shadow-low);
    color: var(--ink);
    font-weight: 600;
    translate: -50%;
    animation: pop 180ms var(--ease);
  }

  .status {
    bottom: -4px;
    padding: 0 6px;
    border-radius: var(--radius-round);
    font-size: max(11px, var(--avatar-size) * 0.23);
    line-height: 1.35;
    white-space: nowrap;
  }

  .raised {
    bottom: calc(100% - 8px);
  }

  .takes,
  .durak {
    background: var(--cherry);
    color: var(--text);
  }

  .trump {
    display: flex;
    align-items: center;
    gap: 2px;
    background: var(--brass-lit);
  }

  .out {
    background: var(--text-good);
  }

  .speech {
    top: calc(100% + 8px);
    z-index: 3;
    width: max-content;
    max-width: 76px;
    padding: var(--space-1) 6px;
    border-radius: var(--radius);
    font-size: var(--text-xs);
    line-height: 1.15;
    text-align: center;
    pointer-events: none;
  }

  .speech::before {
    content: "";
    position: absolute;
    top: -4px;
    left: calc(50% - 5px);
    z-index: -1;
    width: 10px;
    height: 10px;
    background: inherit;
    rotate: 45deg;
  }

  .own .speech {
    top: auto;
    bottom: calc(100% + 10px);
  }

  .own .speech::before {
    top: calc(100% - 6px);
  }

  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
</style>
