<!-- @component For a profile. It shows nothing if the player has none that the reader may see. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { tournaments as t } from "../../locales";
  import type { TournamentSummary } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import ListPanel from "./ListPanel.svelte";
  import { Paged } from "./lists.svelte";
  import TournamentRows from "./TournamentRows.svelte";

  let { player }: { player: string } = $props();

  const list = new Paged<TournamentSummary>(`/players/${untrack(() => player)}/tournaments?`, "tournaments");
</script>

<ListPanel title={t("tournaments")} {list}>
  <TournamentRows tournaments={list.items} own={player === identity.session?.id} />
</ListPanel>
