<!-- @component Says why a bot may have turned the player's challenge down. -->
<script lang="ts">
  import type { BotAccount } from "../../protocol";
  import { lobby } from "../lobby/lobby.svelte";
  import { bots as t } from "./text";

  let { bots }: { bots: BotAccount[] } = $props();

  const offer = $derived(lobby.state?.sent.find((sent) => sent.declined && bots.some(({ id }) => id === sent.player)));
</script>

{#if offer}<p class="small" role="status">{t("declined", { name: offer.name })}</p>{/if}
