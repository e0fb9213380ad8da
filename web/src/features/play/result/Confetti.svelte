<!-- @component Suits that rain once over the dialog of someone who has won. -->
<script lang="ts">
  import { PIP } from "../../../cards/pips";

  const SHAPES = Object.values(PIP);
  const COLOURS = ["var(--brass)", "var(--paper)", "var(--attack)"];
  const PIECES = 24;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, index (index)}
    <svg
      viewBox="-11 -11 22 22"
      style:left="{(100 * index) / PIECES}%"
      style:fill={COLOURS[index % COLOURS.length]}
      style:--turn="{Math.random() * 720 - 360}deg"
      style:animation-delay="{Math.random() * 900}ms"
      style:animation-duration="{1300 + Math.random() * 900}ms"
    >
      <path d={SHAPES[index % SHAPES.length]} />
    </svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    overflow: hidden;
    pointer-events: none;
  }

  svg {
    position: absolute;
    bottom: 100%;
    width: 18px;
    animation-name: fall;
    animation-timing-function: cubic-bezier(0.4, 0.2, 0.8, 0.8);
  }

  @keyframes fall {
    to {
      transform: translateY(100dvh) rotate(var(--turn));
    }
  }
</style>
