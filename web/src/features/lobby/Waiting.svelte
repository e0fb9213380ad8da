<!-- @component All that waits for the player in the lobby, the most pressing first. It is absent if nothing does. -->
<script lang="ts">
  import Lazy from "../../app/Lazy.svelte";
  import { secondsSince } from "../../lib/countdown";
  import { lobby as t } from "../../locales";
  import { lobby } from "./lobby.svelte";
  import Pending from "./Pending.svelte";
  import Seekers from "./Seekers.svelte";

  /** `framed` is for a page, as opposed to a dialog. */
  let { framed = true }: { framed?: boolean } = $props();

  const LONELY_SECONDS = 5;

  const { seek, note } = $derived(lobby);
</script>

<Pending {framed} />
{#if framed || seek}<Seekers />{/if}
{#if note && !lobby.table}<p class="small soft" role="status">{t(seek ? "seeking.front" : `note.${note}`)}</p>{/if}
{#if seek && secondsSince(lobby.seekBegan) >= LONELY_SECONDS}
  <Lazy load={() => import("./Meanwhile.svelte")} props={{}} />
{/if}
