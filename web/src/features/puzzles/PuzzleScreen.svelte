<!-- @component The link of a puzzle: its id, `daily`, or `next` for one at the player's level. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Loading from "../../app/Loading.svelte";
  import Notice from "../../app/Notice.svelte";
  import { currentPath, navigate } from "../../app/router.svelte";
  import Unsaved from "../../app/Unsaved.svelte";
  import { errorText, puzzles as t } from "../../locales";
  import { fetchProgress, fetchPuzzle, tryMoves } from "./api";
  import PuzzleTable from "./PuzzleTable.svelte";

  let { id }: { id: string } = $props();

  async function load() {
    if (id === "next") {
      const { next } = await fetchProgress();
      // A first download takes long enough for the player to have gone elsewhere.
      if (currentPath() === "/puzzles/next") navigate(`/puzzles/${next}`, { replace: true });
      return;
    }
    const puzzle = await fetchPuzzle(id);
    return { puzzle, first: await tryMoves(puzzle.id, {}) };
  }

  // Untracked, or the guest who is made at the first move would start the puzzle again.
  const loading = untrack(load);
</script>

{#await loading}
  <Loading />
{:then loaded}
  {#if loaded}<PuzzleTable {...loaded} /><Unsaved />{/if}
{:catch error}
  <Notice title={t("closed")} text={errorText(error.code)} />
{/await}
