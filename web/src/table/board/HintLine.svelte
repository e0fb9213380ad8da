<!-- @component One line that says why a card was refused, or else what the game is waiting for. -->
<script lang="ts">
  import type { Move } from "../../game/moves";
  import { isMyTurn, type Player } from "../../game/states";
  import type { Controls } from "../input/controls.svelte";
  import { cheatText, choiceText, hintText, statusText } from "../text";

  interface Props {
    controls: Controls;
    players: Player[];
    hint: Move | null;
    note?: string;
    coaching?: boolean;
  }

  let { controls, players, hint, note, coaching }: Props = $props();

  const LONG_TEXT = 120;
  const SMALLEST_FONT = 10;

  const text = $derived.by(() => {
    if (controls.warning) return controls.warning.text;
    if (controls.unconfirmed) return cheatText(controls.unconfirmed);
    if (note) return note;
    if (controls.selected.length > 0) return choiceText(controls.selected, controls.uses, controls.moves);
    if (hint) return hintText(hint);
    // Until the server answers, nobody knows yet what the game waits for.
    return controls.waiting ? "" : statusText(controls.game, players, controls.moves);
  });

  /** A coach's note can be several sentences long, and none of it may be cut off. */
  function shrinkToFit(line: HTMLElement) {
    void text;
    const resized = new ResizeObserver(() => {
      line.style.fontSize = "";
      let size = parseFloat(getComputedStyle(line).fontSize);
      while (line.scrollHeight > line.clientHeight && size > SMALLEST_FONT) line.style.fontSize = `${--size}px`;
    });
    resized.observe(line);
    return () => resized.disconnect();
  }
</script>

<p
  role="status"
  class={{
    coaching,
    warning: controls.warning,
    mine: isMyTurn(controls.game) || controls.unconfirmed,
    long: text.length > LONG_TEXT,
  }}
  {@attach coaching && shrinkToFit}
>
  <!-- A sentence that ends in a shortened name needs no full stop after the ellipsis. -->
  <span>{text.replace("….", "…")}</span>
</p>

<style>
  p {
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    min-height: 40px;
    max-height: 100%;
    padding: 0 var(--space-2);
    overflow: hidden;
    border-radius: var(--radius);
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }

  .mine {
    color: var(--brass-lit);
    font-weight: 500;
  }

  .warning,
  .coaching {
    background: var(--paper);
    box-shadow: var(--shadow-low);
    color: var(--ink);
    font-weight: 400;
  }

  .warning {
    color: #8c1d22;
    font-size: 0.8125rem;
    line-height: 1.1;
  }

  .coaching {
    height: calc(100% - var(--space-2));
    margin-right: var(--space-2);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .long {
    padding-inline: var(--space-1);
    font-size: var(--text-xs);
    line-height: 1.1;
  }

  @media (width >= 700px) and (height >= 560px) {
    p,
    .warning,
    .coaching {
      font-size: var(--text-m);
    }

    .long {
      font-size: var(--text-s);
    }
  }
</style>
