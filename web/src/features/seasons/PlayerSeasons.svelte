<!-- @component A player's podiums in seasons, for their profile. It shows nothing if the reader may see none. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { seasons as t } from "../../locales";
  import type { SeasonSummary } from "../../protocol";
  import ListPanel from "../tournaments/ListPanel.svelte";
  import { Paged } from "../tournaments/lists.svelte";
  import SeasonRows from "./SeasonRows.svelte";

  let { player }: { player: string } = $props();

  const list = new Paged<SeasonSummary>(`/players/${untrack(() => player)}/seasons?`, "seasons");
</script>

<ListPanel title={t("podiums")} {list}><SeasonRows seasons={list.items} /></ListPanel>
