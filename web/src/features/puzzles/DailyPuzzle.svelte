<!-- @component The way to today's puzzle, or to more once it is solved, with the player's streak. -->
<script lang="ts">
  import PuzzleIcon from "@lucide/svelte/icons/puzzle";
  import { hrefOf } from "../../app/router.svelte";
  import { puzzles as t } from "../../locales";
  import { playsOffline } from "../../offline/mode.svelte";
  import * as device from "../../offline/puzzles";
  import type { PuzzleProgress } from "../../protocol";
  import { identity } from "../players/identity.svelte";

  let progress = $state.raw<PuzzleProgress>();

  const player = $derived(identity.me?.puzzles ? identity.me.id : null);
  $effect(refresh);

  function refresh() {
    progress = undefined;
    const asked = playsOffline() ? device.progressIfAny() : player && identity.request<PuzzleProgress>("/me/puzzles");
    // The link works without the streak.
    if (asked)
      asked.then(
        (found) => (progress = found),
        () => {},
      );
  }
</script>

<!-- The phone may have slept into the next day. -->
<svelte:document onvisibilitychange={() => document.hidden || refresh()} />

<a class="button" href={hrefOf(progress?.daily_solved ? "/puzzles/next" : "/puzzles/daily")}>
  <PuzzleIcon size={20} />
  {t(progress?.daily_solved ? "more" : "daily")}
  {#if progress?.streak}<span class="badge">{t("streak", { count: progress.streak })}</span>{/if}
</a>
