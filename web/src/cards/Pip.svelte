<!-- @component A suit's sign, as tall as the text around it. It needs a light ground. -->
<script lang="ts">
  import type { Suit } from "../game/cards";
  import { colourOf } from "./deck";
  import { PIP } from "./pips";

  let { suit }: { suit: string } = $props();
</script>

<svg viewBox="-11 -11 22 22" width="1em" height="1em" aria-hidden="true" style:fill={colourOf(suit as Suit)}>
  <path d={PIP[suit as Suit]} />
</svg>
