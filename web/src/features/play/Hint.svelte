<!-- @component Asks for a hint, after saying what it costs, and shows its moves. -->
<script lang="ts">
  import Banner from "../../app/Banner.svelte";
  import Lazy from "../../app/Lazy.svelte";
  import WarmUp from "../../app/WarmUp.svelte";
  import { table as t } from "../../locales";
  import Dialog from "../../ui/Dialog.svelte";
  import type { LiveGame } from "./liveGame.svelte";

  let { live }: { live: LiveGame } = $props();

  let warning = $state(false);
  /** The position for which a hint was asked before its bot was ready. */
  let awaited = $state<string>();
  let closed = $state(false);

  const game = $derived(live.game);
  const position = $derived(`${game.id} ${game.last_moves.at(-1)?.number}`);

  /** For the table to place on the line above the hand. */
  export const panel = moves;

  export function offer(): void {
    if (game.hinted || game.commitment === null) void ask();
    else warning = true;
  }

  /** On a first start the hint's bot may not be ready, and then the hint comes as soon as it is. */
  async function ask(): Promise<void> {
    [warning, awaited, closed] = [false, undefined, false];
    const asked = position;
    if (!game.advice?.length && (await live.send({ type: "hint" })) === "bot_warming_up") awaited = asked;
  }
</script>

{#if game.warming_up || awaited === position}
  <Banner><WarmUp onready={() => awaited === position && ask()} /></Banner>
{/if}

{#snippet moves()}
  {#if game.advice?.length && !closed}
    <Lazy
      load={() => import("../advice/HintPanel.svelte")}
      props={{ moves: game.advice, onclose: () => (closed = true) }}
    />
  {/if}
{/snippet}

{#if warning}
  <Dialog title={t("hint")} onclose={() => (warning = false)}>
    <p>{t("hint.note")}</p>
    {#snippet footer()}<button class="button primary" onclick={ask}>{t("hint.confirm")}</button>{/snippet}
  </Dialog>
{/if}
