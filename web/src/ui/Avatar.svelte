<!-- @component A round portrait: Elektronik, a person's chosen face, or their initial, on a colour that follows the name. -->
<script lang="ts">
  import { hasBotTag } from "../lib/namesakes";
  import { botNames, nameOf } from "../locales/names";
  import elektronik from "./elektronik.svg";
  import Icon from "./Icon.svelte";

  interface Props {
    name: string;
    bot?: boolean;
    face?: string | null;
    /** In pixels. Without it, `--avatar-size` decides. */
    size?: number;
  }

  const FACES = import.meta.glob<string>("./faces/*.svg", { eager: true, import: "default" });
  const COLOURS = ["#f2c879", "#f4a988", "#a9d6a0", "#9ccbee", "#d3b3ec", "#f3aec4", "#93d8cf", "#dcd59a"];
  const BOT_COLOURS = [
    "#28507a",
    "#6b3f8f",
    "#b2571c",
    "#17797d",
    "#9c3563",
    "#66701f",
    "#4a55b8",
    "#6d5140",
    "#59646e",
  ];

  let { name, bot = false, face, size }: Props = $props();

  const picture = $derived(bot ? elektronik : FACES[`./faces/${face}.svg`]);
  const letters = $derived([...name.trim()]);
  const hash = $derived(letters.reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 9973, 0));
  const botIndex = $derived(Math.max(0, botNames().indexOf(nameOf({ name, bot }))));
  const colour = $derived(bot ? BOT_COLOURS[botIndex % BOT_COLOURS.length] : COLOURS[hash % COLOURS.length]);
</script>

<span class="avatar" aria-hidden="true" style:--avatar-size={size && `${size}px`} style:background={colour}>
  {#if hasBotTag(name)}
    <Icon name="bot" />
  {:else if picture}
    <img src={picture} alt="" draggable="false" />
  {:else}
    {letters[0]?.toUpperCase() ?? "?"}
  {/if}
</span>

<style>
  .avatar {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar-size, 40px);
    height: var(--avatar-size, 40px);
    overflow: hidden;
    border-radius: 50%;
    color: var(--ink);
    font: 700 calc(var(--avatar-size, 40px) * 0.5) / 1 var(--font-display);
    -webkit-user-select: none;
    user-select: none;
  }

  .avatar :global(svg) {
    width: 62%;
    height: 62%;
  }

  img {
    width: 100%;
    height: 100%;
  }
</style>
