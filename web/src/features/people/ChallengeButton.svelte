<!-- @component Challenges somebody to a game of the player's usual rules, or takes the challenge back. -->
<script lang="ts">
  import type { Task } from "../../app/task.svelte";
  import { people as t } from "../../locales";
  import { prepareSound } from "../../table/feedback";
  import { lobby } from "../lobby/lobby.svelte";
  import { chosenGame, type GameRules } from "../setup/choices";

  interface Props {
    id: string;
    name: string;
    task: Task;
    /** In place of the usual rules. */
    game?: GameRules;
    primary?: boolean;
  }

  let { id, name, task, game, primary = false }: Props = $props();

  const sent = $derived(lobby.state?.sent.find((offer) => offer.player === id && !offer.room));
  const label = $derived(!sent ? "challenge" : sent.declined ? "challenge.declined" : "challenge.cancel");

  function press() {
    prepareSound();
    if (sent) return lobby.send({ type: "decline", challenge: sent.id });
    const { preset, options, turn_seconds } = { ...chosenGame(2), ...game };
    return lobby.play({ type: "challenge", player: id, preset, options, turn_seconds });
  }
</script>

<button
  type="button"
  class={["button", { primary: primary && !sent }]}
  aria-label="{t(label)}: {name}"
  onclick={() => task.run(press)}
>
  {#if label === "challenge.cancel"}<span class="pulse" aria-hidden="true"></span>{/if}
  {t(label)}
</button>
