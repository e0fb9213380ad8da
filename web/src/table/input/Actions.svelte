<!-- @component The buttons that play. Each stays focusable while it has nothing to do. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Kind, Move } from "../../game/moves";
  import { table as t } from "../../locales";
  import Icon from "../../ui/Icon.svelte";
  import type { Controls } from "./controls.svelte";
  import { SHORTCUTS } from "./keys";

  interface Props {
    controls: Controls;
    transfers: boolean;
    hint: Move | null;
    ondone?: (on: boolean) => void;
  }

  let { controls, transfers, hint, ondone }: Props = $props();

  /** The others are rare, and have their buttons on the table. */
  type Action = Exclude<Kind, "show" | "swap" | "catch">;

  const TOO_SOON_MS = 400;

  const game = $derived(controls.game);
  const defending = $derived(game.seat === game.defender);
  // Pass lasts until the next cover. Where nobody else throws in, or after a take, that is the whole bout anyway.
  const mayBeDone = $derived(
    ondone !== undefined &&
      game.turn !== null &&
      !game.last_look &&
      game.table.length > 0 &&
      game.hand.length > 0 &&
      game.throwers.some((seat) => seat === game.seat) &&
      (game.done || (game.throwers.length > 1 && !game.taking && game.table.length < game.limit)),
  );
  const kinds = $derived<(Action | "done" | null)[]>(
    defending ? ["take", transfers ? "transfer" : null, "cover"] : [mayBeDone ? "done" : null, "pass", "attack"],
  );

  /** A button lights up when it is the natural next step: it plays the picked cards, or nothing else is left. */
  const isNext = (move: Move | undefined) => move && (move.cards.length > 0 || controls.moves.length === 1);

  /** Russian players have their own words for a throw-in, and for a pass that leaves the cards beaten. */
  function wordFor(kind: Action | "done") {
    if (kind === "attack" && game.table.length > 0) return "throwIn";
    return kind === "pass" && !game.taking ? "beaten" : kind;
  }

  // A transfer changes the buttons at once, so a press just after it was meant for the old one, not for Take.
  let before = untrack(() => game);
  let turnedAt = -Infinity;
  $effect(() => {
    if (before.id === game.id && before.bout === game.bout && before.defender !== game.defender)
      turnedAt = performance.now();
    before = game;
  });

  function press(kind: Action | "done", click: MouseEvent) {
    if (kind === "take" && click.timeStamp - turnedAt < TOO_SOON_MS) return;
    if (kind === "done") ondone?.(!game.done);
    else controls.press(kind);
  }

  function passFocusToNext(button: HTMLElement) {
    if (button === document.activeElement) (button.nextElementSibling as HTMLElement).focus();
  }
</script>

<div class="actions" role="group" aria-label={t("actions")}>
  {#each kinds as kind, slot (slot)}
    {const done = $derived(kind === "done")}
    {const action = $derived(kind === "done" ? null : kind)}
    {const move = $derived(action ? controls.moveFor(action) : undefined)}
    <!-- Keyed by position, so that a button keeps the focus when the player turns from attacker to defender. -->
    <button
      class={["button", { primary: isNext(move), hinted: move && hint?.kind === kind, done, unused: !kind }]}
      aria-disabled={!done && !move}
      aria-pressed={done ? game.done : undefined}
      aria-keyshortcuts={action && SHORTCUTS[action]}
      onclick={(click) => kind && press(kind, click)}
      {@attach !kind && passFocusToNext}
    >
      {#if done && game.done}<Icon name="check" size={16} />{/if}
      {#if kind}{t(`action.${wordFor(kind)}`)}{/if}
    </button>
  {/each}
</div>

<style>
  .actions {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
    width: min(100%, 560px);
  }

  .button {
    gap: var(--space-1);
    height: 50px;
    padding: 0 var(--space-1);
    font-weight: 600;
  }

  .button:not(.primary, .done, [aria-disabled="true"]) {
    border-color: var(--line-strong);
    background: var(--paper-shade);
    color: var(--ink);
  }

  .button.done {
    border-color: var(--line-strong);
    padding-inline: var(--space-2);
    font-size: var(--text-s);
    font-weight: 500;
    background: var(--wood);
    color: var(--text);
  }

  .button.done[aria-pressed="true"] {
    border-color: var(--brass);
    color: var(--brass-lit);
  }

  .button.hinted {
    box-shadow: var(--glow-hint);
  }

  .unused {
    display: none;
  }

  .unused + :last-child {
    grid-column: span 2;
  }

  @media (width < 360px) {
    .button {
      font-size: var(--text-s);
    }

    .button.done {
      padding-inline: 2px;
      font-size: var(--text-xs);
    }
  }

  @media (orientation: landscape) and (height < 560px) {
    .actions {
      flex: 1;
      grid-auto-flow: row;
      grid-auto-rows: minmax(var(--control), 1fr);
      gap: var(--space-1);
    }

    .button {
      height: auto;
    }

    .unused + :last-child {
      grid-area: span 2 / auto;
    }
  }
</style>
