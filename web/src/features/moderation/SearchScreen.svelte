<script lang="ts">
  import Problem from "../../app/Problem.svelte";
  import { keptForBack } from "../../app/router.svelte";
  import Screen from "../../app/Screen.svelte";
  import type { FoundPlayers } from "../../protocol";
  import { Fetched } from "../site/fetched.svelte";
  import { staff as t } from "../site/text";
  import PlayerRows from "./PlayerRows.svelte";

  const PAUSE_MS = 250;

  const search = keptForBack("search", { typed: "", asked: "" });
  const found = new Fetched<FoundPlayers>(() => `/moderation/players?${new URLSearchParams({ q: search.asked })}`);

  $effect(() => {
    const { typed } = search;
    const timer = setTimeout(() => (search.asked = typed), PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Screen title={t("players")}>
  <section class="panel stack">
    <label class="field">
      <span>{t("players.search")}</span>
      <input type="search" bind:value={search.typed} maxlength="200" autocapitalize="none" autocomplete="off" />
    </label>
    <Problem code={found.problem} />
    {#if found.value}<PlayerRows players={found.value.players} />{/if}
  </section>
</Screen>
