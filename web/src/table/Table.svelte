<!--
  @component
  A game as it lies on the table, filling the screen. It knows no socket: it shows `game`, makes the cards fly
  whenever that changes, and hands the player's moves to `onmove`.
-->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import { fetchCourts } from "../cards/deck";
  import { t } from "../locales/table";
  import type { GameState } from "../protocol";
  import Actions from "./Actions.svelte";
  import Air from "./Air.svelte";
  import Announcer from "./Announcer.svelte";
  import Bout from "./Bout.svelte";
  import type { Speech } from "./chatter.svelte";
  import { Controls, type Send } from "./controls.svelte";
  import Discards from "./Discards.svelte";
  import { ignoreDoubleTaps } from "./doubleTap";
  import { Drag } from "./drag.svelte";
  import { isCalledOn } from "./feedback";
  import { deal, flights } from "./flights";
  import Hand from "./Hand.svelte";
  import HintLine from "./HintLine.svelte";
  import { onShortcut } from "./keys";
  import { Motion } from "./motion.svelte";
  import { parse } from "./moves";
  import Portrait from "./Portrait.svelte";
  import type { Player } from "./scene";
  import Seat from "./Seat.svelte";
  import Seats from "./Seats.svelte";
  import Talon from "./Talon.svelte";
  import "./table.css";

  interface Props {
    /** `game.seat` sits at the bottom. For a spectator, seat 0 does. */
    game: GameState;
    players: Player[];
    /** Every seat's cards, to show them all face up. */
    hands?: string[][];
    /** Without it, the cards can only be looked at. */
    onmove?: Send;
    ondone?: (on: boolean) => void;
    /** Whether the rules allow transfers, and so need that button. */
    transfers?: boolean;
    /** Takes the place of what the hint line would say. */
    note?: string;
    /** Sets the hint line as a teacher's speech, with room for a few sentences. */
    coaching?: boolean;
    speech?: Speech;
    /** `performance.now()` when `game.clock` was read. */
    clockReadAt?: number;
    /** The top bar. On wide screens it is laid over the seats, so keep each end within two buttons. */
    header?: Snippet;
    /** One button at the end of the hint line. */
    aside?: Snippet;
    /** Takes the place of the buttons that play. */
    footer?: Snippet;
  }

  let { game: confirmed, players, hands, onmove, ondone, transfers = false, ...extras }: Props = $props();

  const controls = new Controls(
    () => confirmed,
    async (move) => (await onmove?.(move)) ?? null,
  );
  const drag = new Drag(controls);
  const motion = new Motion();

  const game = $derived(controls.game);
  const bottom = $derived(game.seat ?? 0);
  const ownCards = $derived(game.seat === null ? hands?.[bottom] : confirmed.hand);
  const hint = $derived(game.hint ? parse(game.hint) : null);
  const company = $derived({ game: confirmed, players, speech: extras.speech, clockReadAt: extras.clockReadAt ?? 0 });

  let root = $state<HTMLElement>();
  let shown: GameState | null = null;

  $effect.pre(() => {
    const [table, next] = [root, game, drag.cards];
    if (!table) return;
    untrack(() => {
      const opening = next.last_moves.length === 0 ? deal(next) : [];
      void tick().then(motion.prepare(table, shown ? flights(shown, next) : opening, shown?.id !== next.id));
      if (shown && shown.bout !== next.bout) controls.select([]);
      else if (shown?.last_moves.at(-1)?.number !== next.last_moves.at(-1)?.number) controls.forgetObjection();
      shown = next;
    });
  });

  $effect(fetchCourts);
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys belong to the buttons inside) -->
<main
  class={["card-table", { coaching: extras.coaching }]}
  bind:this={root}
  onkeydown={(event) => onmove && onShortcut(event, controls)}
  {@attach onmove && ignoreDoubleTaps}
>
  <h1 class="visually-hidden">{t("table")}</h1>
  <header class="top-bar">{@render extras.header?.()}</header>

  <Seats {company} {bottom} {hands} />

  <div class="middle" data-spot="table">
    <div class="middle-grid">
      <Talon game={confirmed} />
      <Bout {controls} {drag} {hint} />
      <Discards game={confirmed} {players} />
    </div>
  </div>

  <div class="hint-row">
    {#if ownCards}<Portrait {company} seat={bottom} own />{/if}
    <HintLine {controls} {players} {hint} note={extras.note} coaching={extras.coaching} />
    {@render extras.aside?.()}
  </div>

  <div class={["hand-area", { called: onmove && isCalledOn(confirmed) }]}>
    {#if ownCards}
      <Hand cards={ownCards} {controls} {drag} {hint} live={Boolean(onmove)} />
    {:else}
      <Seat {company} seat={bottom} />
    {/if}
  </div>

  <div class="rail">
    {#if extras.footer}
      {@render extras.footer()}
    {:else if onmove}
      <Actions {controls} {transfers} {hint} {ondone} />
    {/if}
  </div>

  <Air {motion} {drag} />
  <Announcer game={confirmed} {players} speech={extras.speech} />
</main>
