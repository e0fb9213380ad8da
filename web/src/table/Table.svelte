<!--
  @component
  A game on a card table that fills the screen. It knows no socket: it shows `game`, makes the cards fly
  whenever that changes, and hands the player's moves to `onmove`.
-->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { fetchCourts } from "../cards/deck";
  import { parse } from "../game/moves";
  import type { BoardState, Player } from "../game/states";
  import { table as t } from "../locales";
  import Announcer from "./Announcer.svelte";
  import Bout from "./board/Bout.svelte";
  import CatchNotice from "./board/CatchNotice.svelte";
  import Confirmation from "./board/Confirmation.svelte";
  import Discards from "./board/Discards.svelte";
  import FlyingCards from "./board/FlyingCards.svelte";
  import Hand from "./board/Hand.svelte";
  import HintLine from "./board/HintLine.svelte";
  import Talon from "./board/Talon.svelte";
  import { needsMyMove } from "./feedback";
  import Actions from "./input/Actions.svelte";
  import { Controls, type Send } from "./input/controls.svelte";
  import { Drag } from "./input/drag.svelte";
  import { focusHand, onShortcut } from "./input/keys";
  import { deal, flights } from "./motion/flights";
  import { Motion } from "./motion/motion.svelte";
  import type { SeatEmotes } from "./seats/emotes";
  import OwnClock from "./seats/OwnClock.svelte";
  import Portrait from "./seats/Portrait.svelte";
  import Seat from "./seats/Seat.svelte";
  import Seats from "./seats/Seats.svelte";
  import "./table.css";

  interface Props {
    /** `game.seat` sits at the bottom. For a spectator, seat 0 does. */
    game: BoardState;
    players: Player[];
    /** Every seat's cards, to show them all face up. */
    hands?: string[][];
    /** Without it, the cards can only be looked at. */
    onmove?: Send;
    ondone?: (on: boolean) => void;
    /** For a tap on another player. */
    onseat?: (seat: number) => void;
    /** Whether the rules allow transfers, and so need that button. */
    transfers?: boolean;
    /** Takes the place of what the hint line would say. */
    note?: string;
    /** Sets the hint line as a teacher's speech, with room for a few sentences. */
    coaching?: boolean;
    emotes?: SeatEmotes;
    /** `performance.now()` when `game.clock` was read. */
    clockReadAt?: number;
    /** The top bar. On wide screens it is laid over the seats, so keep each end within two buttons. */
    header?: Snippet;
    /** One button at the end of the hint line. */
    aside?: Snippet;
    /** Takes the place of the buttons that play. */
    footer?: Snippet;
  }

  let { game: confirmed, players, hands, onmove, ondone, onseat, transfers = false, ...extras }: Props = $props();

  const controls = new Controls(
    () => confirmed,
    async (move, honest) => (await onmove?.(move, honest)) ?? null,
  );
  const drag = new Drag(controls);
  const motion = new Motion();

  const game = $derived(controls.game);
  const bottom = $derived(game.seat ?? 0);
  const ownCards = $derived(game.seat === null ? hands?.[bottom] : confirmed.hand);
  const hint = $derived(game.hint ? parse(game.hint) : null);
  const context = $derived({
    game: confirmed,
    players,
    onseat,
    emotes: extras.emotes,
    clockReadAt: extras.clockReadAt ?? 0,
  });

  let root = $state<HTMLElement>();
  let shown: BoardState | null = null;

  $effect.pre(() => {
    const [table, next] = [root, game, drag.cards];
    if (!table) return;
    untrack(() => {
      const opening = next.last_moves.length === 0 ? deal(next) : [];
      void tick().then(motion.prepare(table, shown ? flights(shown, next) : opening, shown?.id !== next.id));
      if (shown && shown.bout !== next.bout) {
        controls.select([]);
        drag.cancel();
      } else if (shown?.last_moves.at(-1)?.number !== next.last_moves.at(-1)?.number) controls.noteNewPosition();
      shown = next;
    });
  });

  // A move can remove the focused button. The hand then gets the focus, so that the keys go on working.
  $effect.pre(() => {
    const table = root;
    if (!onmove || !game || !table?.contains(document.activeElement)) return;
    void tick().then(() => document.activeElement === document.body && focusHand(table));
  });

  $effect(fetchCourts);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys belong to the buttons inside) -->
<main
  class={["card-table", { coaching: extras.coaching, replaying: ownCards && !onmove }]}
  tabindex="-1"
  bind:this={root}
  onpointerdown={(press) => drag.taps.notePress(press)}
  onkeydown={(event) => onmove && onShortcut(event, controls)}
>
  <h1 class="visually-hidden">{t("table")}</h1>
  <header class="top-bar">{@render extras.header?.()}</header>

  <Seats {context} {bottom} {hands} />

  <div class="middle" data-spot="table">
    <div class="middle-grid">
      <Talon {controls} {drag} {hint} />
      <Bout {controls} {drag} {hint} />
      <Discards game={confirmed} {players} />
    </div>
    <CatchNotice game={confirmed} {players} />
  </div>

  <div class="hint-row">
    {#if ownCards}<Portrait {context} seat={bottom} own />{/if}
    <HintLine {controls} {players} {hint} note={extras.note} coaching={extras.coaching} />
    {#if controls.unconfirmed}<Confirmation {controls} />{:else}{@render extras.aside?.()}{/if}
  </div>

  <div class={["hand-area", { called: onmove && needsMyMove(confirmed) }]}>
    {#if ownCards}
      <Hand cards={ownCards} {controls} {drag} {hint} live={Boolean(onmove)} />
    {:else}
      <Seat {context} seat={bottom} />
    {/if}
  </div>

  <div class="rail">
    {#if extras.footer}
      {@render extras.footer()}
    {:else if onmove}
      <Actions {controls} {transfers} {hint} {ondone} />
    {/if}
  </div>

  {#if confirmed.clock && needsMyMove(confirmed)}<OwnClock clock={confirmed.clock} readAt={context.clockReadAt} />{/if}

  <FlyingCards {motion} {drag} />
  <Announcer game={confirmed} {players} emotes={extras.emotes} />
</main>
